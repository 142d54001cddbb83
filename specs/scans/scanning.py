"""Scans in NumPy."""

from typing import Any

import numpy as np


def accumulate(ufunc: np.ufunc, x: Any, axis: int, reverse: bool) -> Any:
    if reverse:
        return np.flip(accumulate(ufunc, np.flip(x, axis), axis, reverse=False), axis)
    return ufunc.accumulate(x, axis, x.dtype)


def recurrence(a: Any, b: Any, reverse: bool) -> Any:
    """h[t] = a[t] * h[t - 1] + b[t], along the first axis."""
    if reverse:
        return recurrence(a[::-1], b[::-1], reverse=False)[::-1]
    states = [b[:1]]
    for t in range(1, len(b)):
        states.append(a[t : t + 1] * states[-1] + b[t : t + 1])
    return np.concatenate(states)
