"""Keeps count of how often each defect shows, so that one which a baseline accepts can't grow common unnoticed."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from difftest.expectations.baseline import shares
from difftest.expectations.baseline.entry import Entry
from difftest.records import Failures, Key, Shares, UnitDone


@dataclass
class _Sightings:
    case_shares: float = 0
    """The sum, over the programs, of the share of each program's cases that fail."""
    densest: tuple[float, int] = (0, 0)
    """The greatest share of failing elements in one program, and minus that program's index."""
    densest_failures: Failures | None = None
    too_dense: float = 0
    """The greatest share of failing elements in a program with enough cases to exceed the entry's."""


class ShareCounts:
    """Counts how often each defect shows. Only random programs count, since examples and witnesses are hard cases."""

    def __init__(self) -> None:
        self._programs: Counter[Key] = Counter()
        self._sightings: defaultdict[tuple[Key, str], _Sightings] = defaultdict(_Sightings)

    def add(self, unit: UnitDone, entries: Mapping[int, Entry]) -> None:
        if not unit.is_random or not unit.cases:
            return
        self._programs[unit.key] += 1
        for failures in unit.failures:
            seen, density = self._sightings[unit.key, failures.cause], failures.element_shares / unit.cases
            seen.case_shares += failures.cases / unit.cases
            if (density, -unit.index) > seen.densest:
                seen.densest, seen.densest_failures = (density, -unit.index), failures
            entry = None if failures.entry is None else entries.get(failures.entry)
            if entry and shares.exceeds(density, entry.element_share, unit.cases):
                seen.too_dense = max(seen.too_dense, density)

    def shares(self, key: Key, cause: str) -> Shares | None:
        if (seen := self._sightings.get((key, cause))) is None:
            return None
        cases = seen.case_shares / self._programs[key]
        return Shares(cases=shares.rounded_up(cases), elements=shares.rounded_up(seen.densest[0]))

    def excess(self, key: Key, cause: str, entry: Entry) -> tuple[Failures, str] | None:
        """If the defect is far commoner than the entry records, returns its worst program's failures and a sentence."""
        seen = self._sightings.get((key, cause))
        if seen is None or seen.densest_failures is None:
            return None
        cases = seen.case_shares / self._programs[key]
        if seen.too_dense:
            growth = (
                f"{_percent(entry.element_share)} of a program's elements, and it is now in {_percent(seen.too_dense)}"
            )
        elif shares.exceeds(cases, entry.case_share, self._programs[key]):
            growth = f"{_percent(entry.case_share)} of the cases, and it is now in {_percent(cases)}"
        else:
            return None
        return seen.densest_failures, f"The baseline accepts this in {growth}."


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%"
