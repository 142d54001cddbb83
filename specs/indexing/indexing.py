"""Gathers and scatters in NumPy. Indices are widened first, so that no arithmetic on them wraps."""

from typing import Any

import numpy as np


def wrapped(i: Any, n: Any) -> Any:
    """Negative indices count from the end, once."""
    wide = i.astype(np.int64)
    return np.where(wide < 0, wide + n, wide)


def take(x: Any, i: Any, axis: int, mode: str) -> Any:
    """The fill value is 1."""
    n, wide = x.shape[axis], i.astype(np.int64)
    if mode != "fill":
        return np.take(x, wide % n if mode == "wrap" else wide.clip(0, n - 1), axis)
    inside = ((-n <= wide) & (wide < n)).reshape(i.shape + (1,) * (x.ndim - axis - 1))
    return np.where(inside, np.take(x, wide % n, axis), np.ones((), x.dtype))


def windows(shape: tuple[int, ...], starts: Any, sizes: tuple[int, ...]) -> tuple[Any, ...]:
    """An index of the windows at `starts`, each moved until it fits. The last axis of `starts` runs over `shape`."""
    corners = starts.astype(np.int64).clip(0, np.subtract(shape, sizes))
    corners = corners.reshape(*starts.shape[:-1], *[1] * len(shape), len(shape))
    return tuple(corners[..., axis] + offsets for axis, offsets in enumerate(np.indices(sizes, sparse=True)))


def fits(shape: tuple[int, ...], starts: Any, sizes: tuple[int, ...]) -> Any:
    return ((starts >= 0) & (starts <= np.subtract(shape, sizes))).all(-1)


def gather_windows(x: Any, starts: Any, sizes: tuple[int, ...], mode: str) -> Any:
    """The fill value is 1."""
    kept = np.expand_dims(fits(x.shape, starts, sizes) | (mode == "clip"), tuple(range(-x.ndim, 0)))
    return np.where(kept, x[windows(x.shape, starts, sizes)], np.ones((), x.dtype))


def combined(ufunc: np.ufunc | None, x: Any, where: Any, updates: Any) -> Any:
    """With no ufunc, the updates replace what is there."""
    result = x.copy()
    if ufunc is None:
        result[where] = updates
    else:
        ufunc.at(result, where, updates)
    return result


def scatter(ufunc: np.ufunc | None, x: Any, i: Any, updates: Any, axis: int, mode: str) -> Any:
    n, before = x.shape[axis], (slice(None),) * axis
    places = wrapped(i, n).clip(0, n - 1) if mode == "clip" else wrapped(i, n)
    kept = (places >= 0) & (places < n)
    return combined(ufunc, x, (*before, places[kept]), updates[*before, kept])


def add_windows(x: Any, starts: Any, updates: Any, mode: str) -> Any:
    sizes = updates.shape[1:]
    kept = fits(x.shape, starts, sizes) | (mode == "clip")
    return combined(np.add, x, windows(x.shape, starts[kept], sizes), updates[kept])


def segments(ufunc: np.ufunc, x: Any, ids: Any, count: int, identity: Any) -> Any:
    kept = (ids >= 0) & (ids < count)
    return combined(ufunc, np.full_like(x, identity, shape=(count, *x.shape[1:])), ids[kept], x[kept])
