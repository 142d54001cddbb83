"""Folds the journal of a fuzzing run into its results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from difftest.commands.fuzz.options import FuzzStarted
from difftest.commands.fuzz.records import Drafted, GraphDone
from difftest.records import Event, Key
from difftest.runs.results import Results

LONG = 10
"""A graph with at least this many ops counts as long."""
_GRAPHS_FOR_EACH_OP = 16


@dataclass
class Graphs:
    """The counts of the graphs that were run, and the pairs of ops in them."""

    by_length: Counter[int] = field(default_factory=Counter)
    decided_by_length: Counter[int] = field(default_factory=Counter)
    """The counts of the graphs that compiled and ran, and of whose elements at least half passed or failed."""
    pairs: set[tuple[str, str]] = field(default_factory=set)
    features: set[str] = field(default_factory=set)
    drawn: int = 0
    """One more than the highest number of a graph that was run."""

    @property
    def count(self) -> int:
        return self.by_length.total()

    def add(self, unit: GraphDone) -> None:
        if unit.graph:
            self.drawn = max(self.drawn, unit.index + 1)
            self.by_length[len(unit.graph.ops)] += 1
            self.decided_by_length[len(unit.graph.ops)] += 0 < unit.elements <= 2 * unit.decided
            self.features.update(unit.graph.features)
            self.pairs.update(unit.graph.pairs if unit.elements else ())

    def unused(self, named: Iterable[str]) -> dict[str, str]:
        """Returns the named ops that were in no graph that was compared, if there were graphs enough to have them."""
        used = {op for pair in self.pairs for op in pair}
        if self.count < _GRAPHS_FOR_EACH_OP * max(len(used), 1):
            return {}
        return {op: "it was in no graph that was compared" for op in named if op not in used}

    def from_length(self, least: int) -> tuple[int, int]:
        """Returns how many graphs of at least `least` ops were decided, and how many such graphs there are."""
        decided, every = (
            sum(count for length, count in counts.items() if length >= least)
            for counts in (self.decided_by_length, self.by_length)
        )
        return decided, every

    def to_json(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "informative": self.decided_by_length.total(),
            "pairs_of_ops": len(self.pairs),
            "features": len(self.features),
            "by_length": {
                str(length): {"count": count, "informative": self.decided_by_length[length]}
                for length, count in sorted(self.by_length.items())
            },
        }


class FuzzResults(Results):
    started_type, event_types = FuzzStarted, (GraphDone, Drafted)
    checks_single_ops = False

    def begin(self) -> None:
        super().begin()
        self.graphs = Graphs()

    def add(self, event: Event) -> None:
        super().add(event)
        if isinstance(event, GraphDone):
            self.graphs.add(event)

    def _unused_ops(self) -> dict[str, str]:
        return self.graphs.unused(self.started.named)

    @cached_property
    def newly_unsupported(self) -> dict[Key, str]:
        return {} if self.graphs.count else super().newly_unsupported

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | ({"graphs": self.graphs.to_json()} if self.graphs.count else {})
