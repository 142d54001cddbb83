"""The figures of a whole block in a few passes, where all its elements are of one kind.

Nearly all blocks of an exhaustive run are. Each shortcut gives exactly what `scoring.score` would, or else None.
"""

import math
from typing import NamedTuple

import numpy as np

from difftest import dtypes
from difftest.accuracy.records import Outcome
from difftest.dtypes import FLOAT32, FLOAT64, Array

_SINGLE = dtypes.precision(FLOAT32)
_MOST_ULPS = 256
"""Each bin of the histogram costs a pass."""
_EXPONENT_BITS = np.uint64(0x7FF << 52)


class Summary(NamedTuple):
    outcome: Outcome
    histogram: tuple[int, ...] = ()
    ulps: float = 0
    worst: int = 0
    """The first element with that error."""


def summarize(got: Array, truth: Array, *, may_be_flushed: bool) -> Summary | None:
    """`may_be_flushed` says that the inputs are subnormal, and that an error needs a closer look."""
    if got.dtype.kind in "biu":
        return Summary(Outcome.MEASURED, (len(got),)) if (got == truth).all() else None
    if got.dtype != FLOAT32 or truth.dtype not in (FLOAT32, FLOAT64):
        return None
    truth = truth.astype(FLOAT64, copy=False)
    if math.isnan(truth[0]):
        return Summary(Outcome.RIGHT_NON_FINITE) if np.isnan(truth).all() and np.isnan(got).all() else None
    if got[0] == got[-1] and (summary := _constant(got, truth)):
        return summary
    return None if may_be_flushed else _normal(got, truth)


def _gap(value: float) -> float:
    return math.ldexp(_SINGLE.eps, math.frexp(max(abs(value), _SINGLE.tiny))[1] - 1)


def _constant(got: Array, truth: Array) -> Summary | None:
    """One value, which is the right one throughout: the op has saturated, or its inputs are too small to show."""
    ends = int(truth.argmin()), int(truth.argmax())
    low, high, value = truth.item(ends[0]), truth.item(ends[1]), got.item(0)
    bits = got.view(np.uint32)
    if np.float32(low) != value or np.float32(high) != value or bits.min() != bits.max():
        return None
    if math.isinf(value):
        return Summary(Outcome.RIGHT_NON_FINITE)
    if value == 0 and np.count_nonzero(np.signbit(truth)) != len(got) * (math.copysign(1, value) < 0):
        return None
    errors = abs(value - low) / _gap(low), abs(value - high) / _gap(high)
    worst = min(ends) if errors[0] == errors[1] else ends[errors[1] > errors[0]]
    return Summary(Outcome.MEASURED, (len(got),), max(errors), worst)


def _normal(got: Array, truth: Array) -> Summary | None:
    """Every truth is a normal number, and every error is small."""
    low, high = float(truth.min()), float(truth.max())
    least = low if low > 0 else -high if high < 0 else float(np.abs(truth).min())
    most = max(high, -low)
    if not _SINGLE.tiny <= least <= most <= _SINGLE.max:
        return None
    errors = got.astype(FLOAT64)
    np.abs(np.subtract(errors, truth, out=errors), out=errors)
    if (gap := _gap(least)) != _gap(most):
        errors /= (truth.view(np.uint64) & _EXPONENT_BITS).view(FLOAT64)
        gap = _SINGLE.eps
    worst = int(errors.argmax())
    if not (ulps := errors.item(worst) / gap) <= _MOST_ULPS:
        return None
    # How many elements are past each bin.
    past = [len(got), 0 if ulps < 0.5 else int(np.count_nonzero(got != truth.astype(FLOAT32)))]
    while past[-1]:
        edge = 2.0 ** (len(past) - 2)
        past.append(int(np.count_nonzero(errors > edge * gap)) if ulps > edge else 0)
    return Summary(Outcome.MEASURED, tuple(past[k] - past[k + 1] for k in range(len(past) - 1)), ulps, worst)
