"""Loads a backend of any kind but `jax`. Such a backend is handed StableHLO and arrays."""

from __future__ import annotations

import importlib
import importlib.metadata
import os
import platform
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from .errors import KernelError

GROUP = "difftest.backends"
BUILT_IN = {"iree": ("iree", "IreeBackend"), "interpreter": ("interpreter_backend", "InterpreterBackend")}
MODES = ("jit", "const", "vmap", "grad", "hessian")
"""The modes that a module can express. The others are ways of calling JAX."""


def installed_kinds() -> list[str]:
    return sorted({*BUILT_IN, *importlib.metadata.entry_points(group=GROUP).names})


def _class_of(kind: str) -> Any:
    if kind in BUILT_IN:
        module, name = BUILT_IN[kind]
        return getattr(importlib.import_module(f".{module}", __package__), name)
    if kind not in installed_kinds():
        raise KernelError("error", f"its Python has no entry point {kind!r} in the group {GROUP}.")
    return importlib.metadata.entry_points(group=GROUP)[kind].load()


class PluginBackend:
    processes = None

    def __init__(self, settings: dict[str, Any]) -> None:
        importlib.import_module("ml_dtypes")  # It gives NumPy the names bfloat16 and float8.
        self.plugin = plugin = _class_of(settings["kind"])(**settings["settings"])
        self.modes = [mode for mode in getattr(plugin, "modes", MODES) if mode in MODES]
        self.unsupported = list(getattr(plugin, "unsupported", ()))
        self.info = {
            "kind": settings["kind"],
            "version": str(plugin.version),
            "numpy": np.__version__,
            "python": platform.python_version(),
            "platform": f"{platform.system()} {platform.machine()}",
            "device": str(getattr(plugin, "device", "cpu")),
            "xla_flags": "",
            "variables": dict(os.environ),
        }

    def compile(self, module: dict[str, Any]) -> _Executable:
        types = {
            side: [SimpleNamespace(dtype=np.dtype(dtype), shape=tuple(shape)) for dtype, shape in module[side]]
            for side in ("inputs", "outputs")
        }
        return _Executable(self.plugin.compile(SimpleNamespace(text=module["text"], **types)), module["arguments"])

    def tidy(self, compiles: int) -> None:
        """Does nothing, since a plugin has no cache that difftest knows of."""


class _Executable:
    def __init__(self, compiled: Any, arguments: Sequence[int]) -> None:
        self.compiled = compiled
        self.arguments = arguments

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        # The outputs wait for those of the next cases, and the plugin may use its buffers again.
        return [np.array(output) for output in self.compiled.run([inputs[index] for index in self.arguments])]
