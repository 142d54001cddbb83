"""What JAX's loops compute, in Python."""

from typing import Any

import numpy as np


def horner(x: Any, coefficients: Any, start: int, stop: int) -> Any:
    total = np.zeros_like(x)
    for i in range(start, stop):
        total = total * x + coefficients[i]
    return total


def halvings(x: Any) -> tuple[Any, int]:
    """Halves all of `x` until none of it is above 1."""
    count = 0
    while (x > 1).any():
        x, count = x // 2, count + 1
    return x, count


def euclid(a: Any, b: Any) -> tuple[Any, Any]:
    """The greatest common divisors, and the number of steps that each took."""
    steps = np.zeros(a.shape, np.int32)
    while (going := b != 0).any():
        a, b, steps = np.where(going, b, a), np.where(going, a % np.where(going, b, 1), b), steps + going
    return a, steps


def scan(total: Any, xs: Any, reverse: bool) -> tuple[Any, Any]:
    """Each step gives out the carry that it got, and carries its own input less that."""
    seen = [xs[:0]]
    for x in xs[::-1] if reverse else xs:
        seen.append(total[None])
        total = x - total
    return total, np.concatenate(seen[::-1] if reverse else seen)
