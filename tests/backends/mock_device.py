"""Stands in for an accelerator. It is run in place of Python, and MOCK says which of their ways it has."""

import fcntl
import os
import runpy
import sys

import jax
import numpy as np
from jax import lax
from jax.interpreters import mlir

MOCK = os.environ["MOCK"]
real_device_put = jax.device_put
is_broken = False


def exclusive():
    """A TPU serves one process."""
    lock = os.open(os.environ["LOCK"], os.O_CREAT | os.O_RDWR)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("ABORTED: The TPU is already in use by another process")


def sticky():
    """After an error in CUDA, every call fails until the process ends."""

    def fault(*_, **__):
        global is_broken
        is_broken = True
        raise RuntimeError("INTERNAL: CUDA_ERROR_ILLEGAL_ADDRESS")

    mlir.register_lowering(lax.sin_p, fault, platform="cpu")
    jax.device_put = lambda *args, **options: (fault if is_broken else real_device_put)(*args, **options)


def own_words():
    def in_the_error(*_, **__):
        raise RuntimeError("INTERNAL: sine is beyond this chip")

    def on_stderr(*_, **__):
        print("E0101 lowering.cc:12] cosine is beyond this chip", file=sys.stderr, flush=True)
        raise RuntimeError("INTERNAL: compilation failed")

    mlir.register_lowering(lax.sin_p, in_the_error, platform="cpu")
    mlir.register_lowering(lax.cos_p, on_stderr, platform="cpu")


def emulated_float64():
    """A TPU keeps a float64 as two float32 values, which have fewer bits."""

    def device_put(array, *args, **options):
        if isinstance(array, np.ndarray) and array.dtype == np.float64:
            high = array.astype(np.float32)
            array = high.astype(np.float64) + (array - high).astype(np.float32)
        return real_device_put(array, *args, **options)

    jax.device_put = device_put


def no_donation():
    real_jit = jax.jit
    jax.jit = lambda function, donate_argnums=None, **options: real_jit(function, **options)


globals()[MOCK]()
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
