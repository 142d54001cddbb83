"""Padding and blocks in NumPy."""

from typing import Any

import numpy as np


def space_to_batch(x: Any, block: tuple[int, ...], lo: tuple[int, ...]) -> Any:
    """Each position within a block becomes a strided slice."""
    for axis, (size, before) in enumerate(zip(block, lo, strict=True), 1):
        widths = [(0, 0)] * x.ndim
        widths[axis] = (before, -(before + x.shape[axis]) % size)
        x = np.pad(x, widths)
    slices = [[slice(start, None, size) for start, size in zip(at, block, strict=True)] for at in np.ndindex(block)]
    return np.concatenate([x[:, *spatial] for spatial in slices])


def pad(x: Any, value: Any, lo: tuple[int, ...], hi: tuple[int, ...], interior: tuple[int, ...]) -> Any:
    """Negative padding crops, after the interior padding is in."""
    for axis, (n, before, after, gap) in enumerate(zip(x.shape, lo, hi, interior, strict=True)):
        source, offset = np.divmod(np.arange(-before, n + max(n - 1, 0) * gap + after), gap + 1)
        filled = np.concatenate([x, np.broadcast_to(value, (*x.shape[:axis], 1, *x.shape[axis + 1 :]))], axis)
        x = np.take(filled, np.where((offset == 0) & (source >= 0) & (source < n), source, n), axis)
    return x
