"""Runs the gate's targets, and then shrinks one finding for each cause."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from difftest.commands.gate.results import GateSummary
from difftest.commands.gate.task import GateUnit
from difftest.engine.coordinator import Coordinator
from difftest.engine.loop import Clock
from difftest.engine.plan import Plan
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.units import Unit
from difftest.records import BackendOptions, Event, Key, UnitDone
from difftest.triage.findings import Filed, Investigation
from difftest.triage.groups import witnessed_case

_MOST_SHRUNK = 8


class GateCoordinator(Coordinator):
    """Directs a gate. It starts shrinking only when every target has run."""

    def __init__(
        self,
        plan: Plan,
        units: Iterable[GateUnit],
        options: BackendOptions,
        finished: Finished,
        clock: Clock,
        emit: Callable[[Event | Filed], None],
    ) -> None:
        self.units = {unit.key: unit for unit in units}
        self.summary = GateSummary()
        super().__init__(plan, Schedule(self.units.values(), finished), options, clock, emit)

    def next_task(self, seconds: float) -> Unit | Investigation | None:
        if unit := self.schedule.take():
            return unit
        if any(isinstance(task, Unit) for task in self.in_flight):
            return None
        leads = {cause.targets[0] for cause in self.summary.causes[:_MOST_SHRUNK]}
        return next((self._investigation(group) for group in self.pending if group[0] in leads), None)

    def _investigation(self, chosen: tuple[Key, str]) -> Investigation:
        investigation, unit = super()._investigation(chosen), self.units[chosen[0]]
        assert unit.recorded
        witness = investigation.group.failures.witness
        has_wrong_elements = any(outcome.elements for each in unit.recorded.outcomes.values() for outcome in each)
        # A target has no result if its reference raised after a case had failed.
        result = self.summary.results.get(unit.key)
        return replace(
            investigation,
            case=witnessed_case(unit.stream, witness, unit.known),
            note=_note_on(result.regressions, witness.name) if result else "",
            # Other values might show a recorded failure in place of the new one, or one that was always explained.
            keeps_values=has_wrong_elements or witness.is_strict,
            # Pictures and blame judge by the usual rules, under which the case doesn't fail.
            is_brief=witness.is_strict,
        )

    def _note(self, done: UnitDone) -> None:
        self.summary.add(done)
        # One finding stands for a target: that of its commonest symptom.
        commonest = sorted(done.failures, key=lambda failures: -failures.cases)[:1]
        super()._note(done.model_copy(update={"failures": tuple(commonest)}))


def _note_on(regressions: dict[str, str], case: str) -> str:
    others = ", ".join(name for name in regressions if name != case)
    more = f" Also red: {others}." if others else ""
    return f"The gate's case {case} {regressions[case]}.{more}"
