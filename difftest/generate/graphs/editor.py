"""Makes a graph from another. An edit changes the nodes, and the graph is then built again from them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.generate.graphs.in_modes import in_mode, without_mode
from difftest.generate.graphs.rebuilder import Rebuilder
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.generate.preferred import Preferred
from difftest.program import shardings
from difftest.program.mesh import Sharding
from difftest.program.ops import WHILE, Access, Collective
from difftest.program.program import BATCH, Case, Node, Program, computing, needed, nested
from difftest.reference.evaluator import Evaluator
from difftest.reference.walker import Walker
from difftest.spec import scope

_COPY_FOR = " for "
"""Joins the name of a value and that of a node, to name the copy of the value that the node alone is given."""


@dataclass(frozen=True)
class Sketch:
    """A graph that is being edited, whose nodes need not fit each other yet.

    A name that no node computes becomes an operand or a constant, with the value that it had in the original case.
    """

    original: Case
    """The case that the edits began with, without its mode."""
    walker: Walker
    """Computes the original's values."""
    nodes: tuple[Node, ...]
    outputs: tuple[str, ...]
    constants: frozenset[str]
    mode: str
    settings: Mapping[str, Any]
    """The choices that the mode made."""
    shardings: Mapping[str, Sharding]
    turn: int = 0
    """The turn of its loop from which a value within a body is taken."""
    keeps_types: bool = True
    """Whether each node still has operands of the types that it had, so that none has to be evaluated."""

    @classmethod
    def of(cls, case: Case, walker: Walker | None = None) -> "Sketch":
        program, plain = case.program, without_mode(case)[0]
        settings = {**program.settings, **({BATCH: program.batch_size} if program.batch_size else {})}
        walker, constants = walker or Evaluator(plain.program).walker, frozenset(program.constants)
        return cls(
            plain, walker, program.nodes, program.outputs or (), constants, program.mode, settings, program.shardings
        )

    def values(self, names: Collection[str]) -> dict[str, Array]:
        """Returns what these values were in the original case. Raises MisfitError if one was never computed."""
        origins = {name: name.partition(_COPY_FOR)[0] for name in names}
        try:
            with scope.quietly():
                found = self.walker.values(self.original.program, self.original.inputs, origins.values(), self.turn)
            return {name: np.asarray(found[origin]) for name, origin in origins.items()}
        except Exception as error:
            raise MisfitError from error

    def with_choices(self, changes: Mapping[str, Any]) -> "Sketch":
        """Returns a sketch with other dims and attrs, which are named as in a program, such as "t0.axis"."""

        def chosen(node: Node, old: Mapping[str, Any]) -> dict[str, Any]:
            return {name: changes.get(f"{node.name}.{name}", value) for name, value in old.items()}

        nodes = _mapped(
            self.nodes, lambda node: [replace(node, dims=chosen(node, node.dims), attrs=chosen(node, node.attrs))]
        )
        settings = {**self.settings, **({BATCH: max(changes[BATCH], 1)} if BATCH in changes else {})}
        return replace(self, nodes=nodes, settings=settings, keeps_types=False)

    def cut(self, operand: str, user: str) -> "Sketch":
        """Gives a node an operand of its own, with the value that `operand` had."""
        copy = {operand: f"{operand}{_COPY_FOR}{user}"}
        return replace(
            self, nodes=_mapped(self.nodes, lambda node: [_renamed(node, copy) if node.name == user else node])
        )

    def without(self, names: Collection[str]) -> "Sketch":
        """Removes some nodes, and any control flow that they leave empty. Their users get operands in their place."""
        return replace(self, nodes=_without(self.nodes, names)).with_every_end_an_output()

    def only(self, names: Collection[str]) -> "Sketch":
        """Removes every op but these nodes. Control flow stays if it holds one of them, and whole if it is one."""
        kept = {inner.name for node in nested(self.nodes) if node.name in names for inner in nested([node])}
        holders = {node.name for node in nested(self.nodes) if any(inner.name in kept for inner in nested([node]))}
        return self.without({node.name for node in nested(self.nodes)} - holders)

    def part(self, nodes: Sequence[Node]) -> "Sketch":
        """Keeps some of the outermost nodes, and returns every value of theirs that the others had used."""
        kept = {node.name for node in nodes}
        used = {*self.outputs, *(name for node in self.nodes if node.name not in kept for name in node.uses)}
        return replace(
            self, nodes=tuple(nodes), outputs=tuple(name for node in nodes for name in node.values if name in used)
        )

    def bypassing(self, value: str, other: str) -> "Sketch":
        """Gives the users of a value another in its place."""
        return self._with_names({value: other}, self.nodes)

    def inlining(self, node: Node, body: Program) -> "Sketch":
        """Puts one of its bodies in the place of some control flow."""
        results = dict(zip(node.values, body.outputs or (), strict=True))
        nodes = _mapped(self.nodes, lambda each: body.nodes if each.name == node.name else [each])
        inlined = self._with_names(results, nodes)
        return inlined._with_names(dict(zip(body.operands, node.operands, strict=False)), inlined.nodes)

    def inside(self, body: Program, turn: int) -> "Sketch":
        """Returns one turn of a body, alone. What a kernel loads becomes an operand, and what it stores an output."""
        bound = Access | Collective  # These mean nothing outside their kernel or their shard_map.
        nodes = [node for node in body.nodes if not any(isinstance(each.op, bound) for each in nested([node]))]
        return replace(self, nodes=body.nodes, outputs=body.outputs or (), turn=turn).part(nodes)

    def with_every_end_an_output(self) -> "Sketch":
        used = {name for node in self.nodes for name in node.uses}
        ends = {name for node in self.nodes if used.isdisjoint(node.values) for name in node.values}
        values = (name for node in self.nodes for name in node.values)
        return replace(self, outputs=tuple(name for name in values if name in self.outputs or name in ends))

    def _with_names(self, names: Mapping[str, str], nodes: Sequence[Node]) -> "Sketch":
        outputs = tuple(dict.fromkeys(names.get(name, name) for name in self.outputs))
        return replace(
            self, nodes=_mapped(nodes, lambda node: [_renamed(node, names)]), outputs=outputs, keeps_types=False
        )

    def built(self) -> Case:
        """Returns the graph of the nodes that the outputs need, with shapes that fit. Raises MisfitError."""
        computed = {name for node in self.nodes for name in node.values}
        if not (outputs := [name for name in dict.fromkeys(self.outputs) if name in computed]):
            raise MisfitError
        program = self.original.program
        graph = replace(program, operands={}, constants={}, nodes=_pruned(self.nodes, outputs), outputs=tuple(outputs))
        leaves = self.values(graph.free_names)
        types = {name: program.types[name.partition(_COPY_FOR)[0]] for name in leaves}
        rebuilder = Rebuilder(program, leaves, types, self.constants, keeps_types=self.keeps_types)
        case = rebuilder.case(graph.nodes, outputs)
        # A setting may name an operand, which has been renamed.
        settings = {key: rebuilder.names.get(value, value) for key, value in self.settings.items()}
        sharded = replace(case.program, shardings=self._shardings_in(case.program, rebuilder.names))
        return in_mode(replace(case, program=sharded), self.mode, Preferred(settings))

    def _shardings_in(self, built: Program, names: Mapping[str, str]) -> dict[str, Sharding]:
        """Returns the shardings by their values' new names. An operand that was a result comes as that likely did."""
        program, found = self.original.program, {}
        guessed = shardings.likely(program, self.shardings) if program.meshes else {}
        for old, new in names.items():
            origin, is_given = old.partition(_COPY_FOR)[0], new in built.operands
            sharding = (guessed if is_given else self.shardings).get(origin)
            if sharding and new not in built.constants and (is_given or origin not in program.operands):
                sharding = sharding.fitted(program.types[origin].shape, built.types[new].shape)
                found[new] = replace(sharding, unreduced=()) if is_given else sharding
        return found if self.keeps_types else {name: replace(each, unreduced=()) for name, each in found.items()}


def _with_bodies(node: Node, change: Callable[[Program], Sequence[Node]]) -> Node:
    if not node.is_control_flow:
        return node
    return replace(node, bodies=tuple(replace(body, nodes=tuple(change(body))) for body in node.bodies))


def _mapped(nodes: Sequence[Node], change: Callable[[Node], Sequence[Node]]) -> tuple[Node, ...]:
    """Replaces each node with what `change` makes of it, within control flow too."""
    return tuple(new for node in nodes for new in change(_with_bodies(node, lambda body: _mapped(body.nodes, change))))


def _renamed(node: Node, names: Mapping[str, str]) -> Node:
    def renamed(values: Sequence[str] | None) -> tuple[str, ...]:
        return tuple(names.get(name, name) for name in values or ())

    bodies = tuple(
        replace(body, outputs=renamed(body.outputs)) if node.is_control_flow else body for body in node.bodies
    )
    return replace(node, operands=renamed(node.operands), bodies=bodies)


def _without(nodes: Sequence[Node], names: Collection[str]) -> tuple[Node, ...]:
    def kept() -> Iterator[Node]:
        for node in (node for node in nodes if node.name not in names):
            # A while that lost a node might never end, and one that has blocks can take no operand in its place.
            is_whole = node.op == WHILE or node.is_rigid
            rest = node if is_whole else _with_bodies(node, lambda body: _without(body.nodes, names))
            if any(computing([rest])) or not any(computing([node])):
                yield rest

    return tuple(kept())


def _pruned(nodes: Sequence[Node], outputs: Sequence[str]) -> tuple[Node, ...]:
    return tuple(
        needed([_with_bodies(node, lambda body: _pruned(body.nodes, body.outputs or ())) for node in nodes], outputs)
    )
