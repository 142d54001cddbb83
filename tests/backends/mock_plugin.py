"""A module for the package `jax_plugins`. PLUGIN says how it behaves."""

import fcntl
import os
import sys

import jax
from jax._src import xla_bridge


def initialize():
    globals()[os.environ["PLUGIN"]]()


def unloadable():
    raise OSError("libnpu.so: cannot open shared object file")


def without_a_driver():
    def client():
        raise RuntimeError("the NPU's driver is not running")

    xla_bridge.register_backend_factory("npu", client, priority=500, fail_quietly=True)


def idle():
    """It registers nothing, and has no complaint."""


def tpu():
    """It serves one process, and notes in LOG each that opens it or is refused."""

    def client():
        lock = os.open(os.environ["LOG"], os.O_CREAT | os.O_WRONLY | os.O_APPEND)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.write(lock, b"refused\n")
            raise RuntimeError("ABORTED: The TPU is already in use by another process") from None
        os.write(lock, b"opened\n")
        return xla_bridge.make_cpu_client()

    xla_bridge.register_backend_factory("mock", client, priority=-1, fail_quietly=False)
    if jax.config.jax_platforms != "cpu":
        _name_the_devices("tpu")


def _name_the_devices(platform):
    """Only a backend's own code is told, since JAX has to go on compiling for the CPU."""

    def name(device):
        return platform if sys._getframe(1).f_globals["__name__"].startswith("difftest_standalone") else "cpu"

    jax.Device.platform = property(name)
