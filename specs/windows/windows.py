"""Window reductions and pools in NumPy. All of them are built on one primitive, `_placements`."""

import functools
import itertools
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

Sizes: TypeAlias = Sequence[int]
Padding: TypeAlias = str | Sequence[tuple[int, int]]


def lowest(dtype: Any) -> Any:
    if dtype.kind in "iu":
        return np.iinfo(dtype).min
    return -448 if dtype.name == "float8_e4m3fn" else -np.inf  # that type has no infinity


def highest(dtype: Any) -> Any:
    return np.iinfo(dtype).max if dtype.kind in "iu" else -lowest(dtype)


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


def _placements(
    shape: Sizes, window: Sizes, stride: Sizes, padding: Padding, gaps: Sizes = ()
) -> list[tuple[slice, ...]]:
    """For each position within the window, the slice of the padded array that it visits."""
    counts = output_shape(shape, window, stride, padding)
    along = zip(window, gaps or [1] * len(window), counts, stride, strict=True)
    slices = ([slice(at, at + n * step, step) for at in range(0, w, gap)] for w, gap, n, step in along)
    return list(itertools.product(*slices))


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
        layers[slice(index, index + 1), *where] = values[index]
    return layers.sum(0)[tuple(slice(lo, lo + n) for n, (lo, _) in zip(shape, widths, strict=True))]


def _laid_out(x: Any, fill: Any, widths: list[tuple[int, int]], spread: Sizes) -> Any:
    """With `spread - 1` fills between neighbours, and then padded. A negative width crops."""
    for axis, (n, (lo, hi), step) in enumerate(zip(x.shape, widths, spread, strict=True)):
        if (lo, hi, step) == (0, 0, 1):
            continue
        source, offset = np.divmod(np.arange(-lo, max((n - 1) * step + 1, 0) + hi), step)
        filled = np.concatenate([x, np.full_like(x, fill, shape=(*x.shape[:axis], 1, *x.shape[axis + 1 :]))], axis)
        x = np.take(filled, np.where((offset == 0) & (source >= 0) & (source < n), source, n), axis)
    return x


def contents(
    x: Any, fill: Any, window: Sizes, stride: Sizes, padding: Padding, spread: Sizes = (), dilation: Sizes = ()
) -> Any:
    """Every window's elements, along a new first axis. `spread` dilates the array, and `dilation` the window."""
    gaps = dilation or [1] * x.ndim
    spans = [(w - 1) * gap + 1 for w, gap in zip(window, gaps, strict=True)]
    x = _laid_out(x, fill, _widths(x.shape, spans, stride, padding), spread or [1] * x.ndim)
    return np.stack([x[where] for where in _placements(x.shape, spans, stride, "VALID", gaps)])


def reduce(ufunc: np.ufunc, x: Any, initial: Any, *geometry: Any) -> Any:
    """`geometry` is as in `contents`."""
    return ufunc.reduce(contents(x, initial, *geometry), dtype=x.dtype, initial=initial)


def first_maxima(x: Any, values: Any, window: Sizes, stride: Sizes, padding: Padding) -> Any:
    """For each window, the one of `values` that is in the place of its first maximum."""
    gathered = _gathered(x, -np.inf, window, stride, padding)
    # Unlike argmax, a comparison shows the oracle where a device that flushes takes subnormals for equal.
    winners = ((gathered == gathered.max(0)) | np.isnan(gathered)).argmax(0)
    return np.take_along_axis(_gathered(values, 0, window, stride, padding), winners[None], 0)[0]


def add_to_maxima(x: Any, values: Any, window: Sizes, stride: Sizes, padding: Padding) -> Any:
    """The transpose of `first_maxima`."""
    winners = _gathered(x, -np.inf, window, stride, padding).argmax(0)
    shares = np.stack([np.where(winners == index, values, 0) for index in range(np.prod(window))])
    return _scattered(shares, x.shape, window, stride, padding)


def _spatial(window: Sizes, stride: Sizes, padding: str) -> tuple[Sizes, Sizes, str]:
    return (1, *window, 1), (1, *stride, 1), padding


def max_pool(x: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    return reduce(np.maximum, x, -np.inf, *_spatial(window, stride, padding))


@functools.lru_cache(maxsize=4)
def _counts(space: Sizes, geometry: tuple[Sizes, Sizes, str]) -> Any:
    return reduce(np.add, np.ones((1, *space, 1)), 0, *geometry)


def avg_pool(x: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    geometry = _spatial(window, stride, padding)
    return reduce(np.add, x, 0, *geometry) / _counts(x.shape[1:-1], geometry)


def max_pool_grad(x: Any, dy: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    return add_to_maxima(x, dy, *_spatial(window, stride, padding))


def avg_pool_grad(x: Any, dy: Any, window: Sizes, stride: Sizes, padding: str) -> Any:
    geometry = _spatial(window, stride, padding)
    return _scattered(np.stack([dy / _counts(x.shape[1:-1], geometry)] * int(np.prod(window))), x.shape, *geometry)
