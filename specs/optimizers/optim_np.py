"""Optimizer steps in NumPy, repeated with one gradient."""

from typing import Any

import numpy as np


def sgd(w: Any, g: Any, lr: Any, steps: int) -> Any:
    for _ in range(steps):
        w = w - lr * g
    return w


def adagrad(w: Any, g: Any, a: Any, lr: Any, steps: int) -> tuple[Any, Any]:
    for _ in range(steps):
        a = a + g * g
        w = w - lr * g / np.sqrt(a)
    return w, a


def ftrl(w: Any, g: Any, a: Any, z: Any, lr: Any, steps: int, l1: float, l2: float, shrinkage: float) -> Any:
    for _ in range(steps):
        h = g + 2 * shrinkage * w
        grown = a + h * h
        z = z + h - (np.sqrt(grown) - np.sqrt(a)) * w / lr
        w = (np.clip(z, -l1, l1) - z) / (np.sqrt(grown) / lr + 2 * l2)
        a = grown
    return w, a, z
