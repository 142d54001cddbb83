"""The passes that change a graph's structure: fewer nodes, and plainer ones. Each try costs a compile."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from difftest.generate.graphs.editor import Sketch
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.program.program import PREDICATE, Program
from difftest.triage.shrink.search import Search

_FEW_NODES = 3


def _complexity(program: Program) -> tuple[int, int]:
    control_flow = sum(bool(node.within) for node in program.nodes.values())
    return len(program.nodes), control_flow + len(program.constants) + len(program.outputs)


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
    names = list(sketch.nodes)
    if len(sketch.outputs) > 1:
        yield from (replace(sketch, outputs=(name,)) for name in sketch.outputs)
    for name in sketch.outputs:
        yield sketch.only([name])
        sources = (source for source in sketch.nodes[name].arguments.values() if source in sketch.nodes)
        yield from (sketch.only([source, name]) for source in sources)
    yield from (replace(sketch, outputs=(name,)) for name in names if (name,) != sketch.outputs)
    yield from (sketch.only(names[start:]) for start in range(len(names) - 1, 0, -1))
    for name in names:
        yield sketch.without(name)
        yield from (sketch.bypassing(name, source) for source in dict.fromkeys(sketch.nodes[name].arguments.values()))


def _with_plainer_nodes(sketch: Sketch) -> Iterator[Sketch]:
    for name in sketch.outputs:
        yield replace(sketch, outputs=tuple(output for output in sketch.outputs if output != name))
    for name, node in sketch.nodes.items():
        if node.within:
            arguments = {parameter: source for parameter, source in node.arguments.items() if parameter != PREDICATE}
            yield sketch.with_node(name, within="", arguments=arguments)
    yield from (replace(sketch, constants=sketch.constants - {name}) for name in sorted(sketch.constants))


def fewer_nodes(search: Search) -> bool:
    return _repeatedly(search, _with_fewer_nodes)


def plainer_nodes(search: Search) -> bool:
    """Drops outputs and control flow, and turns constants into operands."""
    return _repeatedly(search, _with_plainer_nodes)


def start_from(search: Search, guesses: Iterable[list[str]]) -> None:
    """Tries each of these sets of nodes alone, and else cuts the graph off at the first node that is wrong."""
    whole = search.sketch()
    if not whole or any(_attempt(search, whole.only(names)) for names in guesses if names):
        return
    if len(whole.nodes) > _FEW_NODES:
        # With every node an output XLA has less to fuse, so this may well pass.
        for shown in filter(None, [search.fork(replace(whole, outputs=tuple(whole.nodes))), search]):
            element, sketch = shown.evidence.element, shown.sketch()
            if element and sketch and _attempt(search, replace(sketch, outputs=(sketch.outputs[element.output],))):
                return
