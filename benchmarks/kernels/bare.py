"""Compiles the kernel and evaluates its reference at several sizes, and prints the time after each."""

import sys
import time
from typing import Any

import jax
import numpy as np

from benchmarks.kernels import flash, flash_np

_SIZES = ((640, 64), (256, 64), (448, 32), (832, 32), (1024, 64))
"""Tokens and head sizes that span the specs' range, the middle one first."""


def _query_gradient(q: Any, k: Any, v: Any, pull: Any) -> Any:
    return jax.vjp(lambda q: flash.attention(q, k, v), q)[1](pull)[0]


def main(*, is_backward: bool) -> None:
    kernel: Any = _query_gradient if is_backward else flash.attention
    reference: Any = flash_np.query_gradient if is_backward else flash_np.attention
    for tokens, size in _SIZES:
        arrays = [np.random.default_rng(0).normal(size=(1, tokens, 2, size))] * (4 if is_backward else 3)
        jax.jit(kernel).lower(*(array.astype(jax.numpy.bfloat16) for array in arrays)).compile()
        reference(*arrays)
        print(time.monotonic())


if __name__ == "__main__":
    main(is_backward="backward" in sys.argv[1])
