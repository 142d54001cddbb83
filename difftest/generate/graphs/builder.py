"""Puts a graph together node by node, and evaluates each on one set of values as it is added."""

import copy
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.errors import SpecError
from difftest.generate.domain import Domain, domain_of
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.program.ops import COND, KEEP_SPECIAL_VALUES, SCAN, Primitive
from difftest.program.program import LENGTH, Case, Constant, Node, Operand, Program, Result, TensorType, graph_of
from difftest.program.writer import wide
from difftest.reference.evaluator import Evaluator, NodeReference
from difftest.spec import scope
from difftest.spec.schema import Input
from difftest.spec.substitution import literal

_INTEGERS = ("bool", "int32", "uint32", "int8", "uint8", "int16")
_WIDEST_REACH = 1e4
_READ_THE_SIGN_OF_ZERO = ("angle", "atan2", "copysign", "signbit")
"""A compiler may give a zero either sign if it is computed from floats, so these ops take no such value."""


def dtypes_within(dtype: str) -> tuple[str, ...]:
    """Returns the dtypes that a graph may use. No float is narrower than `dtype`, in which the graph is judged."""
    main_dtype = np.dtype(dtype)
    wider = ["float32"] if dtypes.is_float(main_dtype) and main_dtype.itemsize < 4 else []
    parts = [dtypes.real_of(main_dtype).name] if dtypes.is_complex(main_dtype) else []
    return tuple(dict.fromkeys([dtype, *wider, *parts, *_INTEGERS]))


def every_value(dtype: DType) -> Domain:
    return Domain(dtype, -math.inf, math.inf, nan=True)


def domain_for(program: Program, name: str, reach: tuple[float, float]) -> Domain:
    """Returns the domain of an op's input, cut down to `reach` unless the input holds indexes. Raises MisfitError."""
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


def domain_around(program: Program, name: str, values: Array) -> Domain:
    """Returns the domain for later draws of a float operand that now has these values. Raises MisfitError."""
    operand = program.operands[name]
    if program.name in KEEP_SPECIAL_VALUES and not operand.entry.model_dump(
        include={"min", "max", "finite"}, exclude_defaults=True
    ):
        return every_value(operand.dtype)
    if not np.isfinite(values).all():
        raise MisfitError
    most = max(float(np.abs(values.astype(complex)).max()), _WIDEST_REACH)
    return domain_for(program, name, (-most, most))


class Builder:
    """A graph under construction, with a sample value for each of its arrays."""

    def __init__(self, name: str | None, dtype: DType | None) -> None:
        """A graph of primitives is given no name or dtype, since its nodes settle those."""
        self.name, self.dtype = name, dtype
        self.operands: dict[str, Operand] = {}
        self.constants: dict[str, Constant] = {}
        self.nodes: dict[str, Node] = {}
        """The nodes of the graph, or of the body that is being built."""
        self.types: dict[str, TensorType] = {}
        self.inputs: dict[str, Array] = {}
        self.values: dict[str, Array] = {}
        """The sample value of each array that the next node may use. Floats that were computed are in float64."""
        self.count = 0
        """How many names of nodes and of bodies' operands have been given out."""

    def copy(self) -> "Builder":
        other = copy.copy(self)
        vars(other).update({name: dict(table) for name, table in vars(self).items() if isinstance(table, dict)})
        return other

    def case(self, outputs: Iterable[str]) -> Case:
        """Returns the graph with its sample inputs."""
        graph = graph_of([*self.nodes.values()], [*outputs], self.types, self.operands, self.constants)
        dtype = graph.dtype if self.dtype is None else self.dtype
        # A float in a wider type is only as good as the narrowest that went into it.
        narrowest = dtypes.real_of(dtype) if dtypes.is_inexact(dtype) else None
        returned = tuple(
            narrowest if narrowest is not None and each is not None and dtypes.is_float(each) else each
            for each in graph.output_dtypes
        )
        x64 = graph.x64 or dtype.name in dtypes.NEED_X64
        program = replace(graph, name=self.name or graph.name, dtype=dtype, output_dtypes=returned, x64=x64)
        return Case(program, self.inputs, self.inputs)

    def add_constant(self, domain: Domain, values: Array) -> str:
        values = self._keep(name := f"c{len(self.constants)}", _within(domain, values))
        if self.dtype is not None and not np.isfinite(values).all():
            raise MisfitError
        self.constants[name] = Constant.of(values)
        return name

    def add_operand(self, domain: Domain, values: Array) -> str:
        values = self._keep(name := f"x{len(self.operands)}", _within(domain, values))
        ends = [literal(np.array(end.tolist())) for end in domain.each_between or ()] or [domain.low, domain.high]
        low, high = (None, None) if domain.dtype.kind == "b" or domain.is_everything else ends
        entry = Input(shape=" ".join(map(str, values.shape)), min=low, max=high)
        self.operands[name] = Operand(domain.dtype, values.shape, tuple((name, n) for n in range(values.ndim)), entry)
        self.inputs[name] = values
        return name

    def add_as_it_is(self, node: Node, operands: Sequence[str], **changes: Any) -> Node:
        """Adds a node whose results are known to have the types that it says, without evaluating it."""
        node = replace(node, name=self._fresh("t"), operands=tuple(operands), **changes)
        self.nodes[node.name] = node
        self.types.update(zip(node.values, node.results, strict=True))
        return node

    def add_op(self, plain: Program, operands: Sequence[str], pick: int) -> Node:
        """Applies the op of a plain program to operands that fit it. Raises MisfitError."""
        (node,) = plain.nodes
        if (
            node.op.name in _READ_THE_SIGN_OF_ZERO
            and self.dtype is not None
            and any(map(self._is_from_floats, operands))
        ):
            raise MisfitError
        try:
            with scope.quietly(), scope.limited(plain.spec):
                results, values = self._evaluated(plain, [self.widened(name) for name in operands], pick)
        except Exception as error:  # A reference need not take what its spec would never draw.
            raise MisfitError from error
        return self._with_values(self.add_as_it_is(node, operands, results=results), values)

    def body(
        self, operands: Sequence[tuple[TensorType, Array | None]], fill: Callable[[list[str]], Sequence[str]]
    ) -> Program:
        """Builds a body from the type and sample value of each operand. `fill` adds nodes and names the outputs."""
        outer, own, self.nodes = self.nodes, {}, {}
        for kind, values in operands:
            name = self._fresh("a")
            own[name] = self.types[name] = Operand(kind.dtype, kind.shape)
            self.values.update({} if values is None else {name: values})
        outputs = fill(list(own))
        body, self.nodes = graph_of([*self.nodes.values()], outputs, self.types, own), outer
        self.values = {name: values for name, values in self.values.items() if name not in body.types}
        return body

    def first_turn(self, node: Node, operands: Sequence[str]) -> list[tuple[TensorType, Array | None]]:
        """Returns what the bodies of control flow are first given, as `body` takes it."""
        given = [(self.types[name], self.values.get(name)) for name in operands if node.op != COND]
        carried = node.attrs["carried"] if node.op == SCAN else len(given)
        rows = [
            (TensorType(kind.dtype, kind.shape[1:]), None if values is None or not kind.shape[0] else values[0, ...])
            for kind, values in given[carried:]
        ]
        return given[:carried] + rows

    def add_control_flow(self, node: Node, operands: Sequence[str], bodies: Sequence[Program]) -> Node:
        """Adds control flow around bodies that have been built. Raises MisfitError if their types don't agree."""
        given = [TensorType(self.types[name].dtype, self.types[name].shape) for name in operands]
        returned = [
            [TensorType(self.types[name].dtype, self.types[name].shape) for name in body.outputs or ()]
            for body in bodies
        ]
        results, dims = returned[-1], {}
        if node.op == COND:
            agree = all(each == results for each in returned)
        else:
            carried = node.attrs.get("carried", len(given))
            lengths = {kind.shape[0] for kind in given[carried:]} or {node.statics.get(LENGTH, 0)}
            agree, length = results[:carried] == given[:carried] and len(lengths) == 1, min(lengths)
            results = results[:carried] + [TensorType(kind.dtype, (length, *kind.shape)) for kind in results[carried:]]
            dims = {LENGTH: length} if node.op == SCAN else {}
        if not agree or dims.get(LENGTH) == 0:
            raise MisfitError
        kinds = tuple(Result(kind.dtype, kind.shape) for kind in results)
        return self.evaluated(self.add_as_it_is(node, operands, bodies=tuple(bodies), dims=dims, results=kinds))

    def evaluated(self, node: Node) -> Node:
        """Works out the sample values of control flow that has been added as it is. Raises MisfitError."""
        graph = graph_of([node], node.values, self.types, {})
        evaluator = Evaluator(graph if self.dtype is None else replace(graph, dtype=self.dtype))
        try:
            with scope.quietly(), scope.limited(graph.spec):
                values = evaluator.guarded_walker.results(node, {name: self.widened(name) for name in node.uses})
        except Exception as error:
            raise MisfitError from error
        return self._with_values(node, values)

    def widened(self, name: str) -> Array:
        """Returns a copy of a sample value, with floats in float64. A reference may write to what it is given."""
        return numbers.widened(self.values[name], dtypes.FLOAT64)

    def _fresh(self, prefix: str) -> str:
        self.count += 1
        return f"{prefix}{self.count - 1}"

    def _is_from_floats(self, name: str) -> bool:
        if name in self.operands or name in self.constants:
            return False
        node = self.nodes.get(name)
        return (
            not node or node.is_control_flow or any(dtypes.is_inexact(self.types[each].dtype) for each in node.operands)
        )

    def _evaluated(self, plain: Program, operands: list[Array], pick: int) -> tuple[tuple[Result, ...], Sequence[Any]]:
        """Returns the types of an op's results, which only evaluating it can tell, and their values."""
        (reference := NodeReference(plain.nodes[0])).rule_out_operands(operands)
        out, picked = reference.outputs(operands), None
        if isinstance(reference.op, Primitive):
            outputs = out if len(plain.output_dtypes) > 1 else [out]
            pairs = zip(plain.output_dtypes, outputs, strict=True)
            return tuple(Result(np.dtype(dtype), np.shape(array)) for dtype, array in pairs), outputs
        if isinstance(out, tuple | list):
            out = out[picked := pick % len(out)]
        # A Python number has no dtype, and the oracle couldn't follow it.
        if not isinstance(out, np.ndarray | np.generic) or not out.size or self.dtype is None:
            raise MisfitError
        dtype, is_declared = _result_dtype(plain, picked or 0, out.dtype)
        if dtype.name not in dtypes_within(self.dtype.name):
            raise MisfitError
        reference.rule_out_results(values := [numbers.cast(out, wide(dtype))], self.dtype)
        return (Result(dtype, out.shape, picked, out.dtype != wide(dtype), not is_declared),), values

    def _with_values(self, node: Node, values: Sequence[Any]) -> Node:
        self.values.update(zip(node.values, map(np.asarray, values), strict=True))
        return node

    def _keep(self, name: str, values: Array) -> Array:
        self.types[name], self.values[name] = TensorType(values.dtype, values.shape), values
        return values


def _within(domain: Domain, values: Array) -> Array:
    """Returns the nearest values in a domain. A model's weights are in theirs already, and are not copied."""
    return values if domain.is_everything and values.dtype == domain.dtype else domain.clip(values)


def _result_dtype(plain: Program, pick: int, computed: DType) -> tuple[DType, bool]:
    """Returns the dtype of an op's result, and whether its spec says so."""
    if (declared := plain.output_dtype(pick)) is not None:
        return declared, True
    if not dtypes.is_inexact(computed):
        return (computed if computed == plain.dtype or computed.kind == "b" else np.dtype(np.int32)), False
    if not dtypes.is_inexact(plain.dtype):
        return dtypes.like(computed, dtypes.FLOAT32), False
    return dtypes.like(computed, dtypes.real_of(plain.dtype)), True
