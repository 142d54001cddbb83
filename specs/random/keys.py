"""Typed keys from their two words."""

from typing import Any

import jax

# The default since JAX 0.5, and the layout of bits that the references follow.
jax.config.update("jax_threefry_partitionable", True)  # type: ignore[no-untyped-call]


def wrap(words: Any) -> Any:
    return jax.random.wrap_key_data(words, impl="threefry2x32")
