"""A program's NumPy side, ready to be called on any inputs."""

import ast
from collections.abc import Mapping
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.generate.program import Program
from difftest.reference.tracing import Trace
from difftest.spec import expressions, scope

Outputs = tuple[Array, ...]

_WATCH = "__watch__"


class _WatchCalls(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        node.func = ast.Call(ast.Name(_WATCH, ast.Load()), [node.func], [])
        return node


@lru_cache(maxsize=1024)
def _compiled(text: str, *, watched: bool) -> CodeType:
    tree = expressions.parse(text)
    return compile(ast.fix_missing_locations(_WatchCalls().visit(tree) if watched else tree), "<spec>", "eval")


def as_outputs(result: Any) -> Outputs:
    if isinstance(result, tuple | list):
        return tuple(array for item in result for array in as_outputs(item))
    array = np.asarray(result)
    if not dtypes.is_numeric(array.dtype):
        raise TypeError(f"it gave {type(result).__name__}, not a numeric array or a tuple of them")
    return (array,)


def widened(values: Array, wide: DType | None) -> Array:
    """Always a copy, since a reference may write to its inputs."""
    is_widened = wide is not None and dtypes.is_inexact(values.dtype)
    return numbers.cast(values, dtypes.like(values.dtype, wide) if wide is not None and is_widened else values.dtype)


class Formula:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.spec = spec = program.spec
        self.libraries: dict[str, Any] = {}
        for text in (spec.impl.numpy, spec.output.compare):
            self.libraries |= scope.libraries(spec, text) if text else {}
        self.used_inputs = [name for name in spec.inputs if name in expressions.free_names(spec.impl.numpy)]

    def _evaluate(self, text: str, names: Mapping[str, Any], trace: Trace | None) -> Any:
        known = self.libraries | self.program.statics | dict(names) | ({_WATCH: trace.watch} if trace else {})
        with scope.quietly():
            return eval(_compiled(text, watched=trace is not None), known)

    def raw(self, inputs: Mapping[str, Any], trace: Trace | None = None) -> Any:
        """The result before `output.compare`."""
        return self._evaluate(self.spec.impl.numpy, inputs, trace)

    def comparable(self, out: Any, inputs: Mapping[str, Any], trace: Trace | None = None) -> Outputs:
        """Either side's result, reduced to what is unique about it."""
        compare = self.spec.output.compare
        return as_outputs(self._evaluate(compare, {**inputs, "out": out}, trace) if compare else out)

    def __call__(self, inputs: Mapping[str, Any], trace: Trace | None = None) -> Outputs:
        return self.comparable(self.raw(inputs, trace), inputs, trace)

    @cached_property
    def is_elementwise(self) -> bool:
        """Whether each output element depends only on the input elements in its place.

        A spec doesn't say, so this tries: a few elements on their own must give what they gave within an array.
        """
        about_axes = {name for name, attr in self.spec.attrs.items() if attr.axis or attr.per}
        named = expressions.free_names(self.spec.impl.numpy)
        if not self.used_inputs or named & {*self.program.dims, *about_axes}:
            return False
        rng = np.random.default_rng(0)
        try:
            return all(self._acts_by_element(rng, low, high) for low, high in [(0.1, 0.9), (1, 9), (-4, 4)])
        except Exception:
            return False

    def _acts_by_element(self, rng: np.random.Generator, low: float, high: float) -> bool:
        inputs = {}
        for name, operand in self.program.operands.items():
            values = rng.uniform(low, high, (3, 4))
            if dtypes.is_inexact(operand.dtype):
                inputs[name] = numbers.join(values, values[::-1]) if operand.dtype.kind == "c" else values
            else:
                inputs[name] = (rng.integers(0, 2 if operand.dtype.kind == "b" else 7, (3, 4))).astype(operand.dtype)
        whole = self({name: values.copy() for name, values in inputs.items()})
        for index in (0, 5, 6, 11):
            alone = self({name: values.ravel()[[index]] for name, values in inputs.items()})
            for array, element in zip(whole, alone, strict=True):
                if (array.shape, element.shape) != ((3, 4), (1,)):
                    return False
                if not np.allclose(array.flat[index], element, rtol=1e-9, atol=0, equal_nan=True):
                    return False
        return True
