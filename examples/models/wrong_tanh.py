"""Plants a fault in this process's JAX, shows how little it moves GPT-2's output, and finds it with difftest.

python examples/models/wrong_tanh.py [distilgpt2 | small]
"""

import sys

import gpt2
import jax
import jax.numpy as jnp
import numpy as np
from jax.interpreters import mlir

import difftest


def wrong_tanh(x, accuracy=None):
    """It is 0.1% too large between 0.5 and 0.6."""
    grown = jnp.expm1(2 * jnp.clip(x, -10, 10))
    return grown / (grown + 2) * jnp.where((x > 0.5) & (x < 0.6), 1.001, 1)


model, args = getattr(gpt2, sys.argv[1] if len(sys.argv) > 1 else "distilgpt2")()
right = np.asarray(jax.jit(model)(*args))

mlir.register_lowering(jax.lax.tanh_p, mlir.lower_fun(wrong_tanh, multiple_results=False), platform="cpu")
jax.clear_caches()
wrong = np.asarray(jax.jit(model)(*args))
print(f"The logits have moved by {np.abs(wrong - right).max() / np.abs(right).max():.4%} of the largest.\n")

print(difftest.trace(model, *args))
