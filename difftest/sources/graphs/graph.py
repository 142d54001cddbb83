"""A graph of ops, as plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from difftest.dtypes import Array, Shape

Within: TypeAlias = Literal["", "cond", "loop"]

PREDICATE = "(predicate)"
"""Among the arguments of a node within a cond. No input can have this name."""


@dataclass(frozen=True)
class Leaf:
    """An input of the graph, or a constant."""

    dtype: str
    shape: Shape
    reach: tuple[float, float]
    """The values that it is meant to take. Its op's domain may narrow them."""
    low: Any
    high: Any
    """Numbers, or arrays with one for each element."""
    constant: Array | None = field(default=None, compare=False)


@dataclass(frozen=True)
class GraphStep:
    """An op and what it is applied to. Its shapes follow from those of its arguments."""

    op: str
    dtype: str
    choices: Mapping[str, Any]
    """Dims and attrs."""
    arguments: Mapping[str, str]
    """For each input of the op, the name of a leaf or of an earlier node."""
    pick: int = 0
    """Which of the op's outputs it takes."""
    within: Within = ""


@dataclass(frozen=True)
class Node:
    step: GraphStep
    dtype: str
    shape: Shape
    numpy: str
    jax: str
    faults: tuple[str, ...]
    """Expressions that are true where the op is not defined on its arguments."""
    imports: tuple[str, ...]
    adds_in_its_dtype: bool
    """As `output.accumulator` says."""


@dataclass(frozen=True)
class Graph:
    dtype: str
    """The narrowest float in it, by which it is judged; or the integer that its inputs have."""
    leaves: Mapping[str, Leaf]
    nodes: Mapping[str, Node]
    """In an order in which they can be computed."""
    outputs: tuple[str, ...]

    @property
    def ops(self) -> tuple[str, ...]:
        return tuple(node.step.op for node in self.nodes.values())

    def edges(self) -> Iterator[tuple[str, str]]:
        """By name: each node, and each that uses it."""
        for name, node in self.nodes.items():
            yield from (
                (argument, name) for argument in dict.fromkeys(node.step.arguments.values()) if argument in self.nodes
            )

    def pairs(self) -> list[tuple[str, str]]:
        """The same, by op."""
        return [(self.nodes[first].step.op, self.nodes[second].step.op) for first, second in self.edges()]
