"""Polynomials, with the coefficient of the highest power first."""

from typing import Any

import numpy as np


def from_roots(roots: Any) -> Any:
    product = np.ones_like(roots, shape=1)
    for root in roots:
        product = np.pad(product, (0, 1)) - root * np.pad(product, (1, 0))
    return product


def divided(u: Any, v: Any) -> tuple[Any, Any]:
    """The quotient, and the remainder at the length of u."""
    quotient = []
    for start in range(len(u) - len(v) + 1):
        quotient.append(u[start] / v[0])
        u = u - np.pad(quotient[-1] * v, (start, len(u) - len(v) - start))
    return np.stack(quotient), u


def powers(x: Any, count: int) -> Any:
    """The increasing powers of each x, from the power 0."""
    return np.stack([np.ones_like(x), *(x**power for power in range(1, count))], -1)[:, :count]


def fitted(x: Any, y: Any, degree: int, weights: Any) -> Any:
    design = powers(x, degree + 1)[:, ::-1] * weights[:, None]
    return np.linalg.solve(design.T @ design, design.T @ (y * weights))
