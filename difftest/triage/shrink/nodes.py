"""The passes that change a graph's structure: fewer nodes, and plainer ones. Each try costs a compile."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from difftest.generate.graphs.editor import Sketch
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.program.edges import edges
from difftest.program.program import Node, Program, nested
from difftest.triage.shrink.search import Search

_FEW_NODES = 3
_TURNS_TRIED = 8


def _complexity(program: Program) -> tuple[int, int]:
    return program.node_count, len(program.constants) + len(program.outputs or ())


def _attempt(search: Search, edited: Sketch) -> bool:
    with contextlib.suppress(MisfitError):
        case = edited.built()
        return (
            _complexity(case.program) < _complexity(search.program) and search.is_fresh(case) and search.consider(case)
        )
    return False


def _repeatedly(search: Search, edits: Callable[[Sketch], Iterator[Sketch]]) -> bool:
    before = search.case
    while (sketch := search.sketch()) and any(_attempt(search, edited) for edited in edits(sketch)):
        pass
    return search.case is not before


def _with_fewer_nodes(sketch: Sketch) -> Iterator[Sketch]:
    nodes, links = sketch.nodes, edges(sketch.nodes)
    if len(sketch.outputs) > 1:
        yield from (replace(sketch, outputs=(name,)) for name in sketch.outputs)
    for last in (node for node in nodes if not set(node.values).isdisjoint(sketch.outputs)):
        yield sketch.only([last.name])
        yield from (sketch.only([edge.source.name, last.name]) for edge in links if edge.user is last)
    yield from (replace(sketch, outputs=node.values) for node in nodes if node.values != sketch.outputs)
    yield from (sketch.only([node.name for node in nodes[start:]]) for start in range(len(nodes) - 1, 0, -1))
    for node in nested(nodes):
        yield sketch.without([node.name])
        yield from _bypasses(sketch, node)


def _bypasses(sketch: Sketch, node: Node) -> Iterator[Sketch]:
    if node.is_control_flow:
        yield from (
            sketch.inlining(node, body) for body in reversed(node.bodies) if not node.is_rigid and not node.writes
        )
    elif node in sketch.nodes and len(node.values) == 1:
        types, (value,) = sketch.original.program.types, node.values
        for operand in dict.fromkeys(node.operands):
            yield (bypassed := sketch.bypassing(value, operand))
            if value in sketch.shardings and types[value].shape == types[operand].shape:
                yield replace(bypassed, shardings={**sketch.shardings, operand: sketch.shardings[value]})


def _with_plainer_nodes(sketch: Sketch) -> Iterator[Sketch]:
    for name in sketch.outputs:
        yield replace(sketch, outputs=tuple(output for output in sketch.outputs if output != name))
    yield from (replace(sketch, constants=sketch.constants - {name}) for name in sorted(sketch.constants))


def _single_turns(sketch: Sketch) -> Iterator[Sketch]:
    for body in (body for node in sketch.nodes if node.is_control_flow for body in node.bodies):
        yield from (sketch.inside(body, turn) for turn in range(_TURNS_TRIED if body.operands else 1))


def fewer_nodes(search: Search) -> bool:
    """Drops nodes and control flow, one at a time or all but one or two."""
    return _repeatedly(search, _with_fewer_nodes)


def plainer_nodes(search: Search) -> bool:
    """Drops outputs, and turns constants into operands."""
    return _repeatedly(search, _with_plainer_nodes)


def fewer_stretches(search: Search) -> bool:
    """Drops ever shorter stretches of nodes.

    The later stretches go first, so that of a defect that every layer has, the first layer's is left.
    """
    before, size = search.case, len(search.program.nodes)
    while size > 1:
        size = -(-min(size, len(search.program.nodes)) // 2)
        for start in reversed(range(0, len(search.program.nodes), size)):
            if sketch := search.sketch():
                _attempt(search, sketch.part([*sketch.nodes[:start], *sketch.nodes[start + size :]]))
    return search.case is not before


def one_turn(search: Search) -> bool:
    """Goes inside control flow, if one of the first few runs of a body fails alone."""
    sketch = search.sketch()
    return sketch is not None and any(_attempt(search, edited) for edited in _single_turns(sketch))


def start_from(search: Search, guesses: Iterable[list[str]]) -> None:
    """Tries each of these sets of nodes alone, and else cuts the graph off at the first node that is wrong."""
    whole = search.sketch()
    if not whole or any(_attempt(search, whole.only(names)) for names in guesses if names):
        return
    if len(whole.nodes) > _FEW_NODES:
        # With every node an output XLA has less to fuse, so this may well pass.
        every = tuple(name for node in whole.nodes for name in node.values)
        for shown in filter(None, [search.fork(replace(whole, outputs=every)), search]):
            element, sketch = shown.evidence.element, shown.sketch()
            if element and sketch and _attempt(search, replace(sketch, outputs=sketch.outputs[element.output :][:1])):
                return
