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


def gather_windows(x: Any, starts: Any, sizes: tuple[int, ...], mode: str, fill: Any = 1) -> Any:
    kept = np.expand_dims(fits(x.shape, starts, sizes) | (mode == "clip"), tuple(range(-x.ndim, 0)))
    return np.where(kept, x[windows(x.shape, starts, sizes)], np.array(fill, x.dtype))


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


def combine_windows(ufunc: np.ufunc | None, x: Any, starts: Any, updates: Any, mode: str) -> Any:
    sizes = updates.shape[starts.ndim - 1 :]
    kept = fits(x.shape, starts, sizes) | (mode == "clip")
    return combined(ufunc, x, windows(x.shape, starts[kept], sizes), updates[kept])


def add_windows(x: Any, starts: Any, updates: Any, mode: str) -> Any:
    return combine_windows(np.add, x, starts, updates, mode)


def segments(ufunc: np.ufunc, x: Any, ids: Any, count: int, identity: Any) -> Any:
    kept = (ids >= 0) & (ids < count)
    return combined(ufunc, np.full_like(x, identity, shape=(count, *x.shape[1:])), ids[kept], x[kept])


def _corners(rank: int, indices: Any, numbers: Any) -> Any:
    """Where each window starts along every axis. `numbers` are the five dimension numbers of a gather or a scatter."""
    _, _, indexed, batched, batches = numbers
    corners = np.zeros((*indices.shape[:-1], rank), np.int64)
    corners[..., list(indexed)] = np.minimum(indices, 2**62) if indices.dtype == np.uint64 else indices
    for axis, batch in zip(batched, batches, strict=True):
        corners[..., axis] = np.indices(indices.shape[:-1], sparse=True)[batch]
    return corners


def gather(x: Any, indices: Any, numbers: Any, sizes: tuple[int, ...], fill: Any) -> Any:
    """XLA's Gather. A window that doesn't fit is filled, or moved until it does if `fill` is None."""
    (window_axes, dropped, _, batched, _), corners = numbers, _corners(x.ndim, indices, numbers)
    found = gather_windows(x, corners, sizes, "clip" if fill is None else "fill", fill or 0)
    found = found.squeeze(tuple(axis - x.ndim for axis in (*dropped, *batched)))
    return np.moveaxis(found, range(-len(window_axes), 0), window_axes)


def _as_windows(rank: int, updates: Any, numbers: Any) -> Any:
    """The updates of a scatter, with the axes of the window last and with one for each of the operand's."""
    window_axes, inserted, _, batched, _ = numbers
    moved = np.moveaxis(updates, window_axes, range(-len(window_axes), 0))
    return np.expand_dims(moved, tuple(axis - rank for axis in (*inserted, *batched)))


def scatter_windows(ufunc: np.ufunc | None, x: Any, indices: Any, updates: Any, numbers: Any, clips: bool) -> Any:
    """XLA's Scatter. A window that doesn't fit is dropped, or moved until it does if `clips`."""
    corners, updates = _corners(x.ndim, indices, numbers), _as_windows(x.ndim, updates, numbers)
    return combine_windows(ufunc, x, corners, updates, "clip" if clips else "drop")


def has_a_stray(x: Any, indices: Any, updates: Any, numbers: Any) -> Any:
    """Whether a window of a scatter doesn't fit."""
    sizes = _as_windows(x.ndim, updates, numbers).shape[indices.ndim - 1 :]
    return ~fits(x.shape, _corners(x.ndim, indices, numbers), sizes).all()


def scatter_places(shape: tuple[int, ...], indices: Any, updates: tuple[int, ...], numbers: Any) -> tuple[Any, ...]:
    """For each update of a scatter: its flat place in the operand, whether that is inside, and if its window is."""
    numbered = _as_windows(len(shape), np.arange(np.prod(updates, dtype=int)).reshape(updates), numbers)
    corners, sizes = _corners(len(shape), indices, numbers), numbered.shape[indices.ndim - 1 :]
    within = (..., *[None] * len(shape))
    flat, is_inside = np.zeros(numbered.shape, np.int64), np.ones(numbered.shape, bool)
    for axis, offsets in enumerate(np.indices(sizes, sparse=True)):
        along = corners[..., axis].clip(-(2**40), 2**40)[within] + offsets
        flat, is_inside = flat * shape[axis] + along, is_inside & (along >= 0) & (along < shape[axis])
    whole = np.broadcast_to(fits(shape, corners, sizes)[within], numbered.shape)
    order = np.argsort(numbered, None)
    return tuple(each.reshape(-1)[order].reshape(updates) for each in (flat, is_inside, whole))
