"""Makes a graph from another. An edit changes the nodes, and the graph is then built again from them."""

import contextlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Shape
from difftest.generate.domain import Domain
from difftest.generate.graphs import shape_fit
from difftest.generate.graphs.builder import Builder, domain_around, domain_for, dtypes_within
from difftest.generate.graphs.in_modes import in_mode, without_mode
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.generate.preferred import Preferred
from difftest.program.program import BATCH, PREDICATE, Case, Node, Program
from difftest.reference.graph import GraphReference
from difftest.spec import scope


@dataclass(frozen=True)
class Sketch:
    """A graph that is being edited, whose nodes need not fit each other yet.

    An argument that names no node becomes an operand or a constant, with the value that it has in `values`.
    """

    original: Program
    nodes: Mapping[str, Node]
    outputs: tuple[str, ...]
    constants: frozenset[str]
    values: Mapping[str, Array]
    mode: str
    settings: Mapping[str, Any]
    """The choices that the mode made."""

    @classmethod
    def of(cls, case: Case) -> "Sketch":
        """Returns the sketch of a case's graph. Raises MisfitError if the reference can't take the case's inputs."""
        program = case.program
        inputs = {name: numbers.widened(array, dtypes.FLOAT64) for name, array in without_mode(case)[0].inputs.items()}
        try:
            with scope.quietly():
                values = {name: np.asarray(value) for name, value in GraphReference(program).values(inputs).items()}
        except Exception as error:
            raise MisfitError from error
        settings = program.settings | ({BATCH: program.batch_size} if program.batch_size else {})
        return cls(
            program, program.nodes, program.outputs, frozenset(program.constants), values, program.mode, settings
        )

    def with_node(self, name: str, **changes: Any) -> "Sketch":
        return replace(self, nodes={**self.nodes, name: replace(self.nodes[name], **changes)})

    def with_choices(self, changes: Mapping[str, Any]) -> "Sketch":
        """Returns a sketch with other dims and attrs, which are named as in a program, such as "t0.axis"."""
        edited = self
        for key, value in changes.items():
            if key == BATCH:
                edited = replace(edited, settings={**edited.settings, BATCH: max(value, 1)})
                continue
            name, _, choice = key.partition(".")
            kind = "dims" if choice in self.nodes[name].dims else "attrs"
            edited = edited.with_node(name, **{kind: getattr(edited.nodes[name], kind) | {choice: value}})
        return edited

    def _rewired(self, user: str, old: str, new: str) -> "Sketch":
        arguments = {key: new if name == old else name for key, name in self.nodes[user].arguments.items()}
        return self.with_node(user, arguments=arguments)

    def cut(self, source: str, user: str) -> "Sketch":
        """Gives `user` an operand with the value that `source` had."""
        name = f"{source} for {user}"
        return replace(self, values={**self.values, name: self.values[source]})._rewired(user, source, name)

    def without(self, name: str) -> "Sketch":
        """Removes a node. Its users get operands in its place, and any node that only it used becomes an output."""
        edited = self
        for user in self.users(name):
            edited = edited.cut(name, user)
        nodes = {other: node for other, node in edited.nodes.items() if other != name}
        return replace(edited, nodes=nodes).with_every_end_an_output()

    def bypassing(self, name: str, argument: str) -> "Sketch":
        edited = self
        for user in self.users(name):
            edited = edited._rewired(user, name, argument)
        outputs = dict.fromkeys(argument if output == name else output for output in self.outputs)
        return replace(edited, outputs=tuple(outputs))

    def only(self, names: Collection[str]) -> "Sketch":
        edited = self
        for name in [name for name in self.nodes if name not in names]:
            edited = edited.without(name)
        return edited

    def with_every_end_an_output(self) -> "Sketch":
        return replace(self, outputs=tuple(name for name in self.nodes if name in self.outputs or not self.users(name)))

    def users(self, name: str) -> list[str]:
        return [user for user, node in self.nodes.items() if name in node.arguments.values()]

    def _needed(self) -> list[str]:
        wanted = set(self.outputs)
        for name in reversed(list(self.nodes)):
            wanted.update(self.nodes[name].arguments.values() if name in wanted else ())
        return [name for name in self.nodes if name in wanted]

    def built(self) -> Case:
        """Returns the graph of the nodes that the outputs need, with shapes that fit. Raises MisfitError."""
        builder, names = Builder(self.original.dtype.name), dict[str, str]()
        for name in self._needed():
            node = self.nodes[name]
            wired = {key: source for key, source in node.arguments.items() if key != PREDICATE}
            plain = self.refitted(node, {k: builder.values[names[v]].shape for k, v in wired.items() if v in names})
            for parameter, source in node.arguments.items():
                if source not in names:
                    add = builder.add_constant if source in self.constants else builder.add_operand
                    names[source] = add(*_leaf(self.values[source], plain, parameter))
            shapes = {key: builder.values[names[source]].shape for key, source in wired.items()}
            is_typed = all(builder.dtypes[names[source]] == plain.operands[key].dtype for key, source in wired.items())
            if not is_typed or not shape_fit.takes(plain, shapes):
                raise MisfitError
            arguments = {key: names[source] for key, source in node.arguments.items()}
            names[name] = builder.add_node(plain, arguments, (node.result and node.result.pick) or 0, node.within)
        outputs = [names[name] for name in self.outputs if name in self.nodes]
        if not outputs or not builder.operands:
            raise MisfitError
        # A setting may name an operand, which has been renamed.
        settings = {key: names.get(value, value) for key, value in self.settings.items()}
        return in_mode(builder.case(outputs), self.mode, Preferred(settings))

    def refitted(self, node: Node, given: Mapping[str, Shape]) -> Program:
        """Returns the plain program of a node's op that takes these shapes and is nearest to the node's choices."""
        spec, choices = self.original.specs[node.op], node.dims | node.attrs
        chooser, allowed = Preferred(choices), dtypes_within(self.original.dtype.name)

        def distance(reading: Mapping[str, Any]) -> int:
            return sum(value != choices.get(name) for name, value in reading.items())

        def readings() -> Iterator[Mapping[str, Any]]:
            yield {}
            yield from sorted(shape_fit.readings(spec, given, chooser), key=distance)

        for reading in readings():
            with contextlib.suppress(MisfitError):
                return shape_fit.fitted(spec, node.dtype.name, given, reading, chooser, allowed)
        raise MisfitError


def _leaf(values: Array, plain: Program, name: str) -> tuple[Domain, Array]:
    """Returns the domain and the values of an operand or a constant that is to be the input `name` of an op."""
    if name == PREDICATE:
        return Domain(values.dtype, 0, 1), values
    full = plain.operands[name].shape
    # An operand that was broadcast keeps its axes of size 1.
    narrow = tuple(1 if old == 1 else new for old, new in zip(values.shape[::-1], full[::-1], strict=False))[::-1]
    shape = narrow if shape_fit.takes(plain, {name: narrow}) else full
    if not np.prod(shape):
        raise MisfitError
    kept = np.resize(values[tuple(map(slice, shape))] if values.ndim == len(shape) else values, shape)
    if dtypes.is_inexact(plain.operands[name].dtype):
        return domain_around(plain, name, kept), kept
    most = float(2 ** np.ceil(np.log2(max(np.abs(values.astype(float)).max(), 4))))
    return domain_for(plain, name, (0 if values.min() >= 0 else -most, most)), kept
