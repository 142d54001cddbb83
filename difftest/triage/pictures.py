"""Records what the HTML report draws for a finding and the journal lacks. It takes at most two more checks."""

import contextlib
import itertools
import json
import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.generate.builder import rebuild
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain
from difftest.generate.preferred import Preferred
from difftest.generate.stream import Stream
from difftest.harness import captured_tensors
from difftest.harness.checker import Checker
from difftest.oracle import bands, bounds
from difftest.oracle.judge import precision_source, rules_for
from difftest.oracle.outcomes import Outcome
from difftest.oracle.suspects import Rules, Standard, Suspects
from difftest.program.chooser import NotApplicableError
from difftest.program.program import BATCH, Case, Operand, Program
from difftest.records import Band, Element
from difftest.reference.evaluation import Truth
from difftest.spec import scope
from difftest.spec.schema import Tolerance
from difftest.spec.timeouts import time_limit
from difftest.triage.shrink.search import Search

FORMAT = 1

_SECONDS_FOR_A_SECOND_CHECK = 10
"""If the first check has taken longer than this, there is no second one."""
_MOST_INPUTS = 3
_MAGNITUDES = 36
_LEAST_POINTS = 9
_MOST_ROWS, _MOST_COLUMNS = 64, 160
_MOST_PAIRS = 24

Picture: TypeAlias = dict[str, Any]


def take(
    name: str, original: Callable[[], Case], search: Search, failing: Mapping[str, Mapping[int, Band]], stream: Stream
) -> dict[str, bytes]:
    """Returns the file of pictures for the finding `name`, by its path in the run's folder.

    `search` has the finding's shrunk case, and `original` makes its first failing case again.
    """
    if (element := search.evidence.element) is None:
        return {}
    record: dict[str, Any] = {"format": FORMAT, "pictures": [], "failing": ranges_of(failing)}
    # If one element will do, the wrong positions only show where such values were drawn.
    is_by_value = bool(element.inputs) and all(array.size == 1 for array in search.case.inputs.values())
    painters = [] if is_by_value else [_positions(original, search, element)]
    painters += [_values(search, element, stream)] if element.inputs else []
    deadline = min(search.deadline, time.monotonic() + _SECONDS_FOR_A_SECOND_CHECK)
    for number, painter in enumerate(painters):
        # The finding stands without its picture, whatever the spec or the backend makes of these further inputs.
        with contextlib.suppress(Exception), scope.quietly():
            for picture in painter if number == 0 or time.monotonic() < deadline else ():
                record["pictures"].append(picture)
    return {f"repro/.pictures/{name}.json": json.dumps(record, separators=(",", ":"), allow_nan=False).encode()}


def ranges_of(failing: Mapping[str, Mapping[int, Band]]) -> dict[str, list[list[numbers.JsonNumber]]]:
    """Returns, for each input, the ends of the ranges in which the run saw it fail."""
    found: dict[str, list[list[numbers.JsonNumber]]] = {}
    for name, region in failing.items():
        finite = [band for number, band in region.items() if bands.ZERO < number < bands.INFINITE]
        whole = [Band.joined(finite)] if finite else []
        ends = [(sign * band.low, sign * band.high) for band in whole for sign in band.signs]
        for number, value in [(bands.ZERO, 0.0), (bands.INFINITE, math.inf), (bands.NAN, math.nan)]:
            ends += [(sign * value,) * 2 for sign in region[number].signs] if number in region else []
        found[name] = [[numbers.to_json(end) for end in sorted(pair)] for pair in ends]
    return found


@dataclass(frozen=True)
class _JudgedOutput:
    """One output of one case."""

    truth: Truth
    rules: Rules
    expected: Array
    got: Array
    wrong: Array
    """The flat positions of the wrong elements, the worst first."""
    outcomes: Array
    """The `Outcome` of each element, flat. Those of a known defect fail, and are not among the wrong ones."""

    @classmethod
    def at(cls, case: Case, search: Search, output: int) -> "_JudgedOutput":
        checker = Checker(case.program, search.known)
        verdict, truth = checker.check(replace(case, is_verbatim=False), search.backend), checker.truth(case)
        outputs, others = checker.last_outputs
        got = truth.comparable(outputs)[output]
        tolerance = Tolerance("exact") if search.backend.options.bitwise else checker.tolerance(case)
        rules = rules_for(truth, output, precision_source(truth, outputs, output, got), Standard(tolerance))
        new = [mismatch for mismatch in verdict.mismatches if mismatch.entry is None and mismatch.evidence.element]
        wrong = [
            mismatch.elements
            for mismatch in new
            if mismatch.evidence.element and mismatch.evidence.element.output == output
        ]
        expected = truth.comparable(others) if others else truth.outputs
        outcomes = verdict.outcomes.get(output, np.full(got.size, Outcome.PASS))
        return cls(truth, rules, expected[output], got, np.concatenate([np.zeros(0, int), *wrong]), outcomes)

    def mask(self) -> Array:
        mask = np.zeros(self.got.shape, bool)
        mask.reshape(-1)[self.wrong] = True
        return mask

    def errors(self) -> tuple[Array, Array]:
        """Returns the errors and their bounds, in ULP unless they are integers. An error that has no size is NaN."""
        wide = np.dtype(np.clongdouble if dtypes.is_complex(self.got.dtype) else np.longdouble)
        got, expected = (
            numbers.cast(numbers.widened(side, dtypes.FLOAT64) if side.itemsize < 4 else side, wide).reshape(-1)
            for side in (self.got, self.expected)
        )
        if self.rules.is_discrete or (precision := self.rules.precision) is None:
            return np.abs(got - expected), np.full(got.size, np.nan)
        is_same = ~np.isfinite(got) & numbers.identical(got, numbers.round_to(expected, precision.dtype))
        every = np.arange(got.size)
        least = bounds.least_bound(self.rules, np.abs(expected))
        suspects = Suspects(self.rules, self.truth.reference, every, every, None, got, expected, least)
        # The plane shows no bound.
        bound = least if wide.kind == "c" else bounds.widen(suspects, until_cleared=False).bound
        ulp = precision.ulp(expected)
        return np.where(is_same, 0, np.abs(got - expected) / ulp), bound / ulp


def _brief(values: Array, digits: int) -> list[float | None]:
    listed = np.clip(np.where(np.isinf(values), np.nan, values), -1e308, 1e308).astype(float).tolist()
    return [None if math.isnan(value) else float(f"{value:.{digits}g}") for value in listed]


def _positions(original: Callable[[], Case], search: Search, element: Element) -> Iterator[Picture]:
    if (case := original()).program.size > captured_tensors.LARGE:  # Only one of its elements is judged.
        return
    look = _JudgedOutput.at(case, search, element.output)
    if look.got.size > 1 and len(look.wrong):
        yield _map(look.mask(), is_batched=BATCH in case.program.dims) | {"dtype": look.got.dtype.name}
    if dtypes.is_complex(look.got.dtype) and len(look.wrong) and not element.inputs:
        sides = {"expected": look.expected, "got": look.got}
        worst = {name: side.reshape(-1)[look.wrong[:_MOST_PAIRS]] for name, side in sides.items()}
        yield {"kind": "pairs"} | {
            name: [_brief(value.real, 7), _brief(value.imag, 7)] for name, value in worst.items()
        }


def _map(mask: Array, *, is_batched: bool) -> Picture:
    """Returns a map of the wrong elements, in which each cell is 0, or 1 to 9 for the share that is wrong.

    The last axis longer than 1 goes across, and the others go down.
    """
    axes = [axis for axis in np.roll(range(mask.ndim), int(is_batched)).tolist() if mask.shape[axis] > 1]
    others = [axis for axis in range(mask.ndim) if axis not in axes]
    table = mask.transpose(others + axes).reshape(-1, mask.shape[axes[-1]])
    steps = [-(-size // most) for size, most in zip(table.shape, (_MOST_ROWS, _MOST_COLUMNS), strict=True)]
    wrong, sizes = table.astype(int), np.ones(table.shape, int)
    for axis, step in enumerate(steps):
        wrong, sizes = (np.add.reduceat(counts, range(0, table.shape[axis], step), axis) for counts in (wrong, sizes))
    return {
        "kind": "map",
        "shape": mask.shape,
        "axes": axes,
        "steps": steps,
        "wrong": int(mask.sum()),
        "extent": [[int(places.min()), int(places.max())] for places in np.nonzero(mask)],
        "rows": ["".join(map(str, row)) for row in (-(-9 * wrong // sizes)).tolist()],
    }


def _thinned(values: Array, failing: Array, most: int) -> Array:
    """Returns at most `most` of the values, picked evenly, with `failing` among them."""
    values = np.unique(values)
    kept = values[np.linspace(0, len(values) - 1, min(most - 1, len(values))).round().astype(int)]
    return np.unique(np.concatenate([kept, failing[np.isfinite(failing)]]))


def _line(failing: Array, most: int) -> Array:
    """Returns values of both signs over the dtype's whole range, more densely near 1 and near the failing value."""
    dtype, size = failing.dtype, abs(float(failing[0]))
    if dtypes.is_inexact(dtype):
        least, greatest = dtypes.precision(dtype).tiny, dtypes.precision(dtype).max
    else:
        least, greatest = 1, 0.999 * dtypes.limits(dtype)[1]
    centre = math.log2(size) if 0 < size < math.inf else 0
    spans = [(math.log2(least), math.log2(greatest) - 0.01), (-13.3, 10.1), (centre - 19.7, centre + 20.6)]
    # Where there is little room, the op is usually one that iterates, and slowest at the ends of the range.
    spans = spans[1:] if most < 2 * len(spans) * _MAGNITUDES else spans
    sizes = np.exp2(np.concatenate([np.linspace(*span, _MAGNITUDES) for span in spans]))
    sizes = sizes[(sizes >= least) & (sizes <= greatest)]
    return _thinned(numbers.cast(sizes if dtype.kind == "u" else np.concatenate([-sizes, sizes]), dtype), failing, most)


def _plane(failing: Array, most: int) -> Array:
    info = dtypes.precision(failing.dtype)
    sizes = np.array([info.tiny**0.8, info.tiny**0.4, 1e-6, 1e-3, 0.1, 0.6, 1, 1.7, 9, 95, 1e3, 1e6])
    sizes = np.append(sizes, [info.max**0.55, info.max * 0.9])
    side = numbers.cast([*-sizes, 0, *sizes], info.dtype)
    real, imag = (_thinned(side, part, math.isqrt(most)) for part in numbers.parts(failing))
    return numbers.join(real[None], imag[:, None]).reshape(-1)


def _capacity(program: Program) -> int:
    return max(math.prod(operand.shape) for operand in program.operands.values())


def _long_program(like: Program, size: int, stream: Stream) -> Program | None:
    """Returns a program with room for `size` elements, or for as many as the spec and the backend's limits allow."""
    size, found = min(size, stream.limits.max_elements or size), []
    ones: dict[str, Any] = {name: (1,) if isinstance(size, tuple) else 1 for name, size in like.dims.items()}
    for first, one in itertools.islice(ones.items(), 1):
        # A spec may bound each axis, and a mode may need two.
        for length in [(size,), (math.isqrt(size),) * 2] if isinstance(one, tuple) else [size]:
            chooser = Preferred({**like.attrs, **like.settings, **ones, first: length}, fixed=frozenset(like.attrs))
            with contextlib.suppress(SpecError, NotApplicableError):
                stream.check_limits(program := rebuild(like, chooser))
                found.append(program)
    return max(found, key=lambda program: min(_capacity(program), size), default=None)


def _values(search: Search, element: Element, stream: Stream) -> Iterator[Picture]:
    """Yields a picture of the errors for each input.

    They come from one long case, in which each input varies over a stretch while the others keep their failing values.
    """
    operands = search.program.operands
    held = {name: numbers.from_json([value], operands[name].dtype) for name, value in element.inputs.items()}
    names = [name for name in stream.spec.inputs if name in held and held[name].dtype.kind != "b"][:_MOST_INPUTS]
    spreads = {name: _plane if dtypes.is_complex(held[name].dtype) else _line for name in names}
    longest = max((len(spreads[name](held[name], 2**16)) for name in names), default=0)
    if not names or (program := _long_program(search.program, longest * len(names), stream)) is None:
        return
    if (share := _capacity(program) // len(names)) < _LEAST_POINTS:
        return
    points = {name: spreads[name](held[name], share if share < longest else 2**16) for name in names}
    ends = np.cumsum([0, *map(len, points.values())]).tolist()
    stretches = dict(zip(names, map(slice, ends, ends[1:]), strict=False))

    def source(name: str, operand: Operand, domain: Domain) -> Array:
        values = np.full(ends[-1], held.get(name, search.case.inputs[name]).flat[0], operand.dtype)
        if name in points:
            values[stretches[name]] = points[name]
        return np.resize(values, operand.shape)

    with time_limit(program.spec):
        case = assemble(program, source)
    look = _JudgedOutput.at(replace(case, example=search.case.example), search, element.output)
    if not look.rules.elementwise:
        return
    with time_limit(program.spec):
        errors, allowed = look.errors()
    undefined, mask = look.truth.undefined[element.output], look.mask().reshape(-1)
    defined = np.ones(mask.size, bool) if undefined is None else ~undefined.reshape(-1)
    for name, stretch in stretches.items():
        # The values are read back, since the domain and `prepare` may have changed them.
        values = numbers.widened(np.broadcast_to(case.inputs[name], look.got.shape).reshape(-1), dtypes.FLOAT64)
        chosen = np.arange(mask.size)[stretch]
        chosen = chosen[defined[chosen] & np.isfinite(values[chosen])]
        chosen = chosen[np.unique(values[chosen], return_index=True)[1]]
        if len(chosen) > 1:
            picture = {"input": name, "dtype": look.got.dtype.name, "in_ulps": not look.rules.is_discrete}
            picture |= {"errors": _brief(errors[chosen], 2), "wrong": "".join(map(str, mask[chosen].astype(int)))}
            picture["outcomes"] = "".join(map(str, look.outcomes[chosen]))
            yield picture | _places(numbers.cast(values[chosen], case.inputs[name].dtype), allowed[chosen])


def _places(values: Array, allowed: Array) -> Picture:
    """The inputs keep all their digits, so that one which is read off a plot gives the same case."""
    parts = [list(map(numbers.to_json, part)) for part in numbers.parts(values)]
    if dtypes.is_complex(values.dtype):
        return {"kind": "plane", "real": parts[0], "imag": parts[1]}
    return {"kind": "curve", "x": parts[0], "bounds": _brief(allowed, 2)}
