"""Space to batch in NumPy: each position within a block becomes a strided slice."""

from typing import Any

import numpy as np


def space_to_batch(x: Any, block: tuple[int, ...], lo: tuple[int, ...]) -> Any:
    for axis, (size, before) in enumerate(zip(block, lo, strict=True), 1):
        widths = [(0, 0)] * x.ndim
        widths[axis] = (before, -(before + x.shape[axis]) % size)
        x = np.pad(x, widths)
    slices = [[slice(start, None, size) for start, size in zip(at, block, strict=True)] for at in np.ndindex(block)]
    return np.concatenate([x[:, *spatial] for spatial in slices])
