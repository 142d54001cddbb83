"""Builds a graph again from edited nodes. Each op takes the valid dims and attrs that are nearest to its own."""

import contextlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, Shape
from difftest.generate.domain import Domain
from difftest.generate.graphs import shape_fit
from difftest.generate.graphs.builder import Builder, domain_around, domain_for, dtypes_within, every_value
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.generate.preferred import Preferred
from difftest.program.ops import COND, SCAN, SpecOp
from difftest.program.program import LENGTH, Case, Node, Program, TensorType


class Rebuilder:
    def __init__(
        self,
        like: Program,
        leaves: Mapping[str, Array],
        types: Mapping[str, TensorType],
        constants: Collection[str],
        *,
        keeps_types: bool,
    ) -> None:
        """`leaves` and `types` are for the names that no node computes. Those in `constants` become constants."""
        self.leaves, self.types, self.constants, self.keeps_types = leaves, types, constants, keeps_types
        self.like, self.has_primitives = like, like.has_primitives
        self.dtypes = dtypes.NAMES if like.has_primitives else dtypes_within(like.dtype.name)
        self.builder = Builder(None, None) if like.has_primitives else Builder(like.name, like.dtype)
        self.names: dict[str, str] = {}
        """The new name of each value that has been added."""

    def case(self, nodes: Sequence[Node], outputs: Sequence[str]) -> Case:
        """Raises MisfitError."""
        names = self._add_all(nodes, outputs)
        if not self.builder.operands:
            if not self.has_primitives:
                raise MisfitError
            # A backend is run on its inputs, so it needs one.
            self.builder.add_operand(every_value(np.dtype(np.int32)), np.zeros((), np.int32))
        return self.builder.case(names)

    def _add_all(self, nodes: Sequence[Node], outputs: Sequence[str]) -> list[str]:
        for node in nodes:
            add = self._add_rigid if node.is_rigid else self._add_control_flow
            added = add(node) if node.is_control_flow else self._add_op(node)
            self.names.update(zip(node.values, added.values, strict=True))
        return list(map(self._name_of, outputs))

    def _name_of(self, name: str, domain: Domain | None = None, values: Array | None = None) -> str:
        """Returns the new name of a value. A leaf is added when it is first used, with `values` if they are given."""
        if name not in self.names:
            add = self.builder.add_constant if name in self.constants else self.builder.add_operand
            domain = domain or every_value(self.types[name].dtype)
            self.names[name] = add(domain, self.leaves[name] if values is None else values)
        return self.names[name]

    def _add_op(self, node: Node) -> Node:
        if self.keeps_types and self.has_primitives:
            return self.builder.add_as_it_is(node, list(map(self._name_of, node.operands)))
        types, arguments = self.builder.types, node.arguments
        given = {key: types[self.names[name]].shape for key, name in arguments.items() if name in self.names}
        if self.keeps_types:
            given = {key: self.types[name].shape for key, name in arguments.items() if key not in given} | given
        plain = refitted(node, given, self.dtypes)
        for key, name in arguments.items():
            if name not in self.names:
                self._name_of(name, *self._fitted(self.leaves[name], plain, key))
        operands = {key: self.names[name] for key, name in arguments.items()}
        if self.keeps_types:
            return self.builder.add_as_it_is(node, list(operands.values()))
        is_typed = all(types[name].dtype == plain.operands[key].dtype for key, name in operands.items())
        if not is_typed or not shape_fit.takes(plain, {key: types[name].shape for key, name in operands.items()}):
            raise MisfitError
        return self.builder.add_op(plain, list(operands.values()), node.results[0].pick or 0)

    def _add_control_flow(self, node: Node) -> Node:
        inner = [None] if node.op == COND else node.bodies[-1].operands
        carried = node.attrs["carried"] if node.op == SCAN else len(node.operands)
        for number, (name, within) in enumerate(zip(node.operands, inner, strict=True)):
            if name not in self.names:
                self._add_start(node, name, within, is_scanned=number >= carried)
        operands = [self.names[name] for name in node.operands]
        if any(not self.builder.types[name].shape for name in operands[carried:]):
            raise MisfitError
        given = self.builder.first_turn(node, operands)
        bodies = [self.builder.body(given, partial(self._fill, body)) for body in reversed(node.bodies)][::-1]
        if self.keeps_types:
            return self.builder.add_as_it_is(node, operands, bodies=tuple(bodies))
        return self.builder.add_control_flow(node, operands, bodies)

    def _add_rigid(self, node: Node) -> Node:
        """Adds a kernel or a `shard_map` as it is, since its blocks fit no other shapes."""
        operands = list(map(self._name_of, node.operands))
        pairs = zip(map(self.builder.types.get, operands), map(self.like.types.get, node.operands), strict=True)
        closed_over = {name for body in node.bodies for name in body.free_names if node.is_kernel}
        if any(str(new) != str(old) for new, old in pairs) or not closed_over.issubset(self.constants):
            raise MisfitError
        kept, self.keeps_types = self.keeps_types, True
        given = [[(kind, None) for kind in body.operands.values()] for body in node.bodies]
        bodies = tuple(map(self.builder.body, given, (partial(self._fill, body) for body in node.bodies)))
        self.keeps_types, added = kept, self.builder.add_as_it_is(node, operands, bodies=bodies)
        return added if kept else self.builder.evaluated(added)

    def _fill(self, body: Program, operands: list[str]) -> list[str]:
        self.names.update(zip(body.operands, operands, strict=True))
        return self._add_all(body.nodes, body.outputs or ())

    def _add_start(self, node: Node, name: str, within: str | None, *, is_scanned: bool) -> None:
        """Adds a leaf that control flow hands to its body as `within`. It is made to fit the first op that takes it."""
        domain, values = None, self.leaves[name]
        shape = values.shape[1:] if is_scanned else values.shape
        users = (each for each in node.bodies[-1].nodes if within in each.operands and isinstance(each.op, SpecOp))
        if (user := next(users, None)) and values.size and not (self.keeps_types and self.has_primitives):
            key = next(key for key, operand in user.arguments.items() if operand == within)
            plain = refitted(user, {key: shape} if self.keeps_types else {}, self.dtypes)
            domain, first = self._fitted(values[0, ...] if is_scanned else values, plain, key)
            shape = first.shape
        self._name_of(name, domain, _resized(values, (node.statics[LENGTH], *shape) if is_scanned else shape))

    def _fitted(self, values: Array, plain: Program, name: str) -> tuple[Domain, Array]:
        """Returns the domain and the values of a leaf that is to be the input `name` of an op."""
        full = plain.operands[name].shape
        # An operand that was broadcast keeps its axes of size 1.
        narrow = tuple(1 if old == 1 else new for old, new in zip(values.shape[::-1], full[::-1], strict=False))[::-1]
        kept = _resized(values, narrow if shape_fit.takes(plain, {name: narrow}) else full)
        if self.has_primitives:
            return every_value(plain.operands[name].dtype), kept
        if dtypes.is_inexact(plain.operands[name].dtype):
            return domain_around(plain, name, kept), kept
        most = float(2 ** np.ceil(np.log2(max(np.abs(values.astype(float)).max(), 4))))
        return domain_for(plain, name, (0 if values.min() >= 0 else -most, most)), kept


def _resized(values: Array, shape: Shape) -> Array:
    if shape == values.shape:
        return values
    if not np.prod(shape):
        raise MisfitError
    return np.resize(values[tuple(map(slice, shape))] if values.ndim == len(shape) else values, shape)


def refitted(node: Node, given: Mapping[str, Shape], allowed: Collection[str] = dtypes.NAMES) -> Program:
    """Returns the plain program of a node's op that takes these shapes and is nearest to the node's choices."""
    choices = {**node.dims, **node.attrs}
    chooser = Preferred(choices)

    def distance(reading: Mapping[str, Any]) -> int:
        return sum(value != choices.get(name) for name, value in reading.items())

    def readings() -> Iterator[Mapping[str, Any]]:
        yield {}
        yield from sorted(shape_fit.readings(node.spec_op.spec, given, chooser), key=distance)

    for reading in readings():
        with contextlib.suppress(MisfitError):
            return shape_fit.fitted(node, given, reading, chooser, allowed)
    raise MisfitError
