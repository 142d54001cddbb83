"""Adds up the units of one op, dtype and mode, in room that does not grow with their number."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from difftest.records import Flake, MemoryChecks, UnitDone, cause_in
from difftest.records.failures import BandsByInput, merged_bands

_COUNTS = ("programs", "cases", "elements", "passed", "unjudged", "failed", "undefined", "unsupported")
_FAILING_UNITS_KEPT = 24

_Place = tuple[bool, bool, int]


@dataclass
class Totals:
    """The counts of what was run and compared."""

    programs: int = 0
    cases: int = 0
    elements: int = 0
    """The number of elements that were compared. Each passed, was explained, was unjudged or failed."""
    passed: int = 0
    unjudged: int = 0
    failed: int = 0
    decided: int = 0
    """How many elements passed or failed, leaving out the programs whose truth is nowhere finite."""
    undefined: int = 0
    unsupported: int = 0
    """The number of unsupported programs."""
    explained: Counter[str] = field(default_factory=Counter)
    counts_outcomes: bool = True
    """Whether it is known how many elements passed, were unjudged and failed. Older journals don't say."""

    @classmethod
    def of(cls, parts: Iterable["Totals"]) -> "Totals":
        totals = cls()
        for part in parts:
            for name in (*_COUNTS, "decided"):
                setattr(totals, name, getattr(totals, name) + getattr(part, name))
            totals.explained.update(part.explained)
            totals.counts_outcomes &= part.counts_outcomes
        return totals

    @property
    def is_mostly_unjudged(self) -> bool:
        return 2 * self.unjudged > self.elements

    def to_json(self) -> dict[str, Any]:
        unknown = () if self.counts_outcomes else ("passed", "unjudged", "failed")
        counts = {name: None if name in unknown else getattr(self, name) for name in _COUNTS}
        return counts | {"explained": dict(sorted(self.explained.items())), "informative": self.decided}


@dataclass
class Tally(Totals):
    """The totals of one target. Of several messages it keeps the earliest unit's, whichever unit finished first."""

    units: int = 0
    drawn: int = 0
    """The number of units that are neither examples nor witnesses."""
    milliseconds: int = 0
    accuracy: Counter[int] = field(default_factory=Counter)
    unjudged_bands: BandsByInput = field(default_factory=dict)
    explained_bands: BandsByInput = field(default_factory=dict)
    spans: dict[str, tuple[float, float]] = field(default_factory=dict)
    why_unsupported: tuple[_Place, str] | None = None
    unsupported_by_cause: dict[str, tuple[_Place, str]] = field(default_factory=dict)
    why_skipped: tuple[_Place, str] | None = None
    problems: dict[str, tuple[_Place, str]] = field(default_factory=dict)
    """The spec's problems, by their line in the spec."""
    failing: list[_Place] = field(default_factory=list)
    """The first units that had a new failure."""
    flakes: list[Flake] = field(default_factory=list)
    memory: MemoryChecks | None = None

    def add(self, unit: UnitDone) -> None:
        self.units += 1
        self.drawn += not unit.is_example
        self.programs += unit.programs
        self.milliseconds += round(1000 * unit.seconds)
        self.cases += unit.cases
        self.elements += unit.elements
        self.passed += unit.passed
        self.unjudged += unit.unjudged
        self.failed += unit.failed
        self.decided += unit.decided
        self.undefined += unit.undefined
        self.unsupported += unit.unsupported_programs
        self.explained.update(unit.explained)
        self.accuracy.update(unit.accuracy)
        self.flakes += unit.flakes
        self.memory = MemoryChecks.joined([self.memory, unit.memory])
        if unit.unjudged_bands:
            self.unjudged_bands = merged_bands(self.unjudged_bands, unit.unjudged_bands)
        if unit.explained_bands:
            self.explained_bands = merged_bands(self.explained_bands, unit.explained_bands)
        for name, span in unit.spans.items():
            ends = *span, *self.spans.get(name, ())
            self.spans[name] = min(ends), max(ends)
        if unit.unsupported:
            self.why_unsupported = _earliest(self.why_unsupported, unit.place, unit.unsupported)
            cause = blocking_cause(unit.unsupported)
            self.unsupported_by_cause[cause] = _earliest(
                self.unsupported_by_cause.get(cause), unit.place, unit.unsupported
            )
        if unit.skipped:
            # A drawn program's reason says more about the op than an example's does.
            self.why_skipped = _earliest(self.why_skipped, (unit.is_example, False, unit.index), unit.skipped)
        for problem in unit.problems:
            self.add_problem(unit.place, problem)
        if any(failures.entry is None for failures in unit.failures):
            self.failing = sorted([*self.failing, unit.place])[:_FAILING_UNITS_KEPT]

    def add_problem(self, place: _Place, problem: str) -> None:
        line = problem.partition(": ")[0]
        self.problems[line] = _earliest(self.problems.get(line), place, problem)


def blocking_cause(message: str) -> str:
    """Returns a key shared by errors about one missing feature. It keeps a dtype's digits, but no other numbers."""
    return " ".join([*re.findall(r"^\w+\d\w*(?=:)", message), cause_in(message)])


def _earliest(kept: tuple[_Place, str] | None, place: _Place, text: str) -> tuple[_Place, str]:
    return min(kept or (place, text), (place, text))
