"""Compiles a run of a model's equations together, and says whether its results are suspect.

No bound can be derived for hundreds of ops at a bearable cost. So the run is also taken op by op on the backend, with
each result moved by an ULP, and how far that strays from the reference is the measure of its noise. This only says
where to look. Nothing is a finding until the oracle has judged a short run.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.commands.trace.ops import ModelOps
from difftest.dtypes import Array
from difftest.program.traced import Equation, Value, free_values
from difftest.readers.programs import case_of, run_inputs, run_source
from difftest.readers.walk import Walker
from difftest.reference.behaviours import Dice

NOISE_MARGIN = 6
"""A result is suspect if its error is more than this many times the noise."""
DIFFERS, UNJUDGED = "differs", "unjudged"

_CHUNK = 2**16
_SCALE_SAMPLE = 4096


@dataclass(frozen=True)
class Run:
    """Some of a body's equations, in order."""

    equations: Sequence[Equation]
    inputs: Mapping[Value, Array]
    """The reference's value of each array that the equations use, and that the rest of the body computes."""
    exported: Collection[Value]
    """The arrays that the rest of the body uses or returns."""

    @cached_property
    def outputs(self) -> list[Value]:
        return [value for equation in self.equations for value in equation.outputs if value in self.exported]


class Fault(NamedTuple):
    status: str
    """DIFFERS, UNJUDGED, or the status of the backend's error."""
    message: str


class _Error(NamedTuple):
    excess: float
    """The worst error of a result, as a multiple of its noise. For integers it compares how many differ."""
    far_off: int
    """How many elements are off by more than half the truth."""


def is_all_nan(arrays: Iterable[Array]) -> bool:
    """Whether the arrays have elements, and every one is NaN."""
    filled = [array for array in arrays if array.size]
    # Nearly always the first element settles it.
    return bool(filled) and all(
        dtypes.is_inexact(array.dtype) and np.isnan(array.flat[0]) and np.isnan(array).all() for array in filled
    )


class RunScreen:
    def __init__(self, ops: ModelOps, backend: Backend) -> None:
        self.ops, self.backend = ops, backend
        self.reference = Walker(ops.values)
        self.rolls = 0

    def part(self, run: Run, chosen: Sequence[Equation]) -> Run:
        """Returns a run of some of the equations. What they need from the others becomes an input."""
        needed, kept = free_values(chosen), set(chosen)
        wanted, sources = set(needed), list[Equation]()
        for equation in reversed(run.equations):
            if not wanted.isdisjoint(equation.outputs):
                wanted.update(equation.inputs)
                sources.append(equation)
        used = (value for equation in run.equations if equation not in kept for value in equation.inputs)
        return Run(chosen, self.reference.walk(sources[::-1], run.inputs, needed), {*run.exported, *used})

    def fault(self, run: Run) -> Fault | None:
        """Returns None if the run gives results that can be judged, and none of them is suspect."""
        if not run.outputs:
            return None
        try:
            got = run_case(self.backend, run_source(run.equations, run.outputs), run_inputs(run.equations, run.inputs))
        except KernelError as error:
            return Fault(error.status, str(error))
        truth = self.reference.walk(run.equations, run.inputs, run.outputs)
        self.rolls = 0
        noisy = Walker(self._noisy).walk(run.equations, run.inputs, run.outputs)
        if [(array.dtype, array.shape) for array in got] != [(value.dtype, value.shape) for value in run.outputs]:
            return Fault(DIFFERS, "a result has the wrong type")
        pairs = zip(got, run.outputs, strict=True)
        errors = [_error(array, truth[value], noisy.get(value, truth[value])) for array, value in pairs]
        if (excess := max(error.excess for error in errors)) > NOISE_MARGIN:
            return Fault(DIFFERS, f"its error is {excess:.3g} times the noise")
        if is_all_nan(truth.values()):
            return Fault(UNJUDGED, "its true results are all NaN")
        if 2 * sum(error.far_off for error in errors) > sum(array.size for array in got):
            return Fault(UNJUDGED, "rounding alone moves most of its results by more than half")
        return None

    def _noisy(self, equation: Equation, inputs: list[Array]) -> Sequence[Array]:
        if not (self.ops.rounds(equation) and (checker := self.ops.checker(equation))):
            return self.ops.values(equation, inputs)
        outputs = checker.outcome_on(self.backend, case_of(checker.program, inputs))
        return list(
            map(self._moved, self.ops.values(equation, inputs) if isinstance(outputs, KernelError) else outputs)
        )

    def _moved(self, array: Array) -> Array:
        if not dtypes.is_inexact(array.dtype):
            return array
        self.rolls += 1
        dice, eps, moved = (
            Dice(self.rolls, uniform=False),
            dtypes.precision(array.dtype).eps,
            np.array(array, order="C"),
        )
        for number, (chunk,) in enumerate(_chunks(moved)):
            chunk[...] = numbers.cast(dice.shake(_wide(chunk), number, lambda size: eps * size), array.dtype)
        return moved


def _wide(array: Array) -> Array:
    return numbers.widened(array, dtypes.FLOAT64)


def _chunks(*arrays: Array) -> Iterator[list[Array]]:
    flat = [array.reshape(-1) for array in arrays]
    return ([array[start : start + _CHUNK] for array in flat] for start in range(0, arrays[0].size, _CHUNK))


def _error(got: Array, truth: Array, noisy: Array) -> _Error:
    if not dtypes.is_inexact(truth.dtype):
        wrong = int(np.count_nonzero(got != truth))
        return _Error(wrong / max(int(np.count_nonzero(noisy != truth)), 1 / (NOISE_MARGIN + 1)), wrong)
    precision, far_off = dtypes.precision(truth.dtype), 0
    sample = np.abs(_wide(truth.flat[:: truth.size // _SCALE_SAMPLE | 1]))
    sample = sample[np.isfinite(sample) & (sample > 0)]
    # An element that cancels is measured against its neighbours, of which a mask may have made many huge.
    floor, error, noise = precision.tiny + (np.quantile(sample, 0.25) if sample.size else 0), 0.0, precision.eps
    for chunks in _chunks(got, truth, noisy):
        ours, true, disturbed = map(_wide, chunks)
        is_finite = np.isfinite(true) & np.isfinite(disturbed)
        errors, noises = (np.abs(side - true) / (np.abs(true) + floor) for side in (ours, disturbed))
        if (~is_finite & numbers.identical(true, disturbed) & ~numbers.identical(true, ours)).any():
            return _Error(np.inf, truth.size)
        far_off += int(np.count_nonzero(~(errors <= 0.5) & ~numbers.identical(true, ours)))
        error = max(error, np.nan_to_num(errors, nan=np.inf).max(where=is_finite, initial=0))
        noise = max(noise, noises.max(where=is_finite, initial=0))
    return _Error(float(error / noise), far_off)
