"""Probes an op that has new findings, and makes the entries of a baseline that accept them."""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from difftest import dtypes, numbers
from difftest.backend.protocol import Backend
from difftest.baseline import drafting, extents, facts
from difftest.baseline.model import Entry, StoredCase
from difftest.baseline.observations import Kind, Observation
from difftest.dtypes import Array
from difftest.engine import stored
from difftest.engine.checker import Checker, UnsupportedError
from difftest.engine.findings import attr_to_json
from difftest.engine.shrink.passes import shrink
from difftest.engine.shrink.search import Search
from difftest.engine.units import Unit, Witnessed, run_unit
from difftest.errors import SpecError
from difftest.generate import floats, integers
from difftest.generate.building import build
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain
from difftest.generate.draw import Stream
from difftest.generate.preferred import Preferred
from difftest.oracle.verdict import Mismatch
from difftest.program import Case, NotApplicableError, Operand, Program
from difftest.records import BackendOptions, Finding
from difftest.spec import shapes

PROGRAMS = 32

_DRAWS = 8
_PROGRAMS_FOR_EACH_MODE = 0.125
"""At least, as a share of them all."""
_WIDE_ELEMENTS = 4096
_MOST_DEATHS = 4
_POINTS_TO_SHRINK = 400
_CANDIDATES_FOR_A_WITNESS = 4
_DRAFT = 2**31
"""The number that an entry has before it is in the file."""


@dataclass(frozen=True)
class Acceptance:
    """For one op and dtype, in those of a run's modes that compute the same thing: values, or derivatives."""

    stream: Stream
    modes: tuple[str, ...]
    findings: tuple[tuple[Finding, Mapping[str, Array]], ...]
    """With their inputs. There may be none: a defect is often in other dtypes and in the derivative too."""
    failing: tuple[Unit, ...]
    """Of the run."""
    known: Mapping[int, Entry]
    options: BackendOptions
    programs: int = PROGRAMS

    def __call__(self, backend: Backend) -> list[Entry]:
        return _Probe(self, backend).entries()


class _Probe:
    def __init__(self, task: Acceptance, backend: Backend) -> None:
        self.task = task
        self.spec = task.stream.spec
        self.backend = backend
        self.timeout = task.options.timeout
        self.seen: list[Observation] = []
        self.numbers = itertools.count()
        self.deaths = 0

    def entries(self) -> list[Entry]:
        for finding, inputs in self.task.findings:
            if finding.kind == "timeout":
                self.backend.expect_hangs(self.spec.op)
            with contextlib.suppress(NotApplicableError):
                self._check(stored.finding_case(self.spec, finding, inputs), is_shrunk=finding.shrinking != "not tried")
        for unit in self.task.failing:
            self._run(replace(unit, stream=replace(unit.stream, spec=self.spec)))
        self._draw_programs()
        if any(own.cells for own in self.seen):
            self._draw_values()
        entries: list[Entry] = []
        for kind in sorted(
            {kind for own in self.seen for kind in own.failures}, key=lambda own: (own[0].order, own[1])
        ):
            if not any(own.program is None and kind in own.failures for own in self.seen):
                self._shrink(next(self._failing(kind)), kind, self.task.known, None)
            drafts = drafting.draft(self.spec.op, self.task.stream.dtype, kind, self.seen)
            entries += [own.model_copy(update={"witness": self._witness(own, kind)}) for own in drafts]
        return entries

    def _draw_programs(self) -> None:
        """Each size class in turn, with the modes taking turns too."""
        modes, programs = self.task.modes, self.task.programs
        count = math.ceil(programs * max(1, _PROGRAMS_FOR_EACH_MODE * len(modes)))
        for index in range(count):
            if index == count // 4 and not self.task.findings and not any(own.failures for own in self.seen):
                return
            mode = modes[(index + index // 16) % len(modes)]
            stream = replace(self.task.stream, mode=mode, seed=self.task.stream.seed + 10**9)
            self._run(Unit(stream, index, _DRAWS, thrifty=True, known=self.task.known))

    def _draw_values(self) -> None:
        """For an elementwise op, long arrays of each value class, and of each sign and binade."""
        failing = [own for own in self.seen if own.cells and own.failures]
        like = (failing or [own for own in self.seen if own.cells])[0].origin().program
        stream = replace(self.task.stream, mode=like.mode, seed=self.task.stream.seed + 2 * 10**9)
        dims = {
            name: (_WIDE_ELEMENTS,) if name in shapes.variadics(self.spec) else _WIDE_ELEMENTS for name in like.dims
        }
        sizes = dict(itertools.islice(dims.items(), 1))
        with contextlib.suppress(SpecError, NotApplicableError, UnsupportedError):
            program = build(self.spec, stream.dtype, like.mode, Preferred(like.attrs | like.settings | sizes))
            stream.check_limits(program)
            checker, number = Checker(program, self.timeout, self.task.known), next(self.numbers)
            for draw in range(self.task.programs * (3 if failing else 1) // 2):
                make = partial(_wide_case, stream, program, draw)
                if self.deaths < _MOST_DEATHS:
                    self._observe(Witnessed(case := make(), checker.check(case, self.backend), checker), make, number)

    def _run(self, unit: Unit) -> None:
        number, draws = next(self.numbers), itertools.count()

        def observe(witnessed: Witnessed) -> None:
            case, draw = witnessed.case, next(draws)
            make = (lambda: case) if unit.draws is None else partial(unit.stream.case, case.program, unit.index, draw)
            self._observe(witnessed, make, number)

        if self.deaths < _MOST_DEATHS:
            run_unit(unit, self.backend, self.timeout, observe)

    def _check(self, case: Case, *, is_shrunk: bool) -> None:
        checker = Checker(case.program, self.timeout, self.task.known)
        with contextlib.suppress(UnsupportedError, NotApplicableError):
            verdict = checker.check(case, self.backend)
            self._observe(Witnessed(case, verdict, checker), lambda: case, None if is_shrunk else next(self.numbers))

    def _observe(self, witnessed: Witnessed, make: Callable[[], Case], program: int | None) -> None:
        case, verdict, checker = witnessed
        seen = Observation.of(case, make, program)
        # The tangent of a derivative is no input of the op.
        inputs = {name: case.inputs[name] for name in checker.formula.used_inputs if name in self.spec.inputs}
        if checker.formula.is_elementwise:
            shape = np.broadcast_shapes(*(case.inputs[name].shape for name in checker.formula.used_inputs))
            for truth in (truth for truth in verdict.truth if truth.shape == shape):
                seen.add_elements(facts.of_elements(inputs, truth))
        for own in (own for own in verdict.mismatches if own.entry is None):
            seen.add_failure(own.evidence, own.errors, _of_failing_elements(own, inputs, verdict.truth))
        self.deaths += any(own.evidence.symptom.kind in ("crash", "timeout") for own in verdict.mismatches)
        self.seen.append(seen)

    def _failing(self, kind: Kind) -> Iterator[Observation]:
        """Witnesses first, and then the smallest."""
        failing = (own for own in self.seen if kind in own.failures)
        yield from sorted(failing, key=lambda own: (own.program is not None, own.sizes["elements"]))

    def _shrink(self, seen: Observation, kind: Kind, known: Mapping[int, Entry], entry: int | None) -> Case:
        search = Search(seen.origin(), seen.failures[kind].evidence, self.backend, self.timeout, known, entry)
        search.points = _POINTS_TO_SHRINK
        if self.task.programs and shrink(search) != "not tried" and entry is None:
            self._check(search.case, is_shrunk=True)
        return search.case

    def _witness(self, entry: Entry, kind: Kind) -> StoredCase:
        """A small case with a failure that this entry accepts."""
        known = {**self.task.known, _DRAFT: entry}
        candidates = (own for own in self._failing(kind) if self._may_be_in(entry, own, kind))
        for seen in itertools.islice(candidates, _CANDIDATES_FOR_A_WITNESS):
            case = seen.origin()
            if seen.program is None and not seen.cells:
                return _stored(case)
            mismatches = Checker(case.program, self.timeout, known).check(case, self.backend).mismatches
            if any(own.entry == _DRAFT for own in mismatches):
                return _stored(case if seen.program is None else self._shrink(seen, kind, known, _DRAFT))
        return _stored(next(self._failing(kind)).origin())

    @staticmethod
    def _may_be_in(entry: Entry, seen: Observation, kind: Kind) -> bool:
        cells = seen.failures[kind].cells
        conditions = [(cells[name][0], condition) for name, condition in entry.where.items() if name in cells]
        return all(condition.holds(extents.values_in(own)).any() for own, condition in conditions)


def _of_failing_elements(own: Mismatch, inputs: Mapping[str, Array], truth: tuple[Array, ...]) -> dict[str, Array]:
    element = own.evidence.element
    if element is None or not element.inputs:
        return {}
    expected = truth[element.output]
    failing = {name: np.broadcast_to(values, expected.shape).flat[own.elements] for name, values in inputs.items()}
    return facts.of_elements(failing, expected.flat[own.elements])


def _wide_case(stream: Stream, program: Program, draw: int) -> Case:
    if draw % 6:
        return stream.case(program, 0, draw - draw // 6)
    rng = stream.rng("binades", draw)

    def source(name: str, operand: Operand, domain: Domain) -> Array:
        size = math.prod(operand.shape)
        if not dtypes.is_inexact(operand.dtype):
            return integers.draw(rng, size, domain, integers.CLASSES.index(integers.log_uniform)).reshape(operand.shape)
        parts = [floats.each_binade(rng, size, domain) for _ in range(1 + dtypes.is_complex(operand.dtype))]
        return (numbers.join(*parts) if len(parts) == 2 else parts[0]).reshape(operand.shape)

    return assemble(program, source)


def _stored(case: Case) -> StoredCase:
    program = case.program
    return StoredCase(
        mode=program.mode,
        dims=program.dims,
        attrs={name: attr_to_json(value, program.dtype) for name, value in program.attrs.items()},
        settings={name: attr_to_json(value, program.dtype) for name, value in program.settings.items()},
        inputs=case.inputs,
        example=case.example,
    )
