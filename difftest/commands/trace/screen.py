"""Compiles many of a model's ops together, and says whether its results are suspect.

No bound can be derived for hundreds of ops at a bearable cost. So the run is also taken op by op on the backend, with
each result moved by an ULP, and how far that strays from the reference is the measure of its noise. This only says
where to look. Nothing is a finding until the oracle has judged a short run.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.protocol import Backend
from difftest.backends.standalone.errors import KernelError
from difftest.commands.trace.ops import ModelOps, case_of, rounds
from difftest.dtypes import Array, DType
from difftest.harness.checker import Checker
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Outputs
from difftest.program.program import Case, Node, Program
from difftest.records import Evidence, Symptom
from difftest.reference.behaviours import Dice
from difftest.reference.walker import Walker

NOISE_MARGIN = 6
"""A result is suspect if its error is more than this many times the noise."""
TURNS_ON_THE_BACKEND = 256
"""When a model is taken op by op on a backend, the later turns of a loop are left to the reference."""
DIFFERS, UNJUDGED = "differs", "unjudged"

_CHUNK = 2**16
_SCALE_SAMPLE = 4096


class Fault(NamedTuple):
    status: str
    """DIFFERS, UNJUDGED, or the status of the backend's error."""
    message: str

    @property
    def evidence(self) -> Evidence | None:
        """The failure to look for in smaller runs, or None if the fault is not one that bisection can explain."""
        symptom = {DIFFERS: Symptom.INACCURATE, "error": Symptom.ERROR, "crash": Symptom.CRASH}.get(self.status)
        return Evidence(symptom=symptom, message=self.message) if symptom else None


ALL_NAN = Fault(UNJUDGED, "its true results are all NaN")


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


class Screen(Checker):
    """Stands in for the oracle while a long run of ops is cut down."""

    walker: Walker

    def __init__(self, ops: ModelOps, program: Program, known: object = None) -> None:
        # The noise shows what the narrow floats do to the outputs, so those need not be narrowed.
        super().__init__(
            replace(program, output_dtypes=tuple(program.types[name].dtype for name in program.outputs or ()))
        )
        self.program, self.ops, self.walker = program, ops, Walker(ops.values)
        self.rolls, self._turns, self._coin = 0, Counter[str](), random.Random(0)
        if not all(node.is_kernel for node in program.nodes):  # Each kernel's memory has been checked alone.
            self.source = replace(self.source, memory="none")

    def check(self, case: Case, backend: Backend) -> Verdict:
        evidence = (fault := self.fault(case, backend)) and fault.evidence
        return Verdict.failed(evidence) if evidence else Verdict()

    def fault(self, case: Case, backend: Backend) -> Fault | None:
        """Returns None if the run gives results that can be judged, and none of them is suspect."""
        return self.fault_in(self.outcome_on(backend, case), case, backend)

    def fault_in(self, got: Outputs | KernelError, case: Case, backend: Backend) -> Fault | None:
        if isinstance(got, KernelError):
            return Fault(got.status, str(got))
        outputs, self.rolls, self._turns, self._coin = self.program.outputs or (), 0, Counter(), random.Random(0)
        truth = self.walker.outputs(self.program, case.inputs)
        noisy = Walker(lambda node, inputs: self._noisy(node, inputs, backend)).values(
            self.program, case.inputs, outputs
        )
        if [(array.dtype, array.shape) for array in got] != [(array.dtype, array.shape) for array in truth]:
            return Fault(DIFFERS, "a result has the wrong type")
        errors = [
            _error(ours, true, noisy.get(name, true)) for ours, true, name in zip(got, truth, outputs, strict=True)
        ]
        if (excess := max((error.excess for error in errors), default=0)) > NOISE_MARGIN:
            return Fault(DIFFERS, f"its error is {excess:.3g} times the noise")
        if is_all_nan(truth):
            return ALL_NAN
        if 2 * sum(error.far_off for error in errors) > sum(array.size for array in got):
            return Fault(UNJUDGED, "rounding alone moves most of its results by more than half")
        return None

    def _noisy(self, node: Node, inputs: list[Array], backend: Backend) -> Sequence[Array]:
        self._turns[node.name] += 1
        if not rounds(node):
            return self.ops.values(node, inputs)
        if self._turns[node.name] > TURNS_ON_THE_BACKEND:
            return list(map(self._nudged, self.ops.values(node, inputs)))
        checker = self.ops.checker(node)
        assert checker
        outputs = checker.outcome_on(backend, case_of(checker.program, inputs))
        return list(map(self._moved, self.ops.values(node, inputs) if isinstance(outputs, KernelError) else outputs))

    def _nudged(self, array: Array) -> Array:
        """Moves all elements alike, which is cheap enough for each turn of a long loop."""
        if (eps := _eps(array.dtype)) is None:
            return array
        return np.asarray(array * (1 + eps if self._coin.getrandbits(1) else 1 - eps), array.dtype)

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


@cache
def _eps(dtype: DType) -> float | None:
    return float(dtypes.precision(dtype).eps) if dtypes.is_inexact(dtype) else None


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
        # A backend may flush what has decayed into the subnormals. Each op alone is judged for that.
        gaps = (np.maximum(np.abs(side - true) - precision.tiny, 0) for side in (ours, disturbed))
        errors, noises = (gap / (np.abs(true) + floor) for gap in gaps)
        if (~is_finite & numbers.identical(true, disturbed) & ~numbers.identical(true, ours)).any():
            return _Error(np.inf, truth.size)
        far_off += int(np.count_nonzero(~(errors <= 0.5) & ~numbers.identical(true, ours)))
        error = max(error, np.nan_to_num(errors, nan=np.inf).max(where=is_finite, initial=0))
        noise = max(noise, noises.max(where=is_finite, initial=0))
    return _Error(float(error / noise), far_off)
