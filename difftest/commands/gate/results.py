"""Folds the journal of a gate into its results."""

from functools import cached_property
from typing import Any

from difftest.commands.gate import suspects
from difftest.commands.gate.records import GateDone, GateResult, GateStarted
from difftest.commands.gate.suspects import SuspectedCause, Uses
from difftest.records import Event, Key, UnitDone, named
from difftest.runs.coverage import Scope, Shortfall
from difftest.runs.results import Results

_MOST_SUSPECTS = 10


class GateSummary:
    """The result of each target, and the likely causes of the red ones. Add no unit once `causes` has been read."""

    def __init__(self) -> None:
        self.results: dict[Key, GateResult] = {}

    def add(self, unit: UnitDone) -> None:
        if isinstance(unit, GateDone) and unit.gate:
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


class GateResults(Results):
    started_type, event_types = GateStarted, (GateDone,)
    started: GateStarted
    ranks_findings = True
    files_every_failure = False
    accepted_by = "difftest gate --update"

    def begin(self) -> None:
        super().begin()
        self.gate = GateSummary()

    def add(self, event: Event) -> None:
        super().add(event)
        if isinstance(event, UnitDone):
            self.gate.add(event)

    def _targets_in_order(self) -> list[Key]:
        """The simplest target of each cause comes first, and then the others by cause."""
        causes = [cause.targets for cause in self.gate.causes]
        red = [*(targets[0] for targets in causes), *(key for targets in causes for key in targets[1:])]
        return list(dict.fromkeys([*red, *self.by_target]))

    def _is_told(self, scope: Scope, told: set[Key]) -> bool:
        members = () if scope.tallies else self.started.named_dtypes.get(scope.name, [scope.name])
        is_absent = any(name in target.key for target in self.started.absent for name in members)
        return is_absent or super()._is_told(scope, told)

    def _shortfall(self, scope: Scope, found_in: set[Key]) -> Shortfall | None:
        """Excuses a part that compared nothing, which a gate file can record, unless a check asked for it by name."""
        found = super()._shortfall(scope, found_in)
        may_be_idle = scope.tallies and scope.kind != "run" and (self.started.options.update or not scope.is_named)
        return None if found and may_be_idle and not found.is_unjudged else found

    @cached_property
    def newly_unsupported(self) -> dict[Key, str]:
        return {}

    @cached_property
    def outdated(self) -> dict[Key, str]:
        absent = {} if self.started.options.update else {target.key: target.reason for target in self.started.absent}
        return absent | self.gate.stale

    @property
    def unfinished(self) -> list[Key]:
        return [key for key in self.by_target if key not in self.gate.results]

    @property
    def compared_nothing(self) -> bool:
        options = self.started.options
        only_removes = options.update and self.started.absent and not self.by_target
        # What a shard's targets can't run, they couldn't when they were recorded. The merged run has the last word.
        return not (
            self.totals.elements or self.is_idle_shard or only_removes or (options.shard and not options.update)
        )

    @property
    def is_red(self) -> bool:
        return super().is_red or bool(self.gate.red)

    def to_json(self) -> dict[str, Any]:
        not_done = self.outdated | dict.fromkeys(self.unfinished, "it was not run")
        gate = {
            "file": self.started.options.gate,
            "update": self.started.options.update,
            **self.gate.to_json(),
            "not_done": [named(key) | {"reason": why} for key, why in not_done.items()],
        }
        return super().to_json() | {"suspects": self.gate.suspects, "gate": gate}
