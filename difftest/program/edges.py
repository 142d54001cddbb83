"""Says which ops of a graph use the results of which others, through any control flow between them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from difftest.program.ops import COND
from difftest.program.program import Node


class Edge(NamedTuple):
    source: Node
    user: Node
    operand: str
    """The name under which the user takes the source's result."""


def edges(nodes: Sequence[Node]) -> list[Edge]:
    """Returns the edges in program order. One that leads from a turn of a loop to the next is left out."""
    return list(_edges(nodes, defaultdict(list)))


def _edges(nodes: Sequence[Node], sources: defaultdict[str, list[Node]]) -> Iterator[Edge]:
    for node in nodes:
        if node.is_kernel or not node.is_control_flow:
            yield from (Edge(source, node, name) for name in dict.fromkeys(node.operands) for source in sources[name])
            sources.update((name, [node]) for name in node.values)
            continue
        for body in node.bodies:
            sources.update((inner, sources[outer]) for inner, outer in zip(body.operands, node.operands, strict=False))
            yield from _edges(body.nodes, sources)
        for body in node.bodies if node.op == COND else node.bodies[-1:]:
            for name, output in zip(node.values, body.outputs or (), strict=True):
                sources[name] = [*sources[name], *sources[output]]
