"""Faults to plant in the backend under a model. As a script, it stands in for Python with one of them.

Its arguments are the fault's name, and then those that Python would get.
"""

import runpy
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import jax.numpy as jnp

from benchmarks.mutation.faulty_lowering import break_lowering, primitive_named

ROOT = Path(__file__).resolve().parents[2]


class Fault(NamedTuple):
    model: str
    """The function of benchmarks/tracing/models.py that makes the model."""
    primitive: str
    change: Callable[..., Any]
    """Takes the right result and the operands, and returns the wrong result."""
    line: str
    """Words from the line of the model that the first finding must name."""
    after: str = ""
    """If set, the fault shows only where the op is compiled together with this op of StableHLO before it."""


def _off(out: Any, where: Any = True, by: float = 1e-3) -> Any:
    return jnp.where(where, out * (1 + by), out) if jnp.issubdtype(out.dtype, jnp.floating) else out


def _rounded_to_16_bits(out: Any, *_: Any) -> Any:
    return out.astype("float16").astype(out.dtype)


FAULTS = {
    "tanh, 0.1% off": Fault("gpt2", "tanh", lambda out, x: _off(out), "jax.nn.gelu"),
    "tanh, in a narrow range": Fault("gpt2", "tanh", lambda out, x: _off(out, (x > 0.5) & (x < 0.53)), "jax.nn.gelu"),
    "rsqrt, to 11 bits": Fault("gpt2", "rsqrt", _rounded_to_16_bits, "lax.rsqrt"),
    "exp, NaN far below 0": Fault("gpt2", "exp", lambda out, x: jnp.where(x < -200, jnp.nan, out), "jax.nn.softmax"),
    "matmul, only over 2,000 terms": Fault(
        "gpt2", "dot_general", lambda out, a, b: _off(out, a.shape[-1] > 2000), "x @ p"
    ),
    "matmul, only over 2,000 columns": Fault(
        "gpt2", "dot_general", lambda out, a, b: _off(out, out.shape[-1] > 2000), "x @ p"
    ),
    "gather, rows swapped": Fault("gpt2", "gather", lambda out, *_: out[::-1], "[tokens]"),
    "logistic, inside scan": Fault("recurrent", "logistic", lambda out, x: _off(out), "jax.nn.sigmoid"),
    "exp after subtract": Fault(
        "gpt2", "exp", lambda out, x: _off(out, x < -0.5, by=1e-2), "jax.nn.softmax", after="subtract"
    ),
    "tanh after add, inside scan": Fault("recurrent", "tanh", lambda out, x: _off(out), "jnp.tanh", after="add"),
    "convolution, only 1 by 1": Fault(
        "resnet", "conv_general_dilated", lambda out, x, w: _off(out, w.shape[-1] == 1), "conv_general_dilated"
    ),
    "max pool, last column": Fault(
        "resnet", "reduce_window_max", lambda out, x: out.at[..., -1].set(0), "reduce_window"
    ),
    "sqrt in Adam, 0 for tiny values": Fault("training", "sqrt", lambda out, x: out * (x > 1e-12), "optimizer.update"),
}


def python_with(fault: str, folder: Path) -> Path:
    """Writes a script that `--python` can name."""
    script = folder / "faulty-python"
    command = shlex.join(["env", f"PYTHONPATH={ROOT}", sys.executable, __file__, fault])
    script.write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
    script.chmod(0o755)
    return script


if __name__ == "__main__":
    planted = FAULTS[sys.argv[1]]
    break_lowering(primitive_named(planted.primitive), planted.change, planted.after)
    del sys.argv[:2]
    runpy.run_path(sys.argv[0], run_name="__main__")
