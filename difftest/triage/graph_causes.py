"""Tells a defect that has been seen from a new one, without shrinking the graph again."""

import hashlib
import itertools
from collections.abc import Iterable, Iterator, Set

from difftest.records import Evidence, GraphCause
from difftest.sources.graphs.editor import Sketch
from difftest.triage.findings import slug
from difftest.triage.shrink.nodes import Failing, Prober


class Cause(GraphCause):
    """A defect of graphs, which can look for its own ops in another graph."""

    @property
    def finding_id(self) -> str:
        """It is the same whichever graph showed the defect, so the shards of a run agree on it."""
        digest = hashlib.sha256(repr((self.ops, self.dtype, self.kind, self.message, self.entry is None)).encode())
        return f"{self.op_name}-{self.dtype}-{digest.hexdigest()[:4]}"

    @property
    def op_name(self) -> str:
        """The name of the spec that is written for it."""
        return slug("_into_".join(self.ops))

    def may_explain(self, dtype: str, evidence: Evidence) -> bool:
        says_so = " ".join(self.message.split()) in " ".join(evidence.cause.split())
        return (self.dtype, self.kind) == (dtype, evidence.symptom.kind) and says_so

    def may_be_in(self, dtype: str, ops: Set[str], pairs: Set[tuple[str, str]]) -> bool:
        """Whether a graph has its dtype and its ops, and has them meet if they are several."""
        meet = len(self.ops) == 1 or not pairs.isdisjoint(itertools.combinations(self.ops, 2))
        return dtype == self.dtype and set(self.ops) <= ops and meet

    def nodes_in(self, sketch: Sketch) -> list[str]:
        """Those that have its ops and meet each other. None if one of its ops is not among them."""
        names = [name for name, step in sketch.steps.items() if step.op in self.ops]
        if len(self.ops) > 1:
            meeting = {name for edge in self._edges(sketch) for name in edge}
            names = [name for name in names if name in meeting]
        return names if {sketch.steps[name].op for name in names} == set(self.ops) else []

    def _edges(self, sketch: Sketch) -> Iterator[tuple[str, str]]:
        pairs = set(itertools.combinations(self.ops, 2))
        return (edge for edge in sketch.graph.edges() if tuple(sketch.steps[name].op for name in edge) in pairs)

    def removed_from(self, sketch: Sketch) -> Sketch:
        """Its ops stay if they are several, but no longer meet."""
        edited = sketch
        for name in self.nodes_in(sketch) if len(self.ops) == 1 else ():
            edited = edited.without(name)
        for source, user in self._edges(sketch):
            edited = edited.cut(source, user)
        return edited.with_every_end_an_output()


def sorted_out(
    failing: Failing, causes: Iterable[Cause], prober: Prober
) -> tuple[list[tuple[Cause, Failing]], Failing | None]:
    """The causes whose part of the graph fails on its own, and the rest of the graph if that still fails."""
    found, left = [], failing
    for cause in sorted(causes, key=lambda cause: len(cause.ops)):
        names = cause.nodes_in(left.sketch) if cause.may_explain(left.sketch.dtype, left.evidence) else []
        part = left if len(names) == len(left.sketch.steps) else names and prober.failure_of(left.sketch.only(names))
        if part:
            found.append((cause, part))
            if (rest := prober.failure_of(cause.removed_from(left.sketch))) is None:
                return found, None
            left = rest
    return found, left
