"""Puts an op of a graph inside control flow, and finds it there again."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from difftest.generate.graphs.builder import Builder
from difftest.program.ops import COND, SCAN
from difftest.program.program import LENGTH, Node, Program

Within: TypeAlias = Literal["", "cond", "loop", "scan"]
"""A cond has the op in both branches. A loop gives the op its own result. A scan maps it over the rows of an array."""

_TURNS_OF_A_LOOP = 2


def in_a_cond(graph: Builder, plain: Program, predicate: str, branches: Sequence[Sequence[str]], pick: int) -> Node:
    """Adds a cond. `branches` has the op's operands for a false predicate and for a true one. Raises MisfitError."""

    def branch(operands: Sequence[str]) -> Program:
        return graph.body([], lambda _: graph.add_op(plain, operands, pick).values)

    return graph.add_control_flow(Node("", COND, plain.dtype, ()), [predicate], list(map(branch, branches)))


def in_a_scan(graph: Builder, plain: Program, operands: Sequence[str], pick: int, *, is_loop: bool) -> Node:
    """Adds a scan that carries the op's first operand, or else goes through its rows. Raises MisfitError."""
    attrs = {"carried": int(is_loop), "reverse": False, "unroll": 1}
    scan, (first, *others) = Node("", SCAN, plain.dtype, (), {LENGTH: _TURNS_OF_A_LOOP}, attrs), operands
    body = graph.body(graph.first_turn(scan, [first]), lambda own: graph.add_op(plain, [*own, *others], pick).values)
    return graph.add_control_flow(scan, [first], [body])


def kind_of(node: Node) -> Within:
    if node.op == SCAN:
        return "loop" if node.attrs["carried"] else "scan"
    return "cond" if node.op == COND else ""


def op_within(node: Node) -> Node:
    """Returns the node itself if it is no control flow."""
    return node.bodies[-1].nodes[-1] if node.is_control_flow else node


def operands_of(node: Node) -> tuple[str, ...]:
    """Returns the values outside a node's control flow that its op is applied to."""
    operands = op_within(node).operands
    return (*node.operands, *operands[1:]) if node.op == SCAN else operands
