"""Properties of XLA's own generators, whose values differ between backends."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

SIGMAS = 8


def looks_random(state: Any, n: int, dtype: Any, algorithm: str) -> Any:
    """For each bit, whether it is balanced. Last, whether the next state gives other values."""
    chosen = getattr(lax.RandomAlgorithm, algorithm)
    state, first = lax.rng_bit_generator(state, (n,), dtype, chosen)  # type: ignore[no-untyped-call]
    _, second = lax.rng_bit_generator(state, (n,), dtype, chosen)  # type: ignore[no-untyped-call]
    places = np.arange(8 * dtype.itemsize, dtype=dtype)
    ones = (first[:, None] >> places & 1).astype(np.float32).sum(0)
    return jnp.append(jnp.abs(ones - n / 2) < SIGMAS * n**0.5 / 2, (first == second).sum() < n / 10)


def looks_uniform(top: Any, n: int) -> Any:
    """Whether the values keep to each end of the range, and whether their mean is in the middle."""
    values = lax.rng_uniform(jnp.zeros_like(top), top, (n,))  # type: ignore[no-untyped-call]
    middle = (top - 1 if top.dtype.kind in "iu" else top) / 2
    centred = jnp.abs(values.mean() - middle) < SIGMAS / (12 * n) ** 0.5 * top
    return jnp.stack([values.min() >= 0, values.max() < top, centred])
