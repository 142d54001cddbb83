"""What the targets of a gate add up to."""

from functools import cached_property
from typing import Any

from difftest.records import GateResult, Key, UnitDone, named
from difftest.runs import suspects
from difftest.runs.suspects import SuspectedCause, Uses

_MOST_SUSPECTS = 10


class GateSummary:
    """Add no unit once `causes` has been read."""

    def __init__(self) -> None:
        self.results: dict[Key, GateResult] = {}

    def add(self, unit: UnitDone) -> None:
        if unit.gate:
            self.results[unit.key] = unit.gate

    def _with(self, field: str) -> list[Key]:
        return sorted(key for key, result in self.results.items() if getattr(result, field))

    @property
    def red(self) -> list[Key]:
        return self._with("regressions")

    @property
    def better(self) -> list[Key]:
        return self._with("improvements")

    @property
    def failing(self) -> list[Key]:
        """The targets that have failing cases and are not red."""
        return [key for key in self._with("failing_cases") if not self.results[key].regressions]

    @property
    def stale(self) -> dict[Key, str]:
        return {key: self.results[key].stale for key in self._with("stale")}

    def _uses(self, *, of_red: bool) -> Uses:
        ran = {key: result for key, result in self.results.items() if result.programs or result.regressions}
        chosen = (key for key, result in ran.items() if bool(result.regressions) is of_red)
        return {key: frozenset(ran[key].primitives) - suspects.CALLS for key in chosen}

    @cached_property
    def causes(self) -> list[SuspectedCause]:
        return suspects.causes_of(self._uses(of_red=True), self._uses(of_red=False))

    @property
    def suspects(self) -> list[str]:
        """The primitive of each cause, and then the likeliest of the others."""
        ranking = [*self.causes, *suspects.ranked(self._uses(of_red=True), self._uses(of_red=False))]
        return list(dict.fromkeys(cause.primitive for cause in ranking if cause.primitive))[:_MOST_SUSPECTS]

    def to_json(self) -> dict[str, Any]:
        return {
            "causes": [cause._asdict() | {"targets": list(map(named, cause.targets))} for cause in self.causes],
            "red": [named(key) | {"cases": self.results[key].regressions} for key in self.red],
            "better": [named(key) | {"changes": self.results[key].improvements} for key in self.better],
            "failing": [named(key) | {"cases": self.results[key].failing_cases} for key in self.failing],
        }
