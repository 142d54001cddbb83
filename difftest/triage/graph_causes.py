"""Tells a defect that has been seen from a new one, without shrinking the graph again."""

import hashlib
import itertools
from collections.abc import Iterable, Iterator

from difftest.expectations.baseline.entry import Entry
from difftest.generate.graphs.editor import Sketch
from difftest.program.program import Program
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
        return mode == self.mode and (dtype == self.dtype or bool(self.primitives))

    def may_explain(self, program: Program, evidence: Evidence) -> bool:
        is_alike = self.kind == evidence.symptom.kind and evidence.says(self.message)
        return is_alike and self.may_be_in(program.dtype.name, program.mode)

    def nodes_in(self, graph: Program) -> list[str]:
        """Returns the nodes that have the defect's ops and meet each other, or none if one of its ops is missing."""
        names = [name for name, node in graph.nodes.items() if node.op in self.ops]
        if len(self.ops) > 1:
            meeting = {name for edge in self._edges(graph) for name in edge}
            names = [name for name in names if name in meeting]
        return names if {graph.nodes[name].op for name in names} == set(self.ops) else []

    def _edges(self, graph: Program) -> Iterator[tuple[str, str]]:
        pairs = set(itertools.combinations(self.ops, 2))
        return (edge for edge in graph.edges() if tuple(graph.nodes[name].op for name in edge) in pairs)

    def removed_from(self, sketch: Sketch) -> Sketch:
        """Returns the sketch without the defect. If the defect has several ops, they stay but no longer meet."""
        edited = sketch
        for name in self.nodes_in(sketch.original) if len(self.ops) == 1 else ():
            edited = edited.without(name)
        for source, user in self._edges(sketch.original):
            edited = edited.cut(source, user)
        return edited.with_every_end_an_output()


def sorted_out(search: Search, causes: Iterable[Cause]) -> tuple[list[tuple[Cause, Search]], Search | None]:
    """Returns the causes whose part of the graph fails on its own, and the rest of the graph if that still fails."""
    found = []
    for cause in sorted(causes, key=lambda cause: len(cause.ops)):
        graph = search.program
        names = cause.nodes_in(graph) if cause.may_explain(graph, search.evidence) else []
        if not names or not (sketch := search.sketch()):
            continue
        if part := search if len(names) == len(graph.nodes) else search.fork(sketch.only(names)):
            found.append((cause, part))
            if (rest := search.fork(cause.removed_from(sketch))) is None:
                return found, None
            search = rest
    return found, search
