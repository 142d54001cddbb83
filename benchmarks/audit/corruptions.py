"""Corrupts a case's real outputs, and counts how the oracle answers."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle.judge import judge
from difftest.oracle.outcomes import Outcome
from difftest.oracle.suspects import Standard, finite_size
from difftest.program.batch import Outputs
from difftest.reference.behaviours import Dice, Jitter
from difftest.reference.evaluation import Truth
from difftest.reference.survey import Survey

CORRUPTIONS: dict[str, Callable[[Array], Array]] = {
    "0": np.zeros_like,
    "-y": lambda y: -y,
    "2y": lambda y: 2 * y,
    "y + 1": lambda y: y + 1,
    "a constant": lambda y: np.full_like(y, 7),
    "its neighbour": lambda y: np.roll(y, 1),
}
_ULPS = 4
_TRIALS = 12


@dataclass
class Counts:
    """How the oracle has answered for one target."""

    real: int = 0
    """The number of real elements that were compared."""
    real_unjudged: int = 0
    gross: Counter[Outcome] = field(default_factory=Counter)
    """The outcomes of the corrupted values that are off by more than half the truth."""
    beyond_rounding: Counter[Outcome] = field(default_factory=Counter)
    """The outcomes of those among them that are also off by more than rounding can cause."""

    def add(self, truth: Truth, got: Outputs, standard: Standard, rng: np.random.Generator) -> None:
        """Judges the real outputs of a case, and then a copy in which each element has one of the corruptions."""
        verdict = judge(truth, got, standard)
        self.real += verdict.compared
        self.real_unjudged += verdict.unjudged
        for outcomes, is_gross, is_beyond in answers(truth, tuple(corrupted(y, rng) for y in got), standard):
            self.gross.update(map(Outcome, outcomes[is_gross].tolist()))
            self.beyond_rounding.update(map(Outcome, outcomes[is_beyond].tolist()))


def corrupted(output: Array, rng: np.random.Generator) -> Array:
    y = output.astype(np.int8) if output.dtype == bool else numbers.cast(output, dtypes.native(output.dtype))
    choices = [numbers.cast(corrupt(y), output.dtype) for corrupt in CORRUPTIONS.values()]
    chosen = rng.integers(len(choices), size=(1, *output.shape))
    return np.take_along_axis(np.stack(choices), chosen, 0).reshape(output.shape)


def answers(truth: Truth, wrong: Outputs, standard: Standard) -> Iterator[tuple[Array, Array, Array]]:
    """Yields for each output the outcomes, where the value is grossly wrong, and where that is beyond rounding."""
    verdict = judge(truth, wrong, standard)
    if not verdict.outcomes:
        return
    compared = truth.comparable(wrong)
    for index, outcomes in verdict.outcomes.items():
        true, undefined = _wide(truth.outputs[index]), truth.undefined[index]
        errors = np.nan_to_num(np.abs(_wide(compared[index]) - true), nan=np.inf, posinf=np.inf)
        is_gross = np.isfinite(true) & (errors > np.abs(true) / 2) & (True if undefined is None else ~undefined)
        is_beyond = is_gross
        if dtypes.is_inexact(compared[index].dtype):
            # `output.compare` works in wide precision, on values that are only as good as the backend's.
            floats = [y.dtype for y in wrong if dtypes.is_inexact(y.dtype) and truth.reference.formula.meaning.compare]
            precision = max(map(dtypes.precision, floats or [compared[index].dtype]), key=lambda each: each.eps)
            is_gross = is_gross & (errors > _ULPS * precision.ulp(true)) & (np.abs(true) <= precision.max)
            is_beyond = is_gross & (errors > _rounding(truth, index, precision, standard))
        yield outcomes, is_gross.reshape(-1), is_beyond.reshape(-1)


def _wide(values: Array) -> Array:
    return numbers.cast(values, dtypes.like(values.dtype, np.dtype(np.longdouble)))


def _rounding(truth: Truth, index: int, precision: dtypes.Precision, standard: Standard) -> Array:
    """Returns the error that rounding can cause, measured without the oracle's bounds.

    It is a flushed subnormal, or under `auto` twice the most that errors of 4 ULP in each input and step do in a few
    trials. Under `normwise`, each element may have the error of the worst, and 4 ULP of the largest.
    """
    reference, true = truth.reference, _wide(truth.outputs[index])
    reach = np.zeros(true.shape, np.longdouble)
    for sample in range(_TRIALS if standard.tolerance.kind == "auto" else 0):
        errors = Jitter(precision, _ULPS, 1, Dice(1000 + sample, uniform=False), Survey())
        if (outputs := reference.under(errors).outputs) is not None and outputs[index].shape == true.shape:
            reach = np.maximum(reach, 2 * finite_size(_wide(outputs[index]) - true))
    if reference.formula.program.output.error == "normwise" and not reference.formula.is_elementwise:
        reach[...] = max(reach.max(initial=0), _ULPS * precision.eps * finite_size(true).max(initial=0))
    return np.asarray(reach + 2 * precision.tiny)
