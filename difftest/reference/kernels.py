"""Says in NumPy what a Pallas kernel's grid, loads and stores do. A ref is an array that is written in place.

Memory that nothing wrote, and all that lies out of bounds, reads as `unwritten`. A write out of bounds is lost.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from difftest.dtypes import Array, Shape
from difftest.program.ops import Block, Index, unwritten

_OUTSIDE = -1


def over_grid(
    kernel: Callable[..., Any],
    index_maps: Sequence[Callable[..., Sequence[Any]]],
    grid: Sequence[Any],
    blocks: Sequence[Block],
    scalars: Sequence[Any],
    arrays: Sequence[Any],
    scratch: Sequence[Any],
) -> tuple[Any, ...]:
    """Runs a kernel at each step of its grid in turn, and returns what has become of the arrays."""
    scalars, arrays, scratch = ([_writable(each) for each in group] for group in (scalars, arrays, scratch))
    sizes = tuple(np.array(size, np.int32) for size in grid)
    for step in itertools.product(*map(range, sizes)):
        ids = [np.array(number, np.int32) for number in step]
        windows = [
            _window(array, block, index_map(*ids, *scalars))
            for array, block, index_map in zip(arrays, blocks, index_maps, strict=True)
        ]
        refs = [
            ref[(*(0 if size is None else slice(None) for size in block), ...)]
            for (ref, _), block in zip(windows, blocks, strict=True)
        ]
        kernel(*ids, *sizes, *scalars, *refs, *scratch)
        for ref, part in windows:
            if part is not ref:
                part[...] = ref[tuple(map(slice, part.shape))]
    return tuple(arrays)


def _writable(array: Any) -> Any:
    return np.array(array, order="C", subok=True)


def _window(array: Any, block: Block, numbers: Sequence[Any]) -> tuple[Any, Any]:
    """Returns a block and the part of the array that it covers. They are one view unless the block sticks out."""
    shape = tuple(size or 1 for size in block)
    starts = (int(number) * size for number, size in zip(numbers, shape, strict=True))
    part = array[
        (*(slice(at, at + size) if at >= 0 else slice(0) for at, size in zip(starts, shape, strict=True)), ...)
    ]
    if part.shape == shape:
        return part, part
    padded = np.full_like(array, unwritten(array.dtype), shape=shape)
    padded[tuple(map(slice, part.shape))] = part
    return padded, part


def load(ref: Any, index: Index, starts: Sequence[Any], mask: Any = None, other: Any = None) -> Any:
    if not index and mask is None:
        return ref.copy()
    positions = _positions(ref.shape, index, starts)
    values = np.where(positions == _OUTSIDE, np.array(unwritten(ref.dtype), ref.dtype), ref.reshape(-1)[positions])
    return values if other is None else np.where(mask, values, other)


def store(ref: Any, index: Index, starts: Sequence[Any], values: Any, mask: Any = True) -> tuple[()]:
    positions = _positions(ref.shape, index, starts)
    is_written = (positions != _OUTSIDE) & np.asarray(mask)
    ref.flat[positions[is_written]] = np.broadcast_to(np.asarray(values), positions.shape)[is_written]
    return ()


def _positions(shape: Shape, index: Index, starts: Sequence[Any]) -> Array:
    """Returns the place in the flattened ref of each element that an index picks."""
    positions, given = np.arange(math.prod(shape)).reshape(shape), iter(starts)
    for parts in index:
        lengths, picks = positions.shape, list[Any]()
        positions = np.pad(positions, (0, 1), constant_values=_OUTSIDE)
        for axis, ((start, size, stride), length) in enumerate(zip(parts, lengths, strict=True)):
            at = np.asarray(next(given) if start is None else start, np.int64)
            at = np.where(at < 0, at + length, at) if size is None else at + stride * np.arange(size)
            at = np.where((at >= 0) & (at < length), at, length)
            positions = positions if size is None else positions.take(at, axis)
            picks.append(at if size is None else slice(None))
        positions = np.asarray(positions[tuple(picks)])
    return positions
