"""Makes a graph from another. Each edit changes the steps, and the graph is then built again from them."""

import contextlib
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.dtypes import Array, Shape
from difftest.ir.program import Program
from difftest.sources.domain import Domain
from difftest.sources.graphs import shape_fit
from difftest.sources.graphs.builder import Builder, domain_for, dtypes_within
from difftest.sources.graphs.graph import PREDICATE, Graph, GraphStep, Leaf
from difftest.sources.graphs.shape_fit import MisfitError
from difftest.sources.preferred import Preferred
from difftest.spec.model import OpSpec


@dataclass(frozen=True)
class Sketch:
    """A graph with its values, whose steps need not fit each other yet."""

    dtype: str
    leaves: Mapping[str, Leaf]
    steps: Mapping[str, GraphStep]
    outputs: tuple[str, ...]
    values: Mapping[str, Array]
    """Of the leaves and the nodes, as they were before the edit."""
    graph: Graph
    """From before the edit."""

    @classmethod
    def of(cls, graph: Graph, values: Mapping[str, Array]) -> "Sketch":
        steps = {name: node.step for name, node in graph.nodes.items()}
        return cls(graph.dtype, graph.leaves, steps, graph.outputs, values, graph)

    def with_step(self, name: str, **changes: Any) -> "Sketch":
        return replace(self, steps={**self.steps, name: replace(self.steps[name], **changes)})

    def with_argument(self, name: str, old: str, new: str) -> "Sketch":
        arguments = self.steps[name].arguments.items()
        return self.with_step(
            name, arguments={parameter: new if given == old else given for parameter, given in arguments}
        )

    def cut(self, source: str, user: str) -> "Sketch":
        """`user` gets an input with the value that `source` had."""
        name, values = f"{source} for {user}", self.values[source]
        leaf = self.leaves.get(source)
        if leaf is None:
            is_number = values.dtype.kind != "b"
            most = float(2 ** np.ceil(np.log2(max(np.abs(values.astype(complex)).max(), 4)))) if is_number else 1
            least = 0 if is_number and values.dtype.kind != "c" and values.min() >= 0 else -most
            leaf = Leaf(self.graph.nodes[source].dtype, values.shape, (least, most), least, most)
        edited = replace(self, leaves={**self.leaves, name: leaf}, values={**self.values, name: values})
        return edited.with_argument(user, source, name)

    def without(self, name: str) -> "Sketch":
        """Its users get inputs in its place, and what only it used becomes an output."""
        edited = self
        for user in self.users(name):
            edited = edited.cut(name, user)
        steps = {other: step for other, step in edited.steps.items() if other != name}
        return replace(edited, steps=steps).with_every_end_an_output()

    def bypassing(self, name: str, argument: str) -> "Sketch":
        edited = self
        for user in self.users(name):
            edited = edited.with_argument(user, name, argument)
        return replace(
            edited, outputs=tuple(dict.fromkeys(argument if output == name else output for output in self.outputs))
        )

    def only(self, names: Collection[str]) -> "Sketch":
        edited = self
        for name in [name for name in self.steps if name not in names]:
            edited = edited.without(name)
        return edited

    def with_every_end_an_output(self) -> "Sketch":
        return replace(
            self,
            outputs=tuple(
                step_name for step_name in self.steps if step_name in self.outputs or not self.users(step_name)
            ),
        )

    def users(self, name: str) -> list[str]:
        return [user for user, step in self.steps.items() if name in step.arguments.values()]

    def needed(self) -> list[str]:
        wanted = set(self.outputs)
        for name in reversed(list(self.steps)):
            wanted.update(self.steps[name].arguments.values() if name in wanted else ())
        return [name for name in self.steps if name in wanted]


def built(sketch: Sketch, spec_of: Callable[[str], OpSpec]) -> Sketch:
    """With only the steps that its outputs need, and with shapes that fit. Raises MisfitError."""
    builder, names = Builder(sketch.dtype), dict[str, str]()
    for name in sketch.needed():
        step = sketch.steps[name]
        placed = {
            parameter: names[given]
            for parameter, given in step.arguments.items()
            if given in names and parameter != PREDICATE
        }
        given = {parameter: builder.values[value].shape for parameter, value in placed.items()}
        program = _refitted(spec_of(step.op), step, given, sketch)
        for parameter, value in step.arguments.items():
            if value not in names:
                names[value] = _place(builder, sketch.leaves[value], sketch.values[value], program, parameter)
        arguments = {parameter: names[value] for parameter, value in step.arguments.items()}
        shapes = {
            parameter: builder.values[value].shape for parameter, value in arguments.items() if parameter != PREDICATE
        }
        is_typed = all(
            builder.dtype_of(arguments[parameter]) == program.operands[parameter].dtype.name for parameter in shapes
        )
        if not is_typed or not shape_fit.takes(program, shapes):
            raise MisfitError
        names[name] = builder.add_node(replace(step, arguments=arguments), program)
    outputs = [names[name] for name in sketch.outputs if name in sketch.steps]
    if not outputs or not builder.inputs():
        raise MisfitError
    return Sketch.of(builder.graph(outputs), builder.values)


def _refitted(spec: OpSpec, step: GraphStep, given: Mapping[str, Shape], sketch: Sketch) -> Program:
    """The program nearest to the step's choices."""
    chooser = Preferred(step.choices)

    def distance(reading: Mapping[str, Any]) -> int:
        return sum(value != step.choices.get(name) for name, value in reading.items())

    def candidates() -> Iterator[Mapping[str, Any]]:
        yield {}
        yield from sorted(shape_fit.readings(spec, given, chooser), key=distance)

    for reading in candidates():
        with contextlib.suppress(MisfitError):
            return shape_fit.fitted(spec, step.dtype, given, reading, chooser, dtypes_within(sketch.dtype))
    raise MisfitError


def _place(builder: Builder, leaf: Leaf, values: Array, program: Program, name: str) -> str:
    is_constant = leaf.constant is not None
    if name == PREDICATE:
        return builder.add_leaf(Domain(values.dtype, 0, 1), leaf.reach, values, is_constant=is_constant)
    full = program.operands[name].shape
    # One that broadcasts goes on doing so.
    narrow = tuple(1 if old == 1 else new for old, new in zip(values.shape[::-1], full[::-1], strict=False))[::-1]
    shape = narrow if shape_fit.takes(program, {name: narrow}) else full
    if not np.prod(shape):
        raise MisfitError
    if values.ndim == len(shape):
        values = values[tuple(map(slice, shape))]
    # An index has its op's domain, which may be wider. It keeps that if only another op is left to use it.
    reach = min(leaf.reach[0], np.min(leaf.low).item()), max(leaf.reach[1], np.max(leaf.high).item())
    return builder.add_leaf(domain_for(program, name, reach), reach, np.resize(values, shape), is_constant=is_constant)
