"""Says how much of an output is wrong, where, and what its values look like there."""

import math

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Shape
from difftest.records import ErrorMap, Period, Wrong

_LEAST_FOR_A_LOOK = 8
"""Fewer elements than this fit some factor by chance."""
_MOST_SAMPLED = 2**16


def located(output: int, shape: Shape, elements: Array, count: int) -> ErrorMap:
    """Returns the map of `count` wrong elements, given the flat positions of all of them or of a sample."""
    indexes = [np.unique(along) for along in np.unravel_index(elements, shape)] if shape else []
    ranges = [(int(along[0]), int(along[-1]) + 1) for along in indexes]
    axes = tuple(None if span == (0, size) else span for span, size in zip(ranges, shape, strict=True))
    is_whole = count == len(elements)
    periods = (_period(axis, along, shape[axis]) for axis, along in enumerate(indexes) if is_whole)
    wrong = Wrong(elements=count, of=math.prod(shape), axes=axes)
    return ErrorMap(wrong=wrong, output=output, shape=shape, period=next(filter(None, periods), None))


def _period(axis: int, indexes: Array, size: int) -> Period | None:
    """Returns the period of the wrong indexes along an axis, if they are equal runs that recur all along it."""
    runs = np.split(indexes, np.flatnonzero(np.diff(indexes) > 1) + 1)
    starts, length = [int(run[0]) for run in runs], len(runs[0])
    if len(runs) < 2 or len(steps := set(np.diff(starts).tolist())) > 1:
        return None
    (every,) = steps
    # The end of the axis may cut the last run short, or leave it nothing to go wrong with.
    are_equal = all(len(run) == length for run in runs[:-1]) and len(runs[-1]) == min(length, size - starts[-1])
    recurs = starts[0] <= every and starts[-1] + 2 * every >= size
    # Two runs are evenly spaced wherever they lie, so their distance has to be a likely size of a block.
    is_no_chance = len(runs) > 3 or (every >= 8 and every.bit_count() == 1)
    return (
        Period(axis=axis, every=every, start=starts[0], length=length)
        if are_equal and recurs and is_no_chance
        else None
    )


def with_its_look(error_map: ErrorMap, got: Array, truth: Array, elements: Array) -> ErrorMap:
    """Adds what the backend's values look like, within the ranges that hold the wrong ones."""
    if len(elements) < _LEAST_FOR_A_LOOK or dtypes.is_complex(got.dtype) or dtypes.is_complex(truth.dtype):
        return error_map
    box = tuple(slice(*span or (None,)) for span in error_map.wrong.axes)
    wrong = numbers.cast(got.reshape(-1)[elements], dtypes.FLOAT64)
    if np.isnan(wrong).all():
        return error_map.model_copy(update={"look": "all NaN" if np.isnan(got).all() else "NaN"})
    if not wrong.any():
        return error_map.model_copy(update={"look": "zero" if (got != 0).any() else "all zero"})
    ours, true = (
        numbers.cast(side[box].flat[:: side[box].size // _MOST_SAMPLED | 1], dtypes.FLOAT64) for side in (got, truth)
    )
    # The median of the ratios is not swayed by a few large elements.
    is_usable = np.isfinite(ours) & np.isfinite(true) & (true != 0)
    if not dtypes.is_inexact(got.dtype) or len(ratios := ours[is_usable] / true[is_usable]) < _LEAST_FOR_A_LOOK:
        return error_map
    factor = float(np.median(ratios))
    if factor and np.quantile(np.abs(ratios - factor), 0.8) < min(abs(factor - 1), abs(factor)) / 4:
        # It gets enough digits to tell it from 1.
        digits = max(3, 1 - math.floor(math.log10(abs(factor - 1))))
        return error_map.model_copy(update={"look": f"scaled by {factor:.{digits}g}"})
    is_mostly_wrong = 2 * error_map.wrong.elements > error_map.wrong.of and error_map.wrong.axes.count(None) == got.ndim
    if is_mostly_wrong and np.median(np.abs(ratios - 1)) > 0.5:
        return error_map.model_copy(update={"look": "wholly wrong"})
    return error_map
