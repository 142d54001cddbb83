"""A program is what gets compiled: a graph of ops, often of one. A case is a program with values for its inputs."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias

import numpy as np

from difftest.dtypes import Array, DType, Shape
from difftest.spec import expressions
from difftest.spec.schema import FUZZ, Attr, Input, OpSpec, Output, Tolerance

Axis: TypeAlias = tuple[str, int | None]
"""A term of a shape, and the position within it if the term is variadic."""

Within: TypeAlias = Literal["", "cond", "loop", "scan"]

BATCH = "vmap.size"
"""The dim that vmap adds. It is the last axis of every input, and is 1 in those that are not mapped."""
PREDICATE = "(predicate)"
"""The key of the predicate among the arguments of a node within a cond. No input can have this name."""


@dataclass(frozen=True)
class TensorType:
    """The dtype and shape of an array."""

    dtype: DType
    shape: Shape


@dataclass(frozen=True)
class Operand(TensorType):
    """An input of a program."""

    axes: tuple[Axis, ...]
    entry: Input = field(repr=False, compare=False)
    """The part of a spec that says how to draw the operand's values."""


@dataclass(frozen=True)
class Constant(TensorType):
    """An array whose values are written into a graph."""

    values: tuple[Any, ...]
    """The elements in order, or one that fills the shape."""


@dataclass(frozen=True)
class Result(TensorType):
    """The value of a node within a graph."""

    pick: int | None
    """The output that is taken, if the op has several."""
    casts_reference: bool
    """Whether the NumPy side gives another kind of number, or a narrow float, which has to be converted."""
    casts_kernel: bool
    """Whether the op's spec leaves the result's dtype open, so that the JAX side is converted to `dtype`."""


@dataclass(frozen=True)
class Node:
    """One op, and what it is applied to."""

    op: str
    dtype: DType
    dims: dict[str, int | Shape]
    attrs: dict[str, Any]
    arguments: dict[str, str]
    """For each input of the op, the name of an operand, a constant or an earlier node."""
    result: Result | None = None
    """The type of the node's value. None in the program of a plain spec, which returns all outputs of its one node."""
    within: Within = ""
    """The control flow around the op.

    A cond's other branch also reverses the result. A loop has two turns. A scan takes the reversed argument first.
    """

    @property
    def statics(self) -> dict[str, Any]:
        """The names that have a value before any input is drawn."""
        return {"dtype": self.dtype, **self.dims, **self.attrs}


@dataclass(frozen=True)
class Program:
    """What gets compiled: a graph of ops, often of one, with its dtypes, mode, shapes and attrs."""

    specs: Mapping[str, OpSpec] = field(repr=False, compare=False)
    """The spec of each op that a node names."""
    dtype: DType
    """The dtype that the program is judged in. For a graph it is the narrowest float, or else the inputs' integer."""
    mode: str
    operands: dict[str, Operand]
    nodes: dict[str, Node]
    """The nodes by name, in an order in which they can be computed."""
    output_dtypes: tuple[DType | None, ...]
    x64: bool
    constants: dict[str, Constant] = field(default_factory=dict)
    outputs: tuple[str, ...] = ()
    """The nodes whose values a graph returns. The program of a plain spec names none."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The choices that the mode made."""
    batch_size: int | None = None

    @property
    def is_graph(self) -> bool:
        return bool(self.outputs)

    @cached_property
    def spec(self) -> OpSpec:
        """The spec that a fault is reported in. In a graph, a user's spec is likelier at fault than the catalog's."""
        return min(self.specs.values(), key=lambda spec: spec.in_catalog)

    @property
    def op(self) -> str:
        return FUZZ if self.is_graph else self.spec.op

    @property
    def ops(self) -> tuple[str, ...]:
        return tuple(node.op for node in self.nodes.values())

    def edges(self) -> Iterator[tuple[str, str]]:
        """Yields a pair of node names, (source, user), wherever one node uses another."""
        for name, node in self.nodes.items():
            yield from ((source, name) for source in dict.fromkeys(node.arguments.values()) if source in self.nodes)

    def _prefixed(self) -> Iterator[tuple[str, Node]]:
        """Yields each node with the prefix of its dims and attrs: "t0." as in "t0.axis" in a graph, and else ""."""
        return ((f"{name}." * self.is_graph, node) for name, node in self.nodes.items())

    @cached_property
    def dims(self) -> dict[str, int | Shape]:
        dims = {prefix + name: size for prefix, node in self._prefixed() for name, size in node.dims.items()}
        return dims if self.batch_size is None else dims | {BATCH: self.batch_size}

    @cached_property
    def attrs(self) -> dict[str, Any]:
        return {prefix + name: value for prefix, node in self._prefixed() for name, value in node.attrs.items()}

    @cached_property
    def attr_entries(self) -> dict[str, Attr]:
        """The spec's entry for each of `attrs`. An entry's `per` is the name of one of `dims`."""
        return {
            prefix + name: attr.model_copy(update={"per": attr.per and prefix + attr.per.lstrip("*")})
            for prefix, node in self._prefixed()
            for name, attr in self.specs[node.op].attrs.items()
        }

    @property
    def statics(self) -> dict[str, Any]:
        return {"dtype": self.dtype, **self.dims, **self.attrs}

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """The names of the operands, without any that the mode adds."""
        used = {name for node in self.nodes.values() for name in node.arguments.values()}
        return tuple(name for name in self.operands if name in used)

    @cached_property
    def used_inputs(self) -> tuple[str, ...]:
        """The inputs that the reference reads."""
        named = self.inputs if self.is_graph else expressions.free_names(self.spec.impl.numpy)
        return tuple(name for name in self.inputs if name in named)

    @cached_property
    def output(self) -> Output:
        """The settings that say how the result is compared."""
        if not self.is_graph:
            return self.spec.output
        is_narrow = any(spec.output.accumulator == "dtype" for spec in self.specs.values())
        return Output(error="compound", accumulator="dtype" if is_narrow else "float32")

    def tolerance(self, example: int | None = None) -> Tolerance:
        return Tolerance() if self.is_graph else self.spec.tolerance_for(self.dtype.name, example)

    @cached_property
    def size(self) -> int:
        return sum(math.prod(operand.shape) for operand in self.operands.values())

    @cached_property
    def work(self) -> int:
        """A rough measure of what a case costs. A matrix product costs far more than the size of its inputs."""
        spanned = 0 if self.is_graph else math.prod(int(np.prod(size)) for size in self.dims.values())
        return max(spanned // 4, *(math.prod(operand.shape) for operand in self.operands.values()))

    def output_dtype(self, index: int) -> DType | None:
        """Returns the declared dtype of one output. A single declared dtype stands for them all."""
        declared = self.output_dtypes
        for mode in ("hessian", "grad"):
            if self.settings.get(f"{mode}.direction") == "reverse":
                return self.operands[self.settings[f"{mode}.by"]].dtype
        return declared[0] if len(declared) == 1 else declared[index] if index < len(declared) else None


@dataclass(frozen=True)
class Case:
    """A program and one set of values for its inputs."""

    program: Program
    inputs: dict[str, Array]
    drawn: dict[str, Array] | None = None
    """The values before `prepare`. None if they are not known, as in an example of a spec that has a `prepare`."""
    example: int | None = None
    """The number of the spec's example that the case is, or was shrunk from."""
    is_verbatim: bool = False
    """Whether the case is the example as it was written, and not one that was made from it."""
    draw: int | None = None
    """The number of the draw, if the case was drawn at random."""

    def __str__(self) -> str:
        facts = [f"{name}: {array.dtype}{list(array.shape)}" for name, array in self.inputs.items()]
        choices = self.program.attrs | self.program.settings
        return ", ".join([*facts, *(f"{name} = {value}" for name, value in choices.items())])
