"""Finds out whether a backend has an accelerator, and how many workers the accelerator has room for."""

import importlib.metadata
import importlib.util
import os
from collections import Counter
from functools import cache

from difftest.backends import environment
from difftest.backends.child_process import ChildProcess
from difftest.errors import JobError
from difftest.records import JAX, BackendOptions


def is_installed() -> bool:
    """Whether this environment has any of the things through which JAX reaches an accelerator."""
    has_a_path = any(map(os.environ.get, ("PJRT_NAMES_AND_LIBRARY_PATHS", "TPU_LIBRARY_PATH")))
    has_a_package = any(map(importlib.util.find_spec, ("jax_plugins", "libtpu")))
    return has_a_path or has_a_package or bool(importlib.metadata.entry_points(group="jax_plugins"))


def may_be_opened_by(options: BackendOptions) -> bool:
    """Whether a backend may have an accelerator, as far as can be told without starting it."""
    named = (options.device or environment.of_backend(options).get("JAX_PLATFORMS", "")).partition(":")[0]
    if options.kind != JAX or named == "cpu":
        return False
    return bool(named or options.python or options.env) or is_installed()


def _started(options: BackendOptions) -> ChildProcess:
    """Starts a backend's process only to learn about the device, and ends it. Raises JobError."""
    child = ChildProcess(options, 1)
    child.kill()
    return child


def most_workers(options: BackendOptions) -> int | None:
    """Returns the number of workers that the devices have room for, or None if there is no limit. Raises JobError."""
    backends = filter(None, (options, options.against, options.last_good))
    children = [_started(backend) for backend in backends if may_be_opened_by(backend)]
    # A worker has a process for each backend, and two of them may be on one device.
    sharing = Counter(child.info.device for child in children)
    limits = [child.processes // sharing[child.info.device] for child in children if child.processes]
    return max(min(limits), 1) if limits else None


@cache
def demand_the_cpu_by_default() -> None:
    """Raises JobError unless a fresh JAX too starts on the CPU, with nothing amiss.

    JAX says why a plugin failed only as it starts, which in a caller's process may be long past.
    """
    if not (device := _started(BackendOptions()).info.device).startswith("cpu"):
        cause = f"this process's JAX has fallen back to the CPU, though a fresh one starts on {device}."
        raise JobError(f"{cause} To test the CPU, set JAX_PLATFORMS=cpu.")
