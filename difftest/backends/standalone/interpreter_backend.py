"""Decides which modules StableHLO's reference interpreter is given. It takes microseconds for each element."""

from __future__ import annotations

import math
from typing import Any

from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from .errors import KernelError
from .interpreter import InterpretedModule

MOST_STEPS = 500_000
"""The most work for one case, in results of an elementwise op."""
_TURNS_OF_A_LOOP = 30
_STEPS_OF_A_CALL = 5
"""The work of calling a reduction's or a sort's body once, besides that of its ops."""


class InterpreterBackend:
    device = "cpu"
    unsupported = ("(?i)unsupported|not (yet )?(implemented|supported)",)

    def __init__(self) -> None:
        self.version = stablehlo.get_current_version()

    def compile(self, module: Any) -> InterpretedModule:
        interpreted = InterpretedModule(module)
        functions = ir.SymbolTable(interpreted.module.operation)
        if _steps(functions["main"], functions) > MOST_STEPS:
            raise KernelError("skipped", "it is too large for the interpreter")
        return interpreted


def _steps(op: Any, functions: Any) -> float:
    """Estimates the work of an op, with the ops within it."""
    name = op.operation.name.partition(".")[2]
    within = sum(_steps(inner, functions) for region in op.regions for block in region for inner in block)
    callee = {"call": "callee", "composite": "decomposition"}.get(name)
    if callee or name in ("func", "while", "case", "if"):
        called = _steps(functions[op.attributes[callee].value], functions) if callee else within
        return called * (_TURNS_OF_A_LOOP if name == "while" else 1)
    sizes = [math.prod(getattr(value.type, "shape", ())) for value in (*op.operands, *op.results)] or [1]
    if name in ("dot_general", "convolution"):
        return math.sqrt(math.prod(sizes)) * (10 if name == "convolution" else 1)
    turns = max(sizes)
    if name in ("reduce_window", "select_and_scatter"):
        turns *= math.prod(op.attributes["window_dimensions"])
    if name == "sort":
        turns *= math.log2(turns + 2)
    return turns * (_STEPS_OF_A_CALL + within if op.regions else 1)
