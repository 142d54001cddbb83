"""Network layers in NumPy."""

from typing import Any

import numpy as np
from scipy import special


def standardized(x: Any, axis: Any, eps: float) -> Any:
    centred = x - x.mean(axis, keepdims=True)
    return centred / np.sqrt((centred**2).mean(axis, keepdims=True) + eps)


def softmax(x: Any, axis: int, kept: Any = True) -> Any:
    """What is not kept gets 0."""
    x = np.where(kept, x, -np.inf)
    weights = np.exp(x - x.max(axis, keepdims=True))
    return np.where(kept, weights / weights.sum(axis, keepdims=True), 0)


def log_softmax(x: Any, axis: int) -> Any:
    shifted = x - x.max(axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


def attention(q: Any, k: Any, v: Any, kept: Any, bias: Any = 0) -> Any:
    """Arrays are [batch, position, head, feature]. Neighbouring heads of `q` share one of `k` and `v`."""
    shared = np.arange(q.shape[2]) // (q.shape[2] // k.shape[2])
    q, k, v = (a.swapaxes(1, 2) for a in (q, k[:, :, shared], v[:, :, shared]))
    return (softmax(q @ k.mT / np.sqrt(q.shape[-1]) + bias, -1, kept) @ v).swapaxes(1, 2)


def rotary(x: Any, angles: Any) -> Any:
    first, second = np.split(x, 2, -1)
    cos, sin = np.cos(angles), np.sin(angles)
    return np.concatenate([first * cos - second * sin, first * sin + second * cos], -1)


def lstm_cell(x: Any, h: Any, c: Any, w: Any) -> tuple[Any, Any]:
    write, forget, candidate, read = np.split(np.concatenate([x, h], -1) @ w, 4, -1)
    c = special.expit(forget) * c + special.expit(write) * np.tanh(candidate)
    return special.expit(read) * np.tanh(c), c


def resize_nearest(x: Any, shape: tuple[int, ...]) -> Any:
    """Pixels are sampled at their centres."""
    return x[np.ix_(*((2 * np.arange(new) + 1) * old // (2 * new) for old, new in zip(x.shape, shape, strict=True)))]


def resize_linear(x: Any, shape: tuple[int, ...], antialias: bool) -> Any:
    """A triangular filter, which `antialias` widens when the image shrinks."""
    for axis, (old, new) in enumerate(zip(x.shape, shape, strict=True)):
        # Made from x, so that the places are as inexact as any kernel's.
        centres = (np.zeros_like(x, shape=(new, 1)) + np.arange(new)[:, None] + 0.5) * (old / new) - 0.5
        weights = np.maximum(1 - np.abs(centres - np.arange(old)) / (max(old / new, 1) if antialias else 1), 0)
        x = np.moveaxis(np.moveaxis(x, axis, -1) @ (weights / weights.sum(1, keepdims=True)).T, -1, axis)
    return x
