"""Statistics of samples, written in steps that can be followed and differentiated."""

from typing import Any

import numpy as np


def weighted_mean(x: Any, weights: Any, axis: Any) -> Any:
    return (x * weights).sum(axis) / np.broadcast_to(weights, x.shape).sum(axis)


def covariance(x: Any, ddof: int = 1, frequencies: Any = 1, weights: Any = 1.0) -> Any:
    """Of the rows of x."""
    both = np.broadcast_to(frequencies * weights, x.shape[1:])
    offsets = x - weighted_mean(x, both, 1)[:, None]
    return (offsets * both) @ offsets.conj().T / (both.sum() - ddof * (both * weights).sum() / both.sum())


def correlation(x: Any) -> Any:
    products = covariance(x)
    deviations = np.sqrt(np.diagonal(products))
    return np.clip(products / deviations[:, None] / deviations, -1, 1)


def quantile(x: Any, q: float, method: str, *, omits_nan: bool) -> Any:
    """Along the last axis. A weight of zero leaves its neighbour out, even an infinite one."""
    count = (~np.isnan(x)).sum(-1, keepdims=True)
    place = q * np.maximum(count - 1, 0)
    ranked = np.sort(x, -1)
    below, above, nearest = (
        np.take_along_axis(ranked, to(place).astype(int), -1) for to in (np.floor, np.ceil, np.rint)
    )
    share = place % 1
    linear = np.where(share == 0, below, below * (1 - share) + above * share)
    chosen = {"lower": below, "higher": above, "nearest": nearest, "midpoint": (below + above) / 2, "linear": linear}
    return np.where(omits_nan | (count == x.shape[-1]), chosen[method], np.nan)[..., 0]


def counts(samples: Any, edges: Any, weights: Any, *, density: bool = False) -> Any:
    """A histogram with one sample array and one array of edges for each axis. The last bin includes its right edge."""
    inside, volume = weights, np.ones(())
    for x, ends in zip(samples, edges, strict=True):
        below = np.where(np.arange(len(ends) - 1)[:, None] == len(ends) - 2, x <= ends[1:, None], x < ends[1:, None])
        inside = np.where((x >= ends[:-1, None]) & below, inside[..., None, :], 0)
        volume = volume[..., None] * np.diff(ends)
    total = inside.sum(-1)
    return total / volume / total.sum() if density else total


def log_sum(x: Any, weights: Any, mask: Any) -> tuple[Any, Any]:
    """The logarithm of the magnitude of a weighted sum of exponentials along the last axis, and the sum's sign."""
    x = np.where(mask & (weights != 0), x, -np.inf)
    top = x.max(-1, keepdims=True)
    top = np.where(np.isfinite(top), top, 0)
    total = (weights * np.exp(x - top)).sum(-1)
    return top[..., 0] + np.log(np.abs(total)), np.sign(total)
