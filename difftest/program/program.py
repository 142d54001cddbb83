"""A program is what gets compiled: a graph of ops, often of one. A case is a program with values for its inputs.

The program of a spec is plain: it applies one op to its inputs, and returns all that the op gives. Any other program
is a graph, whose values have names and types. A body of control flow is a graph too, and may use the names around it.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Shape
from difftest.numbers import JsonNumber
from difftest.program.mesh import Mesh, Sharding
from difftest.program.ops import (
    CONTROL_FLOW,
    STORE,
    Access,
    Kernel,
    Op,
    Primitive,
    ShardMap,
    SpecOp,
    catalog_like_spec,
    unwritten,
)
from difftest.spec import expressions
from difftest.spec.schema import Attr, Input, OpSpec, Output, Tolerance

Axis: TypeAlias = tuple[str, int | None]
"""A term of a shape, and the position within it if the term is variadic."""
_Value = TypeVar("_Value")

BATCH = "vmap.size"
"""The dim that vmap adds. It is the last axis of every input, and is 1 in those that are not mapped."""
LENGTH = "length"
"""The dim of a scan that counts its turns."""


@dataclass(frozen=True)
class TensorType:
    """The dtype and shape of an array."""

    dtype: DType
    shape: Shape

    def __str__(self) -> str:
        return f"{self.dtype.name}[{','.join(map(str, self.shape))}]"


@dataclass(frozen=True)
class Operand(TensorType):
    """An input of a program."""

    axes: tuple[Axis, ...] = ()
    entry: Input = field(default_factory=Input.model_construct, repr=False, compare=False)
    """The part of a spec that says how to draw the operand's values."""
    is_tangent: bool = False
    """Whether a mode has added the operand for its derivative."""


@dataclass(frozen=True)
class Constant(TensorType):
    """An array whose values are written into a graph, where a compiler can fold them."""

    values: tuple[JsonNumber, ...]
    """The elements in order, or one that fills the shape."""

    @classmethod
    def of(cls, array: Array) -> "Constant":
        listed = array.flat[:1] if array.tobytes() == array.flat[:1].tobytes() * array.size else array.flat
        return cls(array.dtype, array.shape, tuple(map(numbers.to_json, listed)))

    @classmethod
    def unwritten(cls, kind: TensorType) -> "Constant":
        return cls(kind.dtype, kind.shape, (numbers.to_json(np.array(unwritten(kind.dtype), kind.dtype)[()]),))

    @property
    def array(self) -> Array:
        return np.resize(numbers.from_json(list(self.values), self.dtype), self.shape)


@dataclass(frozen=True)
class Result(TensorType):
    """A value that a node of a graph computes."""

    pick: int | None = None
    """The output that is taken, if the op has several and the node keeps only one."""
    casts_reference: bool = False
    """Whether the NumPy side gives another kind of number, or a narrow float, which has to be converted."""
    casts_kernel: bool = False
    """Whether the op's spec leaves the result's dtype open, so that the JAX side is converted to `dtype`."""


@dataclass(frozen=True)
class Written:
    """A module of StableHLO as its author wrote it."""

    text: str = field(repr=False)
    arguments: int
    """How many of the program's first operands it takes. The others are constants that it holds itself."""
    results: tuple[TensorType, ...]
    partitions: int = 1

    def call(self, operands: Iterable[str]) -> str:
        """Returns the expression that runs the module."""
        results = [(kind.dtype.name, kind.shape) for kind in self.results]
        options = [f"partitions={self.partitions}"] * (self.partitions > 1)
        return (
            f"hlo_text.module({', '.join([repr(self.text), str(results), *[*operands][: self.arguments], *options])})"
        )


@dataclass(frozen=True)
class Node:
    """One op, and what it is applied to."""

    name: str
    op: Op
    dtype: DType
    operands: tuple[str, ...]
    """The name of an operand, a constant or an earlier result, for each input of the op."""
    dims: Mapping[str, int | Shape] = field(default_factory=dict, hash=False)
    attrs: Mapping[str, Any] = field(default_factory=dict, hash=False)
    results: tuple[Result, ...] = ()
    """The node of a plain program declares none."""
    bodies: tuple["Program", ...] = ()
    """What control flow runs, or the function that a reduction applies."""
    source: str = field(default="", compare=False)
    """The `file:line` of the user's code that the node comes from."""
    position: int | None = field(default=None, compare=False)
    """The number of the node among the ops of the model that it was read from."""
    in_jax: Callable[..., Sequence[Array]] | None = field(default=None, compare=False, repr=False)
    """Computes the results with this process's JAX, so that a model can be followed past an op that has no truth."""

    @cached_property
    def is_control_flow(self) -> bool:
        return self.op in CONTROL_FLOW or self.is_rigid

    @property
    def is_rigid(self) -> bool:
        """Whether the node cuts its operands into blocks, which fixes their shapes and those within its bodies."""
        return isinstance(self.op, Kernel | ShardMap)

    @property
    def is_kernel(self) -> bool:
        return isinstance(self.op, Kernel)

    @cached_property
    def writes(self) -> bool:
        """Whether the node stores into a ref of the kernel around it, so that it matters even without results."""
        within = (node for body in self.bodies for node in body.nodes if not self.is_kernel)
        return (isinstance(self.op, Access) and self.op.name == STORE) or any(node.writes for node in within)

    @property
    def scratch(self) -> list[Operand]:
        """The scratch memory of a kernel."""
        assert isinstance(self.op, Kernel)
        return [*self.bodies[0].operands.values()][2 * len(self.op.grid) + self.op.prefetched + len(self.op.blocks) :]

    def memory(
        self, operands: Sequence[_Value], blank: Callable[[Constant], _Value]
    ) -> tuple[list[int | _Value], list[_Value], list[_Value], list[_Value]]:
        """Returns a kernel's grid, its scalars, its inputs followed by its results, and its scratch memory.

        `blank` makes what nothing has written yet. A result that is an alias starts as its input.
        """
        assert isinstance(self.op, Kernel)
        grid, scalars, inputs = self.op.sorted(operands)
        results = [blank(Constant.unwritten(kind)) for kind in self.results]
        for given, result in self.op.aliases:
            results[result] = [*scalars, *inputs][given]
        return grid, scalars, [*inputs, *results], [blank(Constant.unwritten(kind)) for kind in self.scratch]

    @property
    def spec_op(self) -> SpecOp:
        """The op, for a node that is known to have a truth."""
        assert isinstance(self.op, SpecOp)
        return self.op

    @property
    def statics(self) -> dict[str, Any]:
        """The names that have a value before any input is drawn."""
        return {"dtype": self.dtype, **self.dims, **self.attrs}

    @property
    def arguments(self) -> dict[str, str]:
        """The operands, by the names that the op's spec has for its inputs."""
        return dict(zip(self.spec_op.spec.inputs, self.operands, strict=False))

    @cached_property
    def values(self) -> tuple[str, ...]:
        """The names of the results. Each is the Python expression that reads it."""
        return (self.name,) if len(self.results) == 1 else tuple(f"{self.name}[{n}]" for n in range(len(self.results)))

    @cached_property
    def uses(self) -> tuple[str, ...]:
        """The operands, and the names that the bodies take from outside."""
        return *self.operands, *(name for body in self.bodies for name in body.free_names)


def nested(nodes: Iterable[Node], *, within_kernels: bool = True) -> Iterator[Node]:
    """Yields the nodes in program order, each followed by those within its control flow."""
    for node in nodes:
        yield node
        for body in node.bodies if node.is_control_flow and (within_kernels or not node.is_kernel) else ():
            yield from nested(body.nodes, within_kernels=within_kernels)


def computing(nodes: Iterable[Node]) -> Iterator[Node]:
    """Yields the nodes in program order, with those within control flow in its place, and without loads and stores."""
    return (node for node in nested(nodes) if not node.is_control_flow and not isinstance(node.op, Access))


def last_of(nodes: Sequence[Node]) -> Node:
    """Returns the node that a graph is reported at: its last kernel, or else its last op."""
    return [*nodes, *computing(nodes), *(node for node in nested(nodes) if node.is_kernel)][-1]


def releases_of(nodes: Sequence[Node], kept: Iterable[str]) -> list[list[str]]:
    """Returns for each node the values that it is the last to need, less those that are `kept`."""
    seen, releases = set(kept), []
    for node in reversed(nodes):
        releases.append([name for name in dict.fromkeys([*node.uses, *node.values]) if name not in seen])
        seen.update(releases[-1])
    return releases[::-1]


def needed(nodes: Sequence[Node], names: Iterable[str]) -> list[Node]:
    """Returns the nodes that it takes to compute some values, which may lie within control flow."""
    wanted, kept = set(names), []
    for node in reversed(nodes):
        bodies = (body for inner in nested([node]) if inner.is_control_flow for body in inner.bodies)
        if node.writes or not all(map(wanted.isdisjoint, [node.values, *(body.types for body in bodies)])):
            wanted.update(node.uses)
            kept.append(node)
    return kept[::-1]


@dataclass(frozen=True)
class Program:
    """What gets compiled: a graph of ops, often of one, with its dtypes, mode, shapes and attrs."""

    name: str
    """The op that the program is reported under."""
    dtype: DType
    """The dtype that the program is judged in. For a graph it is the narrowest float, or else an integer."""
    operands: Mapping[str, Operand] = field(hash=False)
    nodes: tuple[Node, ...]
    """The nodes, in an order in which they can be computed."""
    output_dtypes: tuple[DType | None, ...]
    x64: bool
    constants: Mapping[str, Constant] = field(default_factory=dict, hash=False)
    outputs: tuple[str, ...] | None = None
    """The values that a graph returns. None in a plain program."""
    mode: str = "jit"
    settings: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The choices that the mode made."""
    batch_size: int | None = None
    mesh: Mesh | None = None
    """The mesh of a plain program. Those of a graph are in its shardings."""
    shardings: Mapping[str, Sharding] = field(default_factory=dict, hash=False)
    """The shardings that are stated, by the name of an operand or a result. That may lie within control flow."""
    written: Written | None = None
    """If set, a backend is given this in place of the nodes, which then only say what the truth is."""

    @cached_property
    def meshes(self) -> tuple[Mesh, ...]:
        """The meshes that the program runs over. They have the same devices."""
        mapped = (node.op.mesh for node in nested(self.nodes) if isinstance(node.op, ShardMap))
        every = [self.mesh, *(sharding.mesh for sharding in self.shardings.values()), *mapped]
        return tuple(dict.fromkeys(filter(None, every)))

    @property
    def is_graph(self) -> bool:
        return self.outputs is not None

    @cached_property
    def spec_ops(self) -> tuple[SpecOp, ...]:
        """The distinct ops that have a spec, from every body too."""
        within = (op for node in self.nodes for body in node.bodies for op in body.spec_ops)
        return tuple(dict.fromkeys([*(node.op for node in self.nodes if isinstance(node.op, SpecOp)), *within]))

    @cached_property
    def spec(self) -> OpSpec:
        """The spec that a fault is reported in. In a graph, a user's spec is likelier at fault than the catalog's."""
        if not self.spec_ops:
            return catalog_like_spec(self.name, {"inputs": {}, "impl": {"numpy": "()", "jax": "()"}})
        return min((op.spec for op in self.spec_ops), key=lambda spec: spec.in_catalog)

    @property
    def has_primitives(self) -> bool:
        """Whether the ops are JAX's primitives, whose specs say nothing of the values that are fit to draw."""
        return all(isinstance(op, Primitive) for op in self.spec_ops)

    @property
    def ops(self) -> tuple[str, ...]:
        """The names of the ops in program order, with control flow before what it holds. A kernel is one op."""
        return tuple(node.op.label for node in nested(self.nodes, within_kernels=False))

    @property
    def node_count(self) -> int:
        return sum(1 for _ in nested(self.nodes))

    @cached_property
    def types(self) -> dict[str, TensorType]:
        """The type of each value of a graph, and of each value within its control flow."""
        types: dict[str, TensorType] = {**self.operands, **self.constants}
        for node in self.nodes:
            types.update(zip(node.values, node.results, strict=True))
            types.update(pair for body in node.bodies if node.is_control_flow for pair in body.types.items())
        return types

    @cached_property
    def used_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(name for node in self.nodes for name in node.uses), *(self.outputs or ())]))

    @cached_property
    def releases(self) -> list[list[str]]:
        """For each node, the values that nothing needs after it."""
        return releases_of(self.nodes, self.outputs or ())

    @cached_property
    def free_names(self) -> tuple[str, ...]:
        """The names that a body takes from the graph around it."""
        return tuple(name for name in self.used_names if name not in self.types)

    def _prefixed(self) -> Iterator[tuple[str, Node]]:
        """Yields each node with the prefix of its dims and attrs: "t0." as in "t0.axis" in a graph, and else ""."""
        rigid = (node for node in nested(self.nodes) if node.is_rigid)
        fixed = {inner.name for node in rigid for body in node.bodies for inner in nested(body.nodes)}
        nodes = (node for node in nested(self.nodes) if node.name not in fixed)
        return ((f"{node.name}." if self.is_graph else "", node) for node in nodes)

    @cached_property
    def dims(self) -> dict[str, int | Shape]:
        dims = {prefix + name: size for prefix, node in self._prefixed() for name, size in node.dims.items()}
        return dims if self.batch_size is None else dims | {BATCH: self.batch_size}

    @cached_property
    def attr_entries(self) -> dict[str, Attr]:
        """The spec's entry for each of `attrs`. An entry's `per` is the name of one of `dims`."""
        return {
            prefix + name: attr.model_copy(update={"per": attr.per and prefix + attr.per.lstrip("*")})
            for prefix, node in self._prefixed()
            if isinstance(node.op, SpecOp)
            for name, attr in node.op.spec.attrs.items()
        }

    @cached_property
    def attrs(self) -> dict[str, Any]:
        drawn = ((prefix, node) for prefix, node in self._prefixed() if not node.is_control_flow)
        return {prefix + name: value for prefix, node in drawn for name, value in node.attrs.items()}

    @property
    def statics(self) -> dict[str, Any]:
        return {"dtype": self.dtype, **self.dims, **self.attrs}

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        """The names of the operands, without any that the mode adds."""
        return tuple(name for name, operand in self.operands.items() if not operand.is_tangent)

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
        is_narrow = any(op.spec.output.accumulator == "dtype" for op in self.spec_ops)
        return Output(error="compound", accumulator="dtype" if is_narrow else "float32")

    def tolerance(self, example: int | None = None) -> Tolerance:
        return Tolerance() if self.is_graph else self.spec.tolerance_for(dtypes.name_of(self.dtype), example)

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


def graph_of(
    nodes: Sequence[Node],
    outputs: Sequence[str],
    types: Mapping[str, TensorType],
    operands: Mapping[str, Operand],
    constants: Mapping[str, Constant] | None = None,
) -> Program:
    """Returns a graph that is named after its last op, and is judged in the narrowest float that it computes."""
    last = [last_of(nodes)] if nodes else []
    results = [result.dtype for node in nested(nodes) for result in node.results]
    floats = [dtype for dtype in results if dtypes.is_inexact(dtype)]
    dtype = max(floats, key=lambda each: dtypes.precision(each).eps, default=last[0].dtype if last else dtypes.FLOAT32)
    every = [*results, *(leaf.dtype for leaf in (*operands.values(), *(constants or {}).values()))]
    x64 = any(each.name in dtypes.NEED_X64 for each in every) or any(body.x64 for node in nodes for body in node.bodies)
    returned = tuple(types[name].dtype for name in outputs)
    name = last[0].op.name if last else "body"
    return Program(name, dtype, dict(operands), tuple(nodes), returned, x64, dict(constants or {}), tuple(outputs))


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
        choices = {**self.program.attrs, **self.program.settings}
        return ", ".join([*facts, *(f"{name} = {value}" for name, value in choices.items())])
