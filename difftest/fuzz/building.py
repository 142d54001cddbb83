"""Puts a graph together node by node, and evaluates each on one set of values as it is added."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.fuzz import writing
from difftest.fuzz.fitting import MisfitError
from difftest.fuzz.graph import PREDICATE, Graph, Leaf, Node, Step
from difftest.fuzz.substituting import literal, substituted
from difftest.generate.domain import Domain, domain_of
from difftest.program import Program
from difftest.spec import scope
from difftest.spec.model import OpSpec

_INTEGERS = ("bool", "int32", "uint32", "int8", "uint8", "int16")


def dtypes_within(dtype: str) -> tuple[str, ...]:
    """A graph is judged in its own dtype, so no float in it may be narrower."""
    own = np.dtype(dtype)
    wider = ["float32"] if dtypes.is_float(own) and own.itemsize < 4 else []
    parts = [dtypes.real_of(own).name] if dtypes.is_complex(own) else []
    return tuple(dict.fromkeys([dtype, *wider, *parts, *_INTEGERS]))


def domain_for(program: Program, name: str, reach: tuple[float, float]) -> Domain:
    """The op's domain for one input, cut down to `reach` unless it is one of indexes. Raises MisfitError."""
    operand = program.operands[name]
    try:
        own = domain_of(program.spec, name, operand, program.statics)
    except SpecError:
        raise MisfitError from None
    is_index = not dtypes.is_inexact(operand.dtype) and None not in (operand.entry.min, operand.entry.max)
    if is_index or own.each_between or operand.dtype.kind == "b":
        return own
    low, high = max(own.low, reach[0]), min(own.high, reach[1])
    if not dtypes.is_inexact(operand.dtype):
        low, high = math.ceil(low), math.floor(high)
    if low > high:
        raise MisfitError
    return Domain(operand.dtype, low, high)


class Builder:
    def __init__(self, dtype: str) -> None:
        self.dtype = dtype
        self.leaves: dict[str, Leaf] = {}
        self.nodes: dict[str, Node] = {}
        self.values: dict[str, Array] = {}
        """Of the leaves and the nodes, with floats in float64."""

    def copy(self) -> "Builder":
        other = Builder(self.dtype)
        other.leaves, other.nodes, other.values = dict(self.leaves), dict(self.nodes), dict(self.values)
        return other

    def dtype_of(self, name: str) -> str:
        return (self.nodes.get(name) or self.leaves[name]).dtype

    def inputs(self) -> dict[str, Array]:
        leaves = {name: leaf for name, leaf in self.leaves.items() if leaf.constant is None}
        return {name: numbers.cast(self.values[name], np.dtype(leaf.dtype)) for name, leaf in leaves.items()}

    def graph(self, outputs: Iterable[str]) -> Graph:
        return Graph(self.dtype, dict(self.leaves), dict(self.nodes), tuple(outputs))

    def add_leaf(self, domain: Domain, reach: tuple[float, float], values: Array, *, is_constant: bool) -> str:
        values = domain.clip(values)
        count = sum((leaf.constant is not None) == is_constant for leaf in self.leaves.values())
        name = f"{'c' if is_constant else 'x'}{count}"
        low, high = domain.each_between or (domain.low, domain.high)
        self.leaves[name] = Leaf(domain.dtype.name, values.shape, reach, low, high, values if is_constant else None)
        self._keep(name, numbers.widened(values, dtypes.FLOAT64))
        return name

    def add_node(self, step: Step, program: Program) -> str:
        """`program` is the step's, and fits its arguments. Raises MisfitError."""
        try:
            with scope.quietly():
                node, values = self._node(replace(step, choices=program.dims | program.attrs), program)
        except Exception as error:  # A reference need not take what its spec would never draw.
            raise MisfitError from error
        name = f"t{len(self.nodes)}"
        self.nodes[name] = node
        self._keep(name, values)
        return name

    def _keep(self, name: str, values: Array) -> None:
        # A reference that wrote to its argument would change it for the other nodes too.
        self.values[name] = values = np.array(values)
        values.flags.writeable = False

    def _node(self, step: Step, program: Program) -> tuple[Node, Array]:
        spec = program.spec
        known = scope.libraries(spec, spec.impl.numpy) | scope.libraries(spec, spec.output.undefined or "np")
        known |= scope.libraries(spec.model_copy(update={"imports": (writing.HELPER,)}), writing.HELPER)

        def value_of(text: str) -> Any:
            return eval(scope.compiled(text), known | self.values)

        def rewritten(text: str, **others: str) -> str:
            return substituted(text, {**step.arguments, **others}, program.statics, known)

        faults = tuple(self._faults(spec, step, rewritten))
        if any(map(value_of, faults)):
            raise MisfitError
        first = next(iter(spec.inputs))
        carried = {first: "carry"} if step.within == "loop" else {}
        numpy, jax = (rewritten(text, **carried) for text in (spec.impl.numpy, spec.impl.jax))
        result = value_of(rewritten(spec.impl.numpy) if carried else numpy)
        is_tuple = isinstance(result, tuple | list)
        pick = step.pick % len(result) if is_tuple else 0
        # A Python number has no dtype, and the oracle couldn't follow it.
        if not isinstance(chosen := result[pick] if is_tuple else result, np.ndarray | np.generic):
            raise MisfitError
        values = np.asarray(chosen)
        dtype, is_sure = _result_dtype(program, pick, values)
        wide = dtypes.like(dtype, dtypes.FLOAT64) if dtypes.is_inexact(dtype) else dtype
        numpy, jax = (f"({text})[{pick}]" if is_tuple else text for text in (numpy, jax))
        numpy = numpy if values.dtype == wide else f"({numpy}).astype({wide.name!r})"
        jax = jax if is_sure else f"({jax}).astype({dtype.name!r})"
        if step.within:
            start = step.arguments[first]
            is_closed = (values.shape, dtype.name) == (self.values[start].shape, self.dtype_of(start)) and not faults
            if step.within == "loop" and not is_closed:
                raise MisfitError
            numpy, jax = _WRAPPERS[step.within](numpy, jax, start, step.arguments.get(PREDICATE, ""))
        values = np.asarray(value_of(numpy)) if step.within else numbers.cast(values, wide)
        strays = dtypes.is_inexact(wide) and known[writing.HELPER].strays(values, *writing.magnitudes(self.dtype))
        if strays or not values.size or dtype.name not in dtypes_within(self.dtype):
            raise MisfitError
        modules = [own for own in spec.imports if any(f"{own}." in text for text in (numpy, jax, *faults))]
        return Node(replace(step, pick=pick), dtype.name, values.shape, numpy, jax, faults, tuple(modules)), values

    def _faults(self, spec: OpSpec, step: Step, rewritten: Callable[[str], str]) -> Iterable[str]:
        for name, entry in spec.inputs.items():
            if entry.min is not None or entry.max is not None:
                given = [(entry.min, -math.inf), (entry.max, math.inf)]
                ends = [
                    rewritten(own) if isinstance(own, str) else literal(far if own is None else own)
                    for own, far in given
                ]
                for part in [".real", ".imag"] if "complex" in self.dtype_of(step.arguments[name]) else [""]:
                    yield f"{writing.HELPER}.outside({step.arguments[name]}{part}, {', '.join(ends)})"
        if spec.output.undefined and (mask := rewritten(spec.output.undefined)) != "False":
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
