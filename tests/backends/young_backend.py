"""Stands in for a backend in bring-up: no float64, no complex types, and half of the primitives.

It is run in place of Python, with the child's file as its first argument.
"""

import os
import runpy
import sys

import jax
import numpy as np
from jax import lax
from jax.interpreters import mlir

KEPT = {"add", "sub", "mul", "neg", "abs", "exp", "max", "convert_element_type", "broadcast_in_dim"}
PRIMITIVES = sorted(
    {primitive for name, primitive in vars(lax).items() if name.endswith("_p")}, key=lambda primitive: primitive.name
)
MISSING = [primitive for primitive in PRIMITIVES if primitive.name not in KEPT][: len(PRIMITIVES) // 2]


def refuse(primitive):
    def rule(*_, **__):
        raise NotImplementedError(f"no lowering for {primitive.name}")

    mlir.register_lowering(primitive, rule, platform="cpu")


def device_put(array, *args, real=jax.device_put, **options):
    if np.asarray(array).dtype.name in ("float64", "complex64", "complex128"):
        raise RuntimeError("INTERNAL: bad element type")
    return real(array, *args, **options)


for primitive in [*MISSING, *(primitive for primitive in PRIMITIVES if primitive.name == os.environ.get("WITHDRAWN"))]:
    refuse(primitive)
if os.environ.get("BUG"):
    mlir.register_lowering(lax.neg_p, mlir.lower_fun(lambda x: lax.full_like(x, 0), False), platform="cpu")
jax.device_put = device_put
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
