"""Watches what JAX compiles in this process, and what it first calls each executable with."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Sequence
from typing import Any


def watch(on_module: Callable[[str, Callable[[], str]], Any], on_inputs: Callable[[Any, Sequence[Any]], None]) -> None:
    """`on_module` is given a module's name and a way to its text. What it returns goes to `on_inputs`, if not None."""
    compiler: Any = importlib.import_module("jax._src.compiler")
    runner: Any = importlib.import_module("jax._src.interpreters.pxla").ExecuteReplicated
    compile_, call, uncalled = compiler.compile_or_get_cached, runner.__call__, {}

    def compiled(backend: Any, module: Any, *arguments: Any, **keywords: Any) -> Any:
        # This comes first, since a module that crashes the compiler is the one that matters most.
        kept = on_module(
            module.operation.attributes["sym_name"].value, lambda: module.operation.get_asm(enable_debug_info=True)
        )
        executable = compile_(backend, module, *arguments, **keywords)
        uncalled[id(executable)] = kept
        return executable

    def called(self: Any, *arguments: Any) -> Any:
        """Only the first call of an executable is sure to come through Python."""
        if (kept := uncalled.pop(id(self.xla_executable), None)) is None:
            return call(self, *arguments)
        place = self.in_handler

        def placed(*given: Any) -> Any:
            on_inputs(kept, arrays := place(*given))
            return arrays

        self.in_handler = placed
        try:
            return call(self, *arguments)
        finally:
            self.in_handler = place

    compiler.compile_or_get_cached, runner.__call__ = compiled, called
