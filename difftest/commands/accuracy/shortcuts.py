"""Computes the figures of a whole block in a few passes, where all its elements are of one kind.

Nearly all blocks of an exhaustive run are. Each shortcut gives exactly what `scorer.score` would, or else None.
"""

import math
from typing import NamedTuple

import numpy as np

from difftest import dtypes
from difftest.commands.accuracy import scorer
from difftest.commands.accuracy.records import Outcome
from difftest.dtypes import FLOAT32, FLOAT64, Array

_FLOAT32_PRECISION = dtypes.precision(FLOAT32)
_MOST_ULPS = 256
"""Larger errors get no shortcut, since each bin of the histogram costs a pass."""


class Summary(NamedTuple):
    """The figures of a block whose elements all have the same outcome."""

    outcome: Outcome
    histogram: tuple[int, ...] = ()
    ulps: float = 0
    worst: int = 0
    """The index of the first element whose error is `ulps`."""


def summarize(got: Array, truth: Array, if_flushed: Array | None = None) -> Summary | None:
    """Returns the figures of a block, or None if no shortcut applies.

    `got` has one element if all are the same. For subnormal inputs, `if_flushed` is the truth at their zero.
    """
    if got.dtype.kind in "biu":
        return Summary(Outcome.MEASURED, (len(truth),)) if (got == truth).all() else None
    if got.dtype != FLOAT32 or (truth.dtype != FLOAT64 and truth.dtype != FLOAT32):
        return None
    truth = truth.astype(FLOAT64, copy=False)
    if if_flushed is not None and len(got) == 1 and _is_flushed(got, truth, if_flushed):
        return Summary(Outcome.FLUSHED_INPUT)
    if math.isnan(got.item(0)):
        return Summary(Outcome.RIGHT_NON_FINITE) if np.isnan(truth).all() and np.isnan(got).all() else None
    summary = (len(got) == 1 and _constant(got.item(0), truth)) or _finite(got, truth)
    return None if if_flushed is not None and summary and len(summary.histogram) > 1 else summary


def _gap(value: float) -> float:
    return math.ldexp(_FLOAT32_PRECISION.eps, math.frexp(max(abs(value), _FLOAT32_PRECISION.tiny))[1] - 1)


def _is_flushed(got: Array, truth: Array, if_flushed: Array) -> bool:
    return bool(scorer.score(got, if_flushed).is_right[0] and not scorer.same(got, truth.astype(FLOAT32)).any())


def _constant(value: float, truth: Array) -> Summary | None:
    """Sums up a block in which one value is right throughout: the op has saturated, or the inputs are too small."""
    ends = int(truth.argmin()), int(truth.argmax())
    low, high = truth.item(ends[0]), truth.item(ends[1])
    if np.float32(low) != value or np.float32(high) != value:
        return None
    if math.isinf(value):
        return Summary(Outcome.RIGHT_NON_FINITE)
    if value == 0 and np.count_nonzero(np.signbit(truth)) != len(truth) * (math.copysign(1, value) < 0):
        return None
    errors = abs(value - low) / _gap(low), abs(value - high) / _gap(high)
    worst = min(ends) if errors[0] == errors[1] else ends[errors[1] > errors[0]]
    return Summary(Outcome.MEASURED, (len(truth),), max(errors), worst)


def _finite(got: Array, truth: Array) -> Summary | None:
    """Sums up a block in which every error is small, and no value is near zero or overflow."""
    low, high = float(got.min()), float(got.max())
    least, most = low if low > 0 else -high if high < 0 else float(np.abs(got).min()), max(high, -low)
    errors = np.empty_like(truth)
    errors[:] = got
    np.abs(np.subtract(errors, truth, out=errors), out=errors)
    largest = errors.item(worst := int(errors.argmax()))
    # The largest error bounds the truth, which saves two passes over the truth.
    if not largest < least <= most + largest <= _FLOAT32_PRECISION.max:
        return None
    if (gap := _gap(least - largest)) != _gap(most + largest):
        errors /= _FLOAT32_PRECISION.ulp(truth)
        largest, gap = errors.item(worst := int(errors.argmax())), 1
    if (ulps := largest / gap) > _MOST_ULPS:
        return None
    # How many elements are past each bin.
    past = [len(truth), 0 if ulps < 0.5 else int(np.count_nonzero(got != truth.astype(FLOAT32)))]
    while past[-1]:
        edge = 2.0 ** (len(past) - 2)
        past.append(int(np.count_nonzero(errors > edge * gap)) if ulps > edge else 0)
    return Summary(Outcome.MEASURED, tuple(past[k] - past[k + 1] for k in range(len(past) - 1)), ulps, worst)
