"""The static arguments of reductions, and the NumPy references that are too long for an expression."""

import math
from typing import Any

import numpy as np


def axes(over: tuple[bool, ...]) -> tuple[int, ...]:
    return tuple(axis for axis, chosen in enumerate(over) if chosen)


def limits(dtype: Any) -> Any:
    """The least and the greatest value, which are the identities of max and min."""
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        return np.array([np.iinfo(dtype).min, np.iinfo(dtype).max], dtype)
    most = 448 if dtype.name == "float8_e4m3fn" else np.inf  # that type has no infinity
    return np.array([-most, most], dtype)


def variance(x: Any, over: tuple[bool, ...], ddof: int, counted: Any = True) -> Any:
    count = np.broadcast_to(counted, x.shape).sum(axes(over), keepdims=True)
    mean = np.where(counted, x, 0).sum(axes(over), keepdims=True) / count
    squares = np.abs(np.where(counted, x - mean, 0)) ** 2
    return np.where(count > ddof, squares.sum(axes(over), keepdims=True) / (count - ddof), np.nan)


def norm(x: Any, order: float, axis: int) -> Any:
    if order == 0:
        return (x != 0).sum(axis) * 1.0
    if math.isinf(order):
        return np.abs(x).max(axis) if order > 0 else np.abs(x).min(axis)
    return (np.abs(x) ** order).sum(axis) ** (1 / order)


def quantile(x: Any, q: float, axis: int, method: str) -> Any:
    place = q * (x.shape[axis] - 1)
    below, above = (np.take(np.sort(x, axis), index, axis) for index in (math.floor(place), math.ceil(place)))
    between = {
        "lower": below,
        "higher": above,
        "midpoint": (below + above) / 2,
        "linear": below * (1 - place % 1) + above * (place % 1),
    }
    return np.where(np.isnan(x).any(axis), np.nan, between[method])


def fold(function: Any, arrays: Any, initial: Any, over: tuple[int, ...]) -> tuple[Any, ...]:
    """XLA's Reduce. `function` takes one value of each array twice over, and is applied to neighbours in pairs."""
    rows = []
    for x, start in zip(arrays, initial, strict=True):
        moved = np.moveaxis(x, over, range(len(over)))
        flat = moved.reshape(math.prod(moved.shape[: len(over)]), *moved.shape[len(over) :])
        rows.append(np.concatenate([np.broadcast_to(start, (1, *flat.shape[1:])), flat]))
    while (count := len(rows[0])) > 1:
        pairs = function(*(x[: count - 1 : 2] for x in rows), *(x[1::2] for x in rows))
        rows = [np.concatenate([pair, x[count - count % 2 :]]) for pair, x in zip(pairs, rows, strict=True)]
    return tuple(x[0] for x in rows)
