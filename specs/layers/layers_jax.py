"""The network layers that JAX leaves to its libraries."""

from typing import Any

import jax
import jax.numpy as jnp


def standardized(x: Any, axis: Any, eps: float) -> Any:
    return (x - x.mean(axis, keepdims=True)) * jax.lax.rsqrt(x.var(axis, keepdims=True) + eps)


def rotary(x: Any, angles: Any) -> Any:
    first, second = jnp.split(x, 2, -1)
    doubled = jnp.concatenate([angles, angles], -1)
    return x * jnp.cos(doubled) + jnp.concatenate([-second, first], -1) * jnp.sin(doubled)


def lstm_cell(x: Any, h: Any, c: Any, w: Any) -> tuple[Any, Any]:
    gates = jnp.matmul(jnp.concatenate([x, h], -1), w, precision="highest")
    write, forget, candidate, read = jnp.split(gates, 4, -1)
    c = jax.nn.sigmoid(forget) * c + jax.nn.sigmoid(write) * jnp.tanh(candidate)
    return jax.nn.sigmoid(read) * jnp.tanh(c), c
