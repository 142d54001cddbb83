"""Orders in NumPy. They are stable, NaN is the greatest value, and the two zeros are equal."""

from typing import Any

import numpy as np


def comparable(x: Any) -> Any:
    """NumPy misplaces the NaNs of the float types that are not its own."""
    return x.astype(np.float32) if x.dtype.name.startswith(("bfloat", "float8")) else x


def argsort(keys: list[Any], axis: int, descending: bool = False) -> Any:
    """By the first key, then the second. A complex key is its real part, then its imaginary part."""
    if descending:
        return keys[0].shape[axis] - 1 - np.flip(argsort([np.flip(key, axis) for key in keys], axis), axis)
    parts = [part for key in keys for part in ((key.real, key.imag) if key.dtype.kind == "c" else (key,))]
    order = np.argsort(comparable(parts.pop()), axis, kind="stable")
    for part in reversed(parts):
        refined = np.argsort(np.take_along_axis(comparable(part), order, axis), axis, kind="stable")
        order = np.take_along_axis(order, refined, axis)
    return order


def sort(x: Any, axis: int, descending: bool = False) -> Any:
    return np.take_along_axis(x, argsort([x], axis, descending), axis)


def with_negative_nans_first(x: Any) -> Any:
    """Sorted along the last axis, except that a NaN whose sign bit is set is the least value."""
    return np.take_along_axis(x, argsort([~(np.isnan(x) & np.signbit(x)), x], -1), -1)


def sort_by(keys: list[Any], axis: int, arrays: Any) -> tuple[Any, ...]:
    order = argsort(keys, axis)
    return tuple(np.take_along_axis(x, order, axis) for x in arrays)


def ties(keys: list[Any], axis: int) -> Any:
    """The places in the sorted order where a neighbour has the same keys, which an unstable sort leaves open."""
    ordered = (np.moveaxis(key, axis, 0) for key in sort_by(keys, axis, keys))
    same = np.all([(key[1:] == key[:-1]) | np.isnan(key[:-1]) for key in ordered], 0)
    edge = np.zeros((1, *same.shape[1:]), bool)
    return np.moveaxis(np.concatenate([edge, same]) | np.concatenate([same, edge]), 0, axis)


def top(x: Any, k: int, axis: int) -> tuple[Any, Any]:
    order = np.take(argsort([x], axis, descending=True), range(k), axis)
    return np.take_along_axis(x, order, axis), order.astype(np.int32)


def unique(x: Any, size: int) -> tuple[Any, Any]:
    """The least `size` distinct values and their counts, filled up with zeros."""
    ordered = sort(x, 0)
    repeats = (ordered[1:] == ordered[:-1]) | np.isnan(ordered[:-1])
    starts = np.flatnonzero(np.append(True, ~repeats))
    values, counts = ordered[starts][:size], np.diff(starts, append=len(x))[:size]
    return np.pad(values, (0, size - len(values))), np.pad(counts, (0, size - len(counts)))


def interp(x: Any, xp: Any, fp: Any) -> Any:
    inside = np.clip(x, xp[0], xp[-1])
    left = np.minimum((inside[..., None] >= xp).sum(-1) - 1, len(xp) - 2)
    share = (inside - xp[left]) / (xp[left + 1] - xp[left])
    return fp[left] + share * (fp[left + 1] - fp[left])


def has_an_open_order(x: Any, axis: int, dtype: Any) -> Any:
    """Complex keys with a subnormal real part. If those are flushed, as XLA may, the imaginary parts decide."""
    if dtype.kind != "c":
        return False
    return ((x.real != 0) & (np.abs(x.real) < np.finfo(dtype).tiny)).any(axis, keepdims=True)
