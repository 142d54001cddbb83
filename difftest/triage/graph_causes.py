"""Tells a defect that has been seen from a new one, without shrinking the graph again."""

import hashlib
import itertools
from collections.abc import Iterable

from difftest.expectations.baseline.entry import Entry
from difftest.generate.graphs.editor import Sketch
from difftest.program.edges import Edge, edges
from difftest.program.modes.stack import stack_of
from difftest.program.ops import CONTROL_FLOW
from difftest.program.program import Program, computing
from difftest.records import Evidence, GraphCause, slug
from difftest.triage.graph_spec import name_of
from difftest.triage.shrink.search import Search

_MOST_NAMED = 4


class Cause(GraphCause):
    """A defect of graphs, which can look for its own ops in another graph."""

    @classmethod
    def of(cls, entry: Entry, index: int) -> "Cause":
        """Returns the defect that an entry of the baseline accepts."""
        mode = "jit" if "jit" in entry.modes else entry.modes[0]
        return cls(entry.graph, entry.dtype, entry.symptom.kind, entry.message, index, mode, entry.primitives)

    @property
    def finding_id(self) -> str:
        """The id, which is the same whichever graph showed the defect, so that the shards of a run agree on it."""
        what = (self.primitives, "") if self.primitives else (self.ops, self.dtype)
        digest = hashlib.sha256(repr((*what, self.kind, self.message, self.entry is None)).encode()).hexdigest()
        mode = "" if self.mode == "jit" else slug(self.mode)
        name = slug("_".join(self.primitives[-_MOST_NAMED:])) or name_of(self.ops)
        return "-".join(filter(None, [name, what[1], mode, digest[:4]]))

    def may_be_in(self, dtype: str, mode: str) -> bool:
        """Whether graphs of this dtype and mode can have the defect. One of known primitives is not tied to a dtype."""
        stack = stack_of(mode)
        modes = (mode, "jit", "sharded", stack.run_by("jit")) if stack.runner.name == "sharded" else (mode,)
        return self.mode in modes and (dtype == self.dtype or bool(self.primitives))

    def may_explain(self, program: Program, evidence: Evidence) -> bool:
        is_alike = self.kind == evidence.symptom.kind and evidence.says(self.message)
        return is_alike and self.mode == program.mode and self.may_be_in(program.dtype.name, program.mode)

    @property
    def computing_ops(self) -> tuple[str, ...]:
        """The ops, less the control flow around them."""
        return tuple(op for op in self.ops if all(op != flow.name for flow in CONTROL_FLOW))

    def nodes_in(self, graph: Program) -> list[str]:
        """Returns the nodes that have the defect's ops and meet each other, or none if one of its ops is missing."""
        nodes = [node for node in computing(graph.nodes) if node.op.name in self.ops]
        if len(set(self.computing_ops)) > 1 or self._edges(graph):
            meeting = {node.name for edge in self._edges(graph) for node in (edge.source, edge.user)}
            nodes = [node for node in nodes if node.name in meeting]
        return [node.name for node in nodes] if {node.op.name for node in nodes} == set(self.computing_ops) else []

    def _edges(self, graph: Program) -> list[Edge]:
        pairs = set(itertools.combinations(self.computing_ops, 2))
        return [edge for edge in edges(graph.nodes) if (edge.source.op.name, edge.user.op.name) in pairs]

    def removed_from(self, sketch: Sketch) -> Sketch:
        """Returns the sketch without the defect. If the defect has several ops, they stay but no longer meet."""
        graph = sketch.original.program
        if not (links := self._edges(graph)):
            return sketch.without(self.nodes_in(graph))
        for edge in links:
            sketch = sketch.cut(edge.operand, edge.user.name)
        return sketch.with_every_end_an_output()


def sorted_out(search: Search, causes: Iterable[Cause]) -> tuple[list[tuple[Cause, Search]], Search | None]:
    """Returns the causes whose part of the graph fails on its own, and the rest of the graph if that still fails."""
    found = []
    for cause in sorted(causes, key=lambda cause: len(cause.ops)):
        graph = search.program
        names = cause.nodes_in(graph) if cause.may_explain(graph, search.evidence) else []
        if not names or not (sketch := search.sketch()):
            continue
        if part := search if len(names) == len([*computing(graph.nodes)]) else search.fork(sketch.only(names)):
            found.append((cause, part))
            if (rest := search.fork(cause.removed_from(sketch))) is None:
                return found, None
            search = rest
    return found, search
