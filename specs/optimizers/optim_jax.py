"""Optimizer steps in JAX, as compiled loops."""

from typing import Any

import jax.numpy as jnp
from jax import lax


def adagrad(w: Any, g: Any, a: Any, lr: Any, steps: int) -> Any:
    def step(_: Any, state: Any) -> Any:
        squares = state[1] + jnp.square(g)
        return state[0] - lr * g * lax.rsqrt(squares), squares

    return lax.fori_loop(0, steps, step, (w, a))


def ftrl(
    w: Any,
    g: Any,
    a: Any,
    z: Any,
    lr: Any,
    steps: int,
    l1: float,
    l2: float,
    shrinkage: float,
    power: float = 0.5,
) -> Any:
    def step(_: Any, state: Any) -> Any:
        weight, squares, linear = state
        shrunk = g + 2 * shrinkage * weight
        grown = squares + jnp.square(shrunk)
        linear = linear + shrunk - (grown**power - squares**power) * weight / lr
        return (jnp.clip(linear, -l1, l1) - linear) / (grown**power / lr + 2 * l2), grown, linear

    return lax.fori_loop(0, steps, step, (w, a, z))
