"""Window reductions and pools in NumPy. All of them are built on one primitive, `_placements`."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

Sizes: TypeAlias = Sequence[int]
Padding: TypeAlias = str | Sequence[tuple[int, int]]


def lowest(dtype: Any) -> Any:
    return np.iinfo(dtype).min if dtype.kind in "iu" else -np.inf


def _widths(shape: Sizes, window: Sizes, stride: Sizes, padding: Padding) -> list[tuple[int, int]]:
    if not isinstance(padding, str):
        return list(padding)
    if padding == "VALID":
        return [(0, 0)] * len(shape)
    totals = [max((-(-n // s) - 1) * s + w - n, 0) for n, w, s in zip(shape, window, stride, strict=True)]
    return [(total // 2, total - total // 2) for total in totals]


def output_shape(shape: Sizes, window: Sizes, stride: Sizes, padding: Padding) -> tuple[int, ...]:
    axes = zip(shape, window, stride, _widths(shape, window, stride, padding), strict=True)
    return tuple(max((lo + n + hi - w) // s + 1, 0) for n, w, s, (lo, hi) in axes)


def _placements(shape: Sizes, window: Sizes, stride: Sizes, padding: Padding) -> list[tuple[slice, ...]]:
    """For each position within the window, the slice of the padded array that it visits."""
    counts = output_shape(shape, window, stride, padding)
    return [
        tuple(slice(start, start + count * step, step) for start, count, step in zip(at, counts, stride, strict=True))
        for at in np.ndindex(*window)
    ]


def _gathered(x: Any, fill: Any, window: Sizes, stride: Sizes, padding: Padding) -> Any:
    """Every window's elements, along a new first axis."""
    padded = np.pad(x, _widths(x.shape, window, stride, padding), constant_values=np.array(fill, x.dtype))
    return np.stack([padded[where] for where in _placements(x.shape, window, stride, padding)])


def _scattered(values: Any, shape: Sizes, window: Sizes, stride: Sizes, padding: Padding) -> Any:
    """The transpose of `_gathered`: adds each of `values` to the element that it stands for."""
    widths = _widths(shape, window, stride, padding)
    padded_shape = [lo + n + hi for n, (lo, hi) in zip(shape, widths, strict=True)]
    layers = np.zeros_like(values, shape=(len(values), *padded_shape))
    for index, where in enumerate(_placements(shape, window, stride, padding)):
        layers[index][where] = values[index]
    return layers.sum(0)[tuple(slice(lo, lo + n) for n, (lo, _) in zip(shape, widths, strict=True))]


def reduce(ufunc: np.ufunc, x: Any, initial: Any, window: Sizes, stride: Sizes, padding: Padding) -> Any:
    return ufunc.reduce(_gathered(x, initial, window, stride, padding), dtype=x.dtype, initial=initial)


def _spatial(window: Sizes, stride: Sizes, padding: str) -> tuple[Sizes, Sizes, str]:
    return (1, *window, 1), (1, *stride, 1), padding


def max_pool(x: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    return reduce(np.maximum, x, -np.inf, *_spatial(window, stride, padding))


def _counts(x: Any, geometry: tuple[Sizes, Sizes, str]) -> Any:
    return reduce(np.add, np.ones((1, *x.shape[1:-1], 1)), 0, *geometry)


def avg_pool(x: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    geometry = _spatial(window, stride, padding)
    return reduce(np.add, x, 0, *geometry) / _counts(x, geometry)


def max_pool_grad(x: Any, dy: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    geometry = _spatial(window, stride, padding)
    winners = _gathered(x, -np.inf, *geometry).argmax(0)
    shares = np.stack([np.where(winners == index, dy, 0) for index in range(np.prod(window))])
    return _scattered(shares, x.shape, *geometry)


def avg_pool_grad(x: Any, dy: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    geometry = _spatial(window, stride, padding)
    return _scattered(np.stack([dy / _counts(x, geometry)] * int(np.prod(window))), x.shape, *geometry)
