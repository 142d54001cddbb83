"""Evaluates a graph with NumPy, node by node."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.program.modes.base import Inputs, Meaning, Watch
from difftest.program.program import PREDICATE, Constant, Node, Program
from difftest.spec import scope
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import literal

HELPER = "graphs"
"""The catalog's module that the tests of `faults` and `range_fault` call."""

_KEEP_SPECIAL_VALUES = """
    abs argmax argmin broadcast_in_dim clamp concatenate cummax cummin dynamic_index dynamic_slice dynamic_update_slice
    equal gather_windows greater greater_equal is_finite is_inf is_nan less less_equal max_pool maximum minimum neg
    not_equal pad reduce_max reduce_min reduce_window_max reduce_window_min relu reshape reverse roll select slice sort
    squeeze stack take tile transpose
"""
KEEP_SPECIAL_VALUES = frozenset(_KEEP_SPECIAL_VALUES.split())
"""The ops of a graph that may be given NaN and infinities. They only move, choose or compare values.

Arithmetic may not, since a compiler reorders it, and that changes where such values arise.
"""

_libraries: dict[object, dict[str, Any]] = {}


def wide(dtype: DType) -> DType:
    """Returns the dtype in which the reference holds a node's value."""
    return dtypes.like(dtype, dtypes.FLOAT64) if dtypes.is_inexact(dtype) else dtype


def constant_values(constant: Constant) -> Array:
    return np.resize(np.array(constant.values, wide(constant.dtype)), constant.shape)


def faults(spec: OpSpec) -> Iterator[str]:
    """Yields expressions in the names of an op's spec, which are true where the op can't be judged in a graph."""
    if spec.op not in KEEP_SPECIAL_VALUES:
        yield f"{HELPER}.has_special_values({', '.join(spec.inputs)})"
    yield from domain_faults(spec)


def domain_faults(spec: OpSpec) -> Iterator[str]:
    """Yields those of the `faults` that the spec itself states."""
    for name, entry in spec.inputs.items():
        if entry.min is not None or entry.max is not None:
            ends = [-math.inf if entry.min is None else entry.min, math.inf if entry.max is None else entry.max]
            low, high = (f"({end})" if isinstance(end, str) else literal(end) for end in ends)
            yield f"{HELPER}.outside({name}, {low}, {high})"
    if spec.output.undefined:
        yield f"np.any(({spec.output.undefined}))"


def range_fault(op: str, value: str, dtype: DType) -> str:
    """Returns an expression that is true if a product of two floats like `value` might overflow or underflow."""
    precision = dtypes.precision(dtype if dtypes.is_inexact(dtype) else dtypes.FLOAT32)
    least, most = (precision.smallest_subnormal**2, precision.max / 8) if precision.is_cramped else (1e-18, 1e12)
    value = f"{HELPER}.finite({value})" if op in KEEP_SPECIAL_VALUES else value
    return f"{HELPER}.strays({value}, {least:.3g}, {most:.3g})"


def libraries_of(spec: OpSpec) -> dict[str, Any]:
    """Returns the modules that an op's NumPy side and its faults name."""
    texts = spec.impl.numpy, *faults(spec)
    if (key := (texts, spec.imports, spec.search_path)) not in _libraries:
        named = [scope.libraries(spec, text) for text in texts]
        helper = scope.libraries(spec.model_copy(update={"imports": (HELPER,)}), HELPER)
        _libraries[key] = {name: module for libraries in (*named, helper) for name, module in libraries.items()}
    return _libraries[key]


class NodeReference:
    """The NumPy side of one node. Each method takes the values of the graph so far, by name."""

    def __init__(self, spec: OpSpec, node: Node) -> None:
        self.spec = spec
        self.node = node
        self.scope = libraries_of(spec) | node.statics

    def _arguments(self, values: Inputs) -> dict[str, Any]:
        return {parameter: values[name] for parameter, name in self.node.arguments.items()}

    def _evaluate(self, text: str, arguments: Inputs, watch: Watch = None) -> Any:
        return eval(scope.compiled(text, watched=watch is not None), {**self.scope, **arguments, scope.WATCH: watch})

    def is_defined(self, values: Inputs) -> bool:
        return not any(self._evaluate(fault, self._arguments(values)) for fault in faults(self.spec))

    def is_in_range(self, result: Array, graph_dtype: DType) -> bool:
        is_float = dtypes.is_inexact(np.asarray(result).dtype)
        return not (is_float and self._evaluate(range_fault(self.spec.op, "out", graph_dtype), {"out": result}))

    def outputs(self, values: Inputs) -> Any:
        """Returns all that the op gives, before one output is picked and converted."""
        return self._evaluate(self.spec.impl.numpy, self._arguments(values))

    def result(self, values: Inputs, watch: Watch = None) -> Any:
        node, result, arguments = self.node, self.node.result, self._arguments(values)
        assert result
        for _ in range(2 if node.within == "loop" else 1):
            out = self._evaluate(self.spec.impl.numpy, arguments, watch)
            out = out if result.pick is None else out[result.pick]
            out = out.astype(wide(result.dtype)) if result.casts_reference else out
            arguments[next(iter(self.spec.inputs))] = out
        return np.flip(out) if node.within == "cond" and not arguments[PREDICATE] else out


class GraphReference:
    """The NumPy side of a whole graph."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.nodes = {name: NodeReference(program.specs[node.op], node) for name, node in program.nodes.items()}

    def _leaves(self, inputs: Inputs) -> dict[str, Any]:
        return {**inputs, **{name: constant_values(constant) for name, constant in self.program.constants.items()}}

    def values(self, inputs: Inputs, watch: Watch = None) -> dict[str, Any]:
        """Returns the value of every operand, constant and node."""
        values = self._leaves(inputs)
        with scope.limited(self.program.spec):
            for name, node in self.nodes.items():
                values[name] = node.result(values, watch)
        return values

    def is_defined(self, inputs: Mapping[str, Array]) -> bool:
        """Whether every node is defined and in range on these inputs. Raises SpecError.

        It stops at the first fault, so that no op is given what it is not defined on.
        """
        spec = self.program.spec
        values = self._leaves({name: numbers.widened(array, dtypes.FLOAT64) for name, array in inputs.items()})
        with scope.blamed_on(spec, ("output", "undefined")), scope.quietly(), scope.limited(spec):
            for name, node in self.nodes.items():
                if not node.is_defined(values):
                    return False
                values[name] = node.result(values)
                if not node.is_in_range(values[name], self.program.dtype):
                    return False
        return True

    def meaning(self) -> Meaning:
        def outputs(inputs: Inputs, watch: Watch) -> Any:
            return tuple(map(self.values(inputs, watch).__getitem__, self.program.outputs))

        return Meaning(self.program.used_inputs, outputs, None, lambda inputs: not self.is_defined(inputs), None)
