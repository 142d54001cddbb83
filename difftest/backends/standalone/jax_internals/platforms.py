"""Starts JAX's platforms, and finds those that failed. JAX itself only logs that, and goes on with the CPU."""

from __future__ import annotations

import contextlib
import importlib.util
import logging
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax
from jax._src import xla_bridge

from . import settings

_BUILT_IN = ("cpu", "cuda", "rocm", "tpu", "proxy")
"""The platforms that some version of JAX tries whether or not they are installed."""
_LOADERS = ("discover_pjrt_plugins", "register_plugin", "_get_pjrt_plugin_names_and_library_paths")
"""The functions of JAX that log a warning only when a plugin is lost."""


class StartError(Exception):
    """A plugin or an accelerator is there, and did not start."""


def devices(platform: str) -> list[Any]:
    """Starts JAX, and returns the devices of a platform or else of the default one. Raises StartError."""
    if platform == "cpu":
        settings.update(settings.ON_CPU)
    with _warnings() as records:
        try:
            found = jax.devices(platform or None)
        except Exception as error:
            raise StartError("\n".join([str(error) or "JAX found no device.", *map(_text, records)])) from None
    is_on_cpu, named = found[0].platform == "cpu", [platform] if platform else settings.platforms_named()
    if named and (named[0] == "cpu" or not is_on_cpu):
        return found
    failures = [_text(record) for record in records if _is_a_failure(record, is_on_cpu=is_on_cpu)]
    failures += _quiet_failures() if is_on_cpu else []
    if failures:
        ways = "--device cpu or JAX_PLATFORMS=cpu" if is_on_cpu else f"--device {found[0].platform}"
        remedy = f"Mend that, or ask for {found[0].platform} with {ways}."
        cause = f"a plugin or an accelerator failed to start, and JAX would have run on {found[0].platform} instead."
        raise StartError("\n".join([f"{cause} {remedy}", *failures]))
    return found


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextlib.contextmanager
def _warnings() -> Iterator[list[logging.LogRecord]]:
    """Collects what JAX and its plugins warn of, whatever level the logs are set to."""
    collector = _Collector()
    with contextlib.ExitStack() as stack:
        for logger in map(logging.getLogger, (xla_bridge.__name__, "jax_plugins")):
            stack.callback(logger.setLevel, logger.level)
            stack.callback(logger.removeHandler, collector)
            logger.setLevel(logging.WARNING)
            logger.addHandler(collector)
        yield collector.records


def _text(record: logging.LogRecord) -> str:
    # JAX leaves out the argument of one of its messages.
    message, error = record.getMessage().replace(" %s ", " "), record.exc_info and record.exc_info[1]
    return f"{message}: {type(error).__name__}: {error}" if error else message


def _is_a_failure(record: logging.LogRecord, *, is_on_cpu: bool) -> bool:
    if record.funcName in _LOADERS:
        return True
    if "NVIDIA GPU may be present" in record.getMessage():
        return is_on_cpu and has_an_nvidia_gpu()
    return is_on_cpu and "is experimental" not in record.getMessage()


def has_an_nvidia_gpu() -> bool:
    """JAX suspects one under any WSL, and where the variable hides them all."""
    return Path("/dev/nvidiactl").exists() and os.environ.get("CUDA_VISIBLE_DEVICES") not in ("", "-1")


def _quiet_failures() -> list[str]:
    """Describes the platforms that are installed, and that JAX passed over without a warning."""
    has_libtpu = bool(importlib.util.find_spec("libtpu") or os.environ.get("TPU_LIBRARY_PATH"))
    return [
        f"{name}: {xla_bridge._backend_errors.get(name, 'it found no device')}"
        for name, registration in xla_bridge._backend_factories.items()
        if name not in xla_bridge._backends
        and (name not in _BUILT_IN or not registration.fail_quietly or (name == "tpu" and has_libtpu))
    ]
