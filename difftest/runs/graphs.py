"""What the graphs of a fuzzing run add up to."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from difftest.records import UnitDone

LONG = 10
"""Ops."""


@dataclass
class Graphs:
    by_length: Counter[int] = field(default_factory=Counter)
    informative_by_length: Counter[int] = field(default_factory=Counter)
    """Those that compiled and ran, and of whose elements at least half were informative."""
    pairs: set[tuple[str, str]] = field(default_factory=set)

    @property
    def count(self) -> int:
        return self.by_length.total()

    def add(self, unit: UnitDone) -> None:
        if unit.graph:
            self.by_length[len(unit.graph.ops)] += 1
            self.informative_by_length[len(unit.graph.ops)] += 0 < unit.elements <= 2 * unit.informative
            self.pairs.update(unit.graph.pairs if unit.elements else ())

    def from_length(self, least: int) -> tuple[int, int]:
        """How many are informative, and of how many."""
        informative, every = (
            sum(count for length, count in counts.items() if length >= least)
            for counts in (self.informative_by_length, self.by_length)
        )
        return informative, every

    def to_json(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "informative": self.informative_by_length.total(),
            "pairs_of_ops": len(self.pairs),
            "by_length": {
                str(length): {"count": count, "informative": self.informative_by_length[length]}
                for length, count in sorted(self.by_length.items())
            },
        }
