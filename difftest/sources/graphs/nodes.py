"""Writes both sides of one step of a graph, and evaluates the NumPy side to learn its shape and dtype."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.ir.program import Program
from difftest.sources.graphs import spec_writer
from difftest.sources.graphs.graph import PREDICATE, GraphStep, Node
from difftest.sources.graphs.shape_fit import MisfitError
from difftest.spec import scope
from difftest.spec.substitution import literal, substituted


class NodeWriter:
    def __init__(self, step: GraphStep, program: Program, values: Mapping[str, Array]) -> None:
        """`program` is the step's, and fits its arguments, which are among `values`."""
        self.step = replace(step, choices=program.dims | program.attrs)
        self.program = program
        self.spec = spec = program.spec
        self.values = values
        self.libraries = scope.libraries(spec, spec.impl.numpy) | scope.libraries(spec, spec.output.undefined or "np")
        self.libraries |= scope.libraries(
            spec.model_copy(update={"imports": (spec_writer.HELPER,)}), spec_writer.HELPER
        )

    def node(self, graph_dtype: str) -> tuple[Node, Array]:
        """With its values. Raises MisfitError, or whatever the reference does."""
        step, spec, faults = self.step, self.spec, tuple(self._faults())
        if any(map(self._value_of, faults)):
            raise MisfitError
        first = next(iter(spec.inputs))
        carried = {first: "carry"} if step.within == "loop" else {}
        numpy, jax = (self._rewritten(text, **carried) for text in (spec.impl.numpy, spec.impl.jax))
        values, pick = self._value_of(self._rewritten(spec.impl.numpy) if carried else numpy), 0
        if isinstance(values, tuple | list):
            pick = step.pick % len(values)
            values, numpy, jax = values[pick], f"({numpy})[{pick}]", f"({jax})[{pick}]"
        # A Python number has no dtype, and the oracle couldn't follow it.
        if not isinstance(values, np.ndarray | np.generic):
            raise MisfitError
        dtype, is_sure = _result_dtype(self.program, pick, np.asarray(values))
        wide = dtypes.like(dtype, dtypes.FLOAT64) if dtypes.is_inexact(dtype) else dtype
        numpy = numpy if values.dtype == wide else f"({numpy}).astype({wide.name!r})"
        jax = jax if is_sure else f"({jax}).astype({dtype.name!r})"
        if step.within:
            start = self.program.operands[first]
            if carried and (faults or (values.shape, dtype) != (self.values[step.arguments[first]].shape, start.dtype)):
                raise MisfitError
            numpy, jax = _WRAPPERS[step.within](numpy, jax, step.arguments[first], step.arguments.get(PREDICATE, ""))
            values = self._value_of(numpy)
        values = numbers.cast(values, wide)
        if dtypes.is_inexact(wide) and self.libraries[spec_writer.HELPER].strays(
            values, *spec_writer.magnitudes(graph_dtype)
        ):
            raise MisfitError
        modules = tuple(
            module for module in spec.imports if any(f"{module}." in text for text in (numpy, jax, *faults))
        )
        about = dtype.name, values.shape, numpy, jax, faults, modules, spec.output.accumulator == "dtype"
        return Node(replace(step, pick=pick), *about), values

    def _value_of(self, text: str) -> Any:
        return eval(scope.compiled(text), {**self.libraries, **self.values})

    def _rewritten(self, text: str, **others: str) -> str:
        return substituted(text, {**self.step.arguments, **others}, self.program.statics, self.libraries)

    def _faults(self) -> Iterator[str]:
        for name, entry in self.spec.inputs.items():
            if entry.min is not None or entry.max is not None:
                given = [-math.inf if entry.min is None else entry.min, math.inf if entry.max is None else entry.max]
                ends = ", ".join(self._rewritten(item) if isinstance(item, str) else literal(item) for item in given)
                for part in [".real", ".imag"] if dtypes.is_complex(self.program.operands[name].dtype) else [""]:
                    yield f"{spec_writer.HELPER}.outside({self.step.arguments[name]}{part}, {ends})"
        if self.spec.output.undefined and (mask := self._rewritten(self.spec.output.undefined)) != "False":
            yield f"np.any({mask})"


def _result_dtype(program: Program, pick: int, values: Array) -> tuple[dtypes.DType, bool]:
    """With whether the spec says so. If it doesn't, the result is converted to it."""
    if (declared := program.output_dtype(pick)) is not None:
        return declared, True
    if not dtypes.is_inexact(values.dtype):
        is_kept = values.dtype == program.dtype
        return (values.dtype if is_kept or values.dtype.kind == "b" else np.dtype(np.int32)), False
    if not dtypes.is_inexact(program.dtype):
        return dtypes.like(values.dtype, dtypes.FLOAT32), False
    return dtypes.like(values.dtype, dtypes.real_of(program.dtype)), True


def _in_a_cond(numpy: str, jax: str, start: str, predicate: str) -> tuple[str, str]:
    """The other branch does the same and then reverses it, so that either is informative."""
    return (
        f"({numpy}) if {predicate} else np.flip({numpy})",
        f"lax.cond({predicate}, lambda: {jax}, lambda: jnp.flip({jax}))",
    )


def _in_a_loop(numpy: str, jax: str, start: str, predicate: str) -> tuple[str, str]:
    return (
        f"(lambda body: body(body({start})))(lambda carry: {numpy})",
        f"lax.fori_loop(0, 2, lambda _, carry: {jax}, {start})",
    )


_WRAPPERS = {"cond": _in_a_cond, "loop": _in_a_loop}
