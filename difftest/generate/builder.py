"""Builds a program from a spec and a source of choices.

Drawing, examples, shrinking and replay all go through `build`, each with a different `Chooser`, so that all of them
keep to the spec's bounds.
"""

import math
import operator
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import DType, Shape
from difftest.program.chooser import Chooser, DeadEndError
from difftest.program.mesh import Mesh, Sharding
from difftest.program.modes.stack import stack_of
from difftest.program.ops import SpecOp
from difftest.program.program import Axis, Node, Operand, Program
from difftest.spec import scope, shapes
from difftest.spec.schema import Attr, Bound, OpSpec
from difftest.spec.shapes import Term
from difftest.spec.yaml_reader import Where


def build(spec: OpSpec, dtype: str, mode: str, chooser: Chooser) -> Program:
    """Returns the program of a spec in one dtype and mode. Raises DeadEndError or NotApplicableError."""
    return stack_of(mode).adapt(build_plain(spec, dtype, mode, chooser), chooser)


def build_plain(spec: OpSpec, dtype: str, mode: str, chooser: Chooser) -> Program:
    """Returns the program as the spec has it, before the mode adds to it."""
    return replace(alone(Node(spec.op, SpecOp(spec.op, spec), np.dtype(dtype), ()), chooser), mode=mode)


def rebuild(program: Program, chooser: Chooser) -> Program:
    """Returns a plain program with other choices. Raises as `build` does."""
    return stack_of(program.mode).adapt(replace(alone(program.nodes[0], chooser), mode=program.mode), chooser)


def alone(node: Node, chooser: Chooser) -> Program:
    """Returns the plain program of a node's op, with dims and attrs from `chooser`. Raises DeadEndError."""
    op, mesh = node.spec_op, Mesh.of(node.spec_op.spec)
    builder = _ProgramBuilder(op, chooser, {"dtype": node.dtype})
    dims = {name: builder.dim(name) for name in builder.dims}
    attrs = {name: builder.attr(name, attr) for name, attr in op.spec.attrs.items()}
    operands = {name: builder.operand(name) for name in op.spec.inputs}
    outputs = tuple(builder.dtype(("output", "dtype"), text) if text else None for text in op.spec.output.dtype)
    named = [node.dtype, *outputs, *(operand.dtype for operand in operands.values()), *attrs.values()]
    x64 = any(str(value) in dtypes.NEED_X64 for value in named) or any(body.x64 for body in node.bodies)
    plain = replace(node, name="result", operands=tuple(operands), dims=dims, attrs=attrs, results=())
    program = Program(op.name, node.dtype, operands, (plain,), outputs, x64)
    return replace(program, mesh=mesh, shardings=builder.shardings(mesh, operands)) if mesh else program


class _ProgramBuilder:
    def __init__(self, op: SpecOp, chooser: Chooser, known: dict[str, Any]) -> None:
        self.spec = spec = op.spec
        self.takes_any_size = op.takes_any_size
        self.chooser = chooser
        self.known = known
        self.dims = shapes.all_dims(spec)
        self.variadics = shapes.variadics(spec)
        self.terms = shapes.terms_by_input(spec)
        self.need_an_axis = {attr.axis for attr in spec.attrs.values() if attr.axis}

    def dead_end(self, where: Where, cause: str) -> DeadEndError:
        facts = ", ".join(f"{name} = {value}" for name, value in self.known.items())
        return DeadEndError(self.spec.problem(where, f"{cause}, with {facts}."))

    def bounds(self, where: Where, low: Bound, high: Bound, slot: int | None, *, whole: bool) -> Any:
        """Evaluates a pair of bounds. A bound that gives a tuple has one value for each slot."""
        values = [scope.evaluate(self.spec, where, bound, self.known) for bound in (low, high)]
        with scope.blamed_on(self.spec, where):
            values = [value[slot] if slot is not None and np.ndim(value) else value for value in values]
            least, most = (_whole(value) if whole else float(value) for value in values)
        if not least <= most:
            raise self.dead_end(where, f"{where[1]!r} has min {least} above max {most}")
        return least, most

    def dim(self, name: str) -> int | Shape:
        dim, where = self.dims[name], ("dims", name)

        def size(slot: int | None) -> int:
            most = math.inf if dim.max is None else dim.max
            low, high = self.bounds(where, dim.min, most, slot, whole=True)
            if high < 0:
                raise self.dead_end(where, f"{name!r} has the negative max {high}")
            return self.chooser.size(name, slot, max(low, 0), high)

        if name not in self.variadics:
            self.known[name] = size(None)
        else:
            low, high = self.bounds((*where, "rank"), *dim.rank or (0, math.inf), None, whole=True)
            if any(self.terms[owner] in _shapes_of_only(name) for owner in self.need_an_axis):
                low = max(low, min(high, 1))
            rank = self.chooser.rank(name, min(max(low, 0), shapes.MAX_RANK), min(high, shapes.MAX_RANK))
            self.known[name] = tuple(size(slot) for slot in range(rank))
        value: int | Shape = self.known[name]
        return value

    def attr(self, name: str, attr: Attr) -> Any:
        if attr.per:
            slots = range(len(self.known[attr.per.lstrip("*")]))
            value = tuple(self.attr_value(name, attr, slot) for slot in slots)
        else:
            value = self.attr_value(name, attr, None)
        self.known[name] = _rounded(value, self.known["dtype"])
        return self.known[name]

    def attr_value(self, name: str, attr: Attr, slot: int | None) -> Any:
        where = ("attrs", name)
        if attr.int:
            return self.chooser.integer(name, slot, *self.bounds(where, *attr.int, slot, whole=True))
        if attr.float:
            return self.chooser.real(name, slot, *self.bounds(where, *attr.float, slot, whole=False))
        if attr.axis:
            with scope.blamed_on(self.spec, where):
                terms = self.terms[attr.axis]
                rank = sum(len(self.known[term.text]) if term.variadic else 1 for term in terms)
            if rank == 0:
                raise self.dead_end(where, f"{attr.axis!r} has no axis")
            return self.chooser.integer(name, slot, 0, rank - 1)
        options = [np.dtype(text) for text in attr.dtype] if attr.dtype else attr.choice
        return self.chooser.option(name, slot, options or ())

    def operand(self, name: str) -> Operand:
        where, terms = ("inputs", name, "shape"), self.terms[name]
        with scope.blamed_on(self.spec, where):
            full = [(term, axis, size) for term in terms for axis, size in axes_of(term, self.known).items()]
        free = {axis: size for term, axis, size in full if term.broadcasts}
        can_drop = terms and terms[0].variadic and terms[0].broadcasts and name not in self.need_an_axis
        kept = self.chooser.broadcast(name, free, len(self.known[terms[0].text]) if can_drop else 0)
        sizes = [
            (axis, kept[axis] if term.broadcasts else size)
            for term, axis, size in full
            if not term.broadcasts or axis in kept
        ]
        shape = tuple(size for _, size in sizes)
        if any(size < 0 for size in shape):
            raise self.dead_end(where, f"{name!r} has the shape {list(shape)}")
        is_too_large = math.prod(size or 1 for size in shape) > shapes.MAX_ELEMENTS or len(shape) > shapes.MAX_RANK
        if is_too_large and not self.takes_any_size:
            limits = f"{shapes.MAX_ELEMENTS:,} elements and {shapes.MAX_RANK} axes"
            raise self.dead_end(where, f"{name!r} is over the limit of {limits}")
        dtype = self.dtype(("inputs", name, "dtype"), self.spec.inputs[name].dtype or "dtype")
        return Operand(dtype, shape, tuple(axis for axis, _ in sizes), self.spec.inputs[name])

    def shardings(self, mesh: Mesh, operands: Mapping[str, Operand]) -> dict[str, Sharding]:
        stated = {name: each.entry.sharding for name, each in operands.items() if each.entry.sharding is not None}
        for name, axes in stated.items():
            shape = operands[name].shape
            if len(axes) > len(shape) or (mesh.is_explicit and not Sharding(mesh, axes).divides(shape)):
                raise self.dead_end(
                    ("inputs", name, "sharding"), f"{name!r} of the shape {list(shape)} can't be so split"
                )
        return {name: Sharding(mesh, axes) for name, axes in stated.items()}

    def dtype(self, where: Where, text: str) -> DType:
        name = None if text in self.known else dtypes.canonical(text)
        if name not in dtypes.NAMES:
            value = scope.evaluate(self.spec, where, text, self.known)
            with scope.blamed_on(self.spec, where):
                name = (isinstance(value, str) and dtypes.canonical(value)) or np.dtype(value).name
        if name not in dtypes.NAMES:
            raise self.spec.error(where, f"{text!r} gives {name}, which is not a dtype that specs can use.")
        return np.dtype(name)


def _shapes_of_only(name: str) -> list[tuple[Term, ...]]:
    return [(Term(name, variadic=True, broadcasts=broadcasts),) for broadcasts in (False, True)]


def axes_of(term: Term, known: Mapping[str, Any]) -> dict[Axis, int]:
    """Returns the size of each axis that a term of a shape stands for."""
    if term.variadic:
        return {(term.text, slot): operator.index(size) for slot, size in enumerate(known[term.text])}
    return {(term.text, None): operator.index(term.size(known))}


def _whole(value: Any) -> int:
    if value in (math.inf, -math.inf):
        return int(math.copysign(2**62, value))
    if value != int(value):
        raise ValueError(f"{value} is not a whole number")
    return int(value)


def _rounded(value: Any, dtype: DType) -> Any:
    """Rounds a float attr to `dtype`, since both sides must see the number that the kernel can hold."""
    if isinstance(value, tuple):
        return tuple(_rounded(item, dtype) for item in value)
    if isinstance(value, float) and dtypes.is_inexact(dtype):
        return float(numbers.cast(value, dtypes.real_of(dtype)))
    return value
