"""The models that the benchmark traces. Each function is one that `difftest trace` can name."""

import importlib
import sys
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples" / "models"))


def gpt2() -> Any:
    return importlib.import_module("gpt2").distilgpt2()


def small_gpt2() -> Any:
    """Its widest layers are over 2,000 wide, as a real model's are."""
    return importlib.import_module("gpt2").small(layers=1, width=512)


def resnet() -> Any:
    return importlib.import_module("resnet").resnet18()


def training() -> Any:
    return importlib.import_module("training").step()


def recurrent() -> Any:
    """A gated recurrent layer, under scan."""

    def states(weights: Any, inputs: Any) -> Any:
        def cell(state: Any, x: Any) -> Any:
            gate = jax.nn.sigmoid(x @ weights[0] + state @ weights[1])
            proposal = jnp.tanh(x @ weights[2] + state @ weights[3])
            return (gate * state + (1 - gate) * proposal,) * 2

        return jax.lax.scan(cell, jnp.zeros_like(inputs[0]), inputs)[1]

    rng = np.random.default_rng(0)
    return states, (list(rng.standard_normal((4, 32, 32), np.float32) / 6), rng.standard_normal((12, 32), np.float32))


def long_loop() -> Any:
    """100,000 turns of four ops on four floats."""

    def turns(x: Any) -> Any:
        return jax.lax.fori_loop(0, 100_000, lambda _, y: jnp.sin(y) * x + 0.1 * y, x)

    return turns, [np.linspace(0.8, 1.4, 4, dtype=np.float32)]


def shallow() -> Any:
    """distilgpt2's layers with random weights and a small vocabulary, so that the weights grow with the depth."""
    return importlib.import_module("gpt2").small(layers=6, width=768)


def ten_times_as_deep() -> Any:
    return importlib.import_module("gpt2").small(layers=60, width=768)
