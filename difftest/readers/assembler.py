"""Puts a model's graph together from what a reader finds in it."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from difftest.dtypes import Array
from difftest.program.mesh import Mesh, Sharding
from difftest.program.ops import Access, Kernel, Op, Opaque, SpecOp
from difftest.program.program import (
    LENGTH,
    Case,
    Constant,
    Node,
    Operand,
    Program,
    Result,
    TensorType,
    Written,
    computing,
    graph_of,
)
from difftest.readers.forms.form import Equation, dtype_of
from difftest.readers.primitives import collective_of, primitive_of


class Change(NamedTuple):
    """A way in which the model that is checked differs from what its author wrote, and which can alter its values."""

    op: str
    """The name by which a user accepts the change."""
    source: str
    what: str


def dropped_sharding(source: str, what: str = "the model ran on one device") -> Change:
    return Change("sharding", source, what)


class Expectation(NamedTuple):
    """One of a module's own checks, such as `check.expect_eq`."""

    name: str
    source: str
    result: int
    """The number of the model's output that is checked. The next one is what it should be."""
    allowed: float
    """In ULPs for `check.expect_close`, and otherwise as a distance."""


@dataclass(frozen=True)
class Model:
    """A model's graph with its real inputs, and all that could not be kept of it."""

    case: Case
    arguments: tuple[str, ...]
    """The operands that the model was called with. The others are arrays that it closes over."""
    changes: tuple[Change, ...] = ()
    remarks: tuple[str, ...] = ()
    """Sentences on where its values come from."""
    written: Written | None = None
    """The module that the model was read from, which returns the operands of its expectations in their place."""
    expectations: tuple[Expectation, ...] = ()
    returning: Callable[[int], Written] | None = None
    """Gives the module with only one of its results."""


class Assembler:
    """A graph that is being read. Each method that adds a value returns its name."""

    def __init__(self, prefixes: str = "xct") -> None:
        """`prefixes` has the first letter of the names of operands, of constants and of nodes."""
        self.prefixes = prefixes
        self.types: dict[str, TensorType] = {}
        self.inputs: dict[str, Array] = {}
        self.operands: dict[str, Operand] = {}
        self.constants: dict[str, Constant] = {}
        self.shardings: dict[str, Sharding] = {}
        self.nodes: list[Node] = []
        """The nodes of the graph, or of the body that is being read."""
        self._names_of_constants: dict[str, str] = {}
        self._numbers, self._positions = itertools.count(), itertools.count()

    def add_operand(self, kind: TensorType, array: Array | None = None) -> str:
        name = f"{self.prefixes[0]}{len(self.operands)}"
        self.operands[name] = self.types[name] = Operand(kind.dtype, kind.shape)
        self.inputs.update({} if array is None else {name: array})
        return name

    def add_constant(self, scalar: Array) -> str:
        constant = Constant.of(scalar)
        name = self._names_of_constants.setdefault(repr(constant), f"{self.prefixes[1]}{len(self.constants)}")
        self.constants[name] = self.types[name] = constant
        return name

    def add_op(
        self,
        primitive: str,
        params: Mapping[str, Any],
        operands: Sequence[str],
        results: Sequence[TensorType],
        source: str,
        in_jax: Callable[..., Sequence[Array]],
        functions: Sequence[Model] = (),
        over: Mesh | None = None,
    ) -> tuple[str, ...]:
        """Adds a primitive, with the function that it applies if it is a reduction, or a collective `over` a mesh."""
        equation = Equation(primitive, params, tuple(self.types[name] for name in operands), tuple(results))
        bodies = tuple(function.case.program for function in functions)
        has_arrays = any(function.case.inputs for function in functions)
        is_known = not has_arrays and all(
            isinstance(node.op, SpecOp) for body in bodies for node in computing(body.nodes)
        )
        found = is_known and (collective_of(equation, over) if over else primitive_of(equation))
        op, dims = found or (Opaque(primitive), {})
        return self.add_read_op(op, dims, equation, operands, source, bodies=bodies if is_known else (), in_jax=in_jax)

    def add_read_op(
        self, op: Op, dims: Mapping[str, Any], equation: Equation, operands: Sequence[str], source: str, **fields: Any
    ) -> tuple[str, ...]:
        return self._add(op, equation, operands, source, {"dims": dims, "position": next(self._positions), **fields})

    def add_control_flow(
        self,
        op: Op,
        operands: Sequence[str],
        results: Sequence[TensorType],
        bodies: Sequence[Program],
        source: str,
        length: int | None = None,
        **attrs: Any,
    ) -> tuple[str, ...]:
        fields: dict[str, Any] = {
            "dims": {} if length is None else {LENGTH: length},
            "attrs": attrs,
            "bodies": tuple(bodies),
        }
        fields |= {"position": next(self._positions)} if isinstance(op, Kernel) else {}
        return self._add(op, Equation(op.name, {}, (), tuple(results)), operands, source, fields)

    def add_access(
        self, op: Access, operands: Sequence[str], results: Sequence[TensorType], source: str
    ) -> tuple[str, ...]:
        return self._add(op, Equation(op.name, {}, (self.types[operands[0]],), tuple(results)), operands, source, {})

    def body(self, operands: Sequence[TensorType], fill: Callable[[list[str]], Sequence[str]]) -> Program:
        """Reads a body of control flow. `fill` takes its operands, adds its nodes and returns its outputs."""
        own = {f"a{next(self._numbers)}": Operand(kind.dtype, kind.shape) for kind in operands}
        outer, self.nodes = self.nodes, []
        self.types.update(own)
        outputs = fill(list(own))
        nodes, self.nodes = self.nodes, outer
        return graph_of(nodes, outputs, self.types, own)

    def model(self, arguments: Sequence[str], outputs: Sequence[str]) -> Model:
        graph = graph_of(self.nodes, outputs, self.types, self.operands, self.constants)
        return Model(Case(graph, self.inputs, self.inputs), tuple(arguments))

    def _add(
        self, op: Op, equation: Equation, operands: Sequence[str], source: str, fields: Mapping[str, Any]
    ) -> tuple[str, ...]:
        name, results = (
            f"{self.prefixes[2]}{next(self._numbers)}",
            [Result(kind.dtype, kind.shape) for kind in equation.outputs],
        )
        dtype = np.dtype(op.spec.dtypes[0]) if isinstance(op, SpecOp) else dtype_of(equation)
        node = Node(name, op, dtype, tuple(operands), results=tuple(results), source=source, **fields)
        self.nodes.append(node)
        self.types.update(zip(node.values, node.results, strict=True))
        return node.values
