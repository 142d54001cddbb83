"""Puts a graph together node by node, and evaluates each on one set of values as it is added."""

import math
from collections.abc import Iterable

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.ir.program import Program
from difftest.sources.domain import Domain, domain_of
from difftest.sources.graphs.graph import Graph, GraphStep, Leaf, Node
from difftest.sources.graphs.nodes import NodeWriter
from difftest.sources.graphs.shape_fit import MisfitError
from difftest.spec import scope

_INTEGERS = ("bool", "int32", "uint32", "int8", "uint8", "int16")


def dtypes_within(dtype: str) -> tuple[str, ...]:
    """A graph is judged in its own dtype, so no float in it may be narrower."""
    main_dtype = np.dtype(dtype)
    wider = ["float32"] if dtypes.is_float(main_dtype) and main_dtype.itemsize < 4 else []
    parts = [dtypes.real_of(main_dtype).name] if dtypes.is_complex(main_dtype) else []
    return tuple(dict.fromkeys([dtype, *wider, *parts, *_INTEGERS]))


def domain_for(program: Program, name: str, reach: tuple[float, float]) -> Domain:
    """The op's domain for one input, cut down to `reach` unless it is one of indexes. Raises MisfitError."""
    operand = program.operands[name]
    try:
        spec_domain = domain_of(program.spec, name, operand, program.statics)
    except SpecError:
        raise MisfitError from None
    is_index = not dtypes.is_inexact(operand.dtype) and None not in (operand.entry.min, operand.entry.max)
    if is_index or spec_domain.each_between or operand.dtype.kind == "b":
        return spec_domain
    low, high = max(spec_domain.low, reach[0]), min(spec_domain.high, reach[1])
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

    def add_node(self, step: GraphStep, program: Program) -> str:
        """`program` is the step's, and fits its arguments. Raises MisfitError."""
        try:
            with scope.quietly(), scope.limited(program.spec):
                node, values = NodeWriter(step, program, self.values).node(self.dtype)
        except Exception as error:  # A reference need not take what its spec would never draw.
            raise MisfitError from error
        if not values.size or node.dtype not in dtypes_within(self.dtype):
            raise MisfitError
        name = f"t{len(self.nodes)}"
        self.nodes[name] = node
        self._keep(name, values)
        return name

    def _keep(self, name: str, values: Array) -> None:
        # A reference that wrote to its argument would change it for the other nodes too.
        self.values[name] = values = np.array(values)
        values.flags.writeable = False
