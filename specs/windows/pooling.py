"""Pools in JAX, over arrays laid out as batch, spatial axes, channels."""

from typing import Any

import jax.numpy as jnp
from jax import lax


def max_pool(x: Any, window: tuple[int, ...], stride: tuple[int, ...], padding: str) -> Any:
    return lax.reduce_window(x, -jnp.inf, lax.max, (1, *window, 1), (1, *stride, 1), padding)


def avg_pool(x: Any, window: tuple[int, ...], stride: tuple[int, ...], padding: str) -> Any:
    """16-bit values are added in float32, as jnp.mean and TensorFlow's pool do."""

    def sums(values: Any) -> Any:
        return lax.reduce_window(values, 0.0, lax.add, (1, *window, 1), (1, *stride, 1), padding)

    wide = x.astype(jnp.promote_types(x.dtype, jnp.float32))
    return (sums(wide) / sums(jnp.ones((1, *x.shape[1:-1], 1), wide.dtype))).astype(x.dtype)
