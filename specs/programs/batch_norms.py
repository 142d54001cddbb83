"""StableHLO's batch normalizations in NumPy. `axis` is that of the features."""

from typing import Any

import numpy as np


def _others(x: Any, axis: int) -> tuple[int, ...]:
    return tuple(each for each in range(x.ndim) if each != axis)


def inference(x: Any, scale: Any, offset: Any, mean: Any, variance: Any, epsilon: float, axis: int) -> Any:
    scale, offset, mean, variance = (np.expand_dims(each, _others(x, axis)) for each in (scale, offset, mean, variance))
    return scale * ((x - mean) / np.sqrt(variance + epsilon)) + offset


def training(x: Any, scale: Any, offset: Any, epsilon: float, axis: int) -> tuple[Any, ...]:
    mean = x.mean(over := _others(x, axis))
    variance = ((x - np.expand_dims(mean, over)) ** 2).mean(over)
    return inference(x, scale, offset, mean, variance, epsilon, axis), mean, variance


def grad(x: Any, scale: Any, mean: Any, variance: Any, dy: Any, epsilon: float, axis: int) -> tuple[Any, ...]:
    over = _others(x, axis)
    scale, mean, deviation = (np.expand_dims(each, over) for each in (scale, mean, np.sqrt(variance + epsilon)))
    normal = (x - mean) / deviation
    dx = scale / deviation * (dy - dy.mean(over, keepdims=True) - normal * (dy * normal).mean(over, keepdims=True))
    return dx, (dy * normal).sum(over), dy.sum(over)
