"""Convolutions in NumPy, of [batch, channels, *space] by [outputs, inputs, *taps]. Like XLA's, they correlate."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np


def _spread(x: Any, axis: int, step: int, lo: int, hi: int) -> Any:
    """With `step - 1` zeros between neighbours, and `lo` and `hi` more at the ends. A negative number crops."""
    if (step, lo, hi) == (1, 0, 0):
        return x
    n = x.shape[axis]
    places = np.arange(-lo, max((n - 1) * step + 1, 0) + hi)
    is_value = (places >= 0) & (places % step == 0) & (places // step < n)
    zero = np.zeros_like(x, shape=(*x.shape[:axis], 1, *x.shape[axis + 1 :]))
    return np.take(np.concatenate([x, zero], axis), np.where(is_value, places // step, n), axis)


def patches(
    x: Any, taps: Sequence[int], stride: Sequence[int], padding: Any, spread: Sequence[int], dilation: Sequence[int]
) -> Any:
    """What each tap sees, as [batch, channels, tap, *space]."""
    visited = []
    for axis, (k, step, gap) in enumerate(zip(taps, stride, dilation, strict=True)):
        n, span = x.shape[axis + 2], (k - 1) * gap + 1
        same = max((-(-n // step) - 1) * step + span - n, 0)
        lo, hi = (
            {"VALID": (0, 0), "SAME": (same // 2, same - same // 2)}[padding]
            if isinstance(padding, str)
            else padding[axis]
        )
        x = _spread(x, axis + 2, spread[axis], lo, hi)
        count = len(range(0, x.shape[axis + 2] - span + 1, step))
        visited.append([slice(tap * gap, tap * gap + count * step, step) for tap in range(k)])
    return np.stack([x[:, :, *where] for where in itertools.product(*visited)], 2)


def conv(
    x: Any, w: Any, stride: Sequence[int], padding: Any, spread: Sequence[int] = (), dilation: Sequence[int] = ()
) -> Any:
    """There are as many feature groups as it takes for the channels to match."""
    ones, groups = [1] * len(stride), x.shape[1] // w.shape[1]
    seen = patches(x, w.shape[2:], stride, padding, spread or ones, dilation or ones)
    space, terms = seen.shape[3:], math.prod(w.shape[1:])
    products = w.reshape(groups, len(w) // groups, terms) @ seen.reshape(len(x), groups, terms, math.prod(space))
    return products.reshape(len(x), len(w), *space)


def transposed(x: Any, w: Any, stride: Sequence[int]) -> Any:
    """Each input element adds a copy of the kernel, scaled by it, to the output. `w` is [inputs, outputs, *taps]."""
    flipped = np.flip(w.swapaxes(0, 1), tuple(range(2, w.ndim)))
    return conv(x, flipped, [1] * len(stride), [(k - 1, k - 1) for k in w.shape[2:]], stride)


def general(
    x: Any, w: Any, stride: Any, padding: Any, spread: Any, dilation: Any, orders: Any, batch_groups: int
) -> Any:
    """XLA's Convolution. `orders` say which axes of the input, the kernel and the result are those of `conv`."""
    x, w = x.transpose(orders[0]), w.transpose(orders[1])
    # Each group of the batch meets its own group of the kernel's outputs, as a group of channels would.
    x = np.concatenate(np.split(x, batch_groups), 1) if batch_groups > 1 else x
    return conv(x, w, stride, padding, spread, dilation).transpose(np.argsort(orders[2]))
