"""The gate's unit of work: all the chosen cases of one target, compared with their record."""

import contextlib
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from difftest.backends.protocol import Backend
from difftest.backends.standalone.errors import KernelError
from difftest.commands.gate import digests, margins, platforms
from difftest.commands.gate.cache import cache_of
from difftest.commands.gate.groups import CaseGroup, abridged, work_of
from difftest.commands.gate.margins import SKIPPED, UNSUPPORTED, gave_a_result, is_death, is_not_run
from difftest.commands.gate.records import CaseOutcome, GateDone, GateResult, Snapshot
from difftest.commands.gate.suspects import primitives_in
from difftest.engine.tally import UnitTally
from difftest.engine.units import Unit
from difftest.errors import JobError, SpecError
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.harness.pipeline import Pipeline
from difftest.harness.strict import StrictChecker
from difftest.harness.support import RefusedError, UnsupportedError, why_nothing_runs
from difftest.harness.verdict_cache import VerdictCache, digest
from difftest.oracle.verdict import Mismatch, Verdict
from difftest.program.chooser import NotApplicableError
from difftest.program.program import Case
from difftest.records import BackendOptions, Evidence, Symptom
from difftest.spec import scope
from difftest.spec.timeouts import StuckError

_ENOUGH_REGRESSIONS = 3
"""A target with this many regressions is red, and its further programs are left out."""
_SECONDS_FOR_A_KNOWN_DEATH = 3


@dataclass(frozen=True)
class GateUnit(Unit):
    """The task for one target. `known` holds the entries whose witnesses are run. They accept no failure."""

    recorded: Snapshot | None = None
    """The record to compare with. It is None while a record is being made."""
    is_known_to_hang: bool = False
    cache: Path | None = None
    """The folder in which verdicts are kept from one run to the next."""

    def __call__(self, backend: Backend) -> GateDone:
        run = _TargetRun(self, backend)
        try:
            with scope.quietly():
                ending = run.all_cases()
        except SpecError as error:
            ending = {"problems": tuple(map(str, error.problems)), "stuck": isinstance(error, StuckError)}
        result = ending.pop("gate", None)
        return run.tally.record(self, backend, dims={}, **ending).extended(GateDone, gate=result)


class _Excused(NamedTuple):
    elements: int
    share: float
    group: CaseGroup


class _TargetRun:
    def __init__(self, unit: GateUnit, backend: Backend) -> None:
        self.unit = unit
        self.recorded = unit.recorded
        self.backend = backend
        self.tally = UnitTally(backend)
        self.cache: VerdictCache | None = None
        self.outcomes: dict[str, tuple[CaseOutcome, ...]] = {}
        """Each case that has been dealt with, by name. One that passed has no outcomes."""
        self.ulps: dict[str, tuple[float, CaseGroup]] = {}
        """The worst error of each passing case that has finite floats."""
        self.excused: dict[str, _Excused] = {}
        """The cases that did not fail, and have explained or unjudged elements."""
        self.regressions: dict[str, str] = {}
        self.is_another_machine = False
        self.doubts: list[Callable[[], None]] = []
        """Callbacks that each file a regression which may only be a known defect as another machine rounds it."""
        self.primitives: dict[str, frozenset[str]] = {}
        """The primitives of each group, by its name."""
        self.reasons: dict[str, str | None] = {}
        """The first reason that a program gave for being unsupported, and for being skipped."""

    def all_cases(self) -> dict[str, Any]:
        """Returns the fields that the unit's record has besides its counts."""
        recorded, stream = self.recorded, self.unit.stream
        # A result must not depend on what this worker ran before, nor a timeout on how busy the machine is.
        self.backend.lacks.clear()
        if recorded:
            self.backend.hanging_ops.clear()
        elif self.unit.is_known_to_hang:
            self.backend.hanging_ops.add(stream.spec.op)
        witnesses = recorded.witnesses if recorded else None
        self.cache = cache_of(stream, self.backend, self.unit.cache) if self.unit.cache else None
        groups, snapshot, self.reasons[SKIPPED] = work_of(stream, self.unit.known, witnesses, self.cache)
        snapshot = snapshot.model_copy(update={"backend": platforms.name_of(self.backend.info())})
        if recorded and (reason := _why_stale(recorded, snapshot, self.backend.options)):
            return {"gate": GateResult(snapshot=snapshot, stale=reason, recorded_on=recorded.backend)}
        machine = digests.of_machine(self.backend.info())
        self.is_another_machine = recorded is not None and recorded.machine != machine
        if recorded:
            self._check(groups)
        else:
            self._record(groups)
        if self.cache:
            self.cache.save()
        if recorded and self.doubts and margins.has_spread(recorded, self.outcomes):
            for file_regression in self.doubts:
                file_regression()
        errors = [ulps for ulps, _ in self.ulps.values()]
        ulps = (margins.rounded(statistics.median(errors)), margins.rounded(max(errors))) if errors else None
        has_wrong_elements = any(outcome.elements for outcomes in self.outcomes.values() for outcome in outcomes)
        results = {
            "elements": self._elements,
            "machine": machine if has_wrong_elements else "",
            "ulps": ulps,
            "outcomes": abridged(self.outcomes, groups),
            "excused": {name: excused.elements for name, excused in self.excused.items()},
        }
        snapshot = snapshot.model_copy(update=results)
        if recorded and recorded.ulps and ulps and not self.regressions:
            self._look_for_a_slide(recorded.ulps, ulps)
        if recorded and not self.regressions:
            self._look_for_new_excuses(recorded, ulps)
        return {"gate": self._result(snapshot, groups), **self.reasons}

    @property
    def _elements(self) -> int:
        return self.tally.counts["elements"]

    def _before(self, name: str) -> tuple[CaseOutcome, ...]:
        return self.recorded.outcomes_of(name) if self.recorded else ()

    def _has_died_anew(self) -> bool:
        """Whether a case has newly crashed or timed out. Each further death would cost a restart, or two timeouts."""
        return any(is_death(self.outcomes[name]) for name in self.regressions)

    def _left_in(self, group: CaseGroup) -> list[str]:
        return [name for name in group.draws if name not in self.outcomes]

    def _deaths(self) -> int:
        return sum(map(is_death, self.outcomes.values()))

    def _check(self, groups: list[CaseGroup]) -> None:
        for group in groups:
            if len(self.regressions) < _ENOUGH_REGRESSIONS and not self._has_died_anew():
                self._run_group(group)

    def _record(self, groups: list[CaseGroup]) -> None:
        """Runs the cases for a new record. Raises JobError if the backend itself runs nothing.

        Each death costs a restart. So until some element has been compared, one death stands for its whole group, as
        it does in a check.
        """
        for group in groups:
            deaths = self._deaths()
            # With a time limit of its own, a case that dies is not tried a second time.
            seconds = self.backend.options.timeout if deaths and not self._elements else None
            self._run_group(group, partial(self._only_dies, deaths), seconds)
            if not deaths and self._only_dies(deaths):
                self._demand_a_backend()
        if groups and not self._elements and not self._deaths():
            self._demand_a_backend()
        for group in filter(self._left_in, groups):
            if self._elements:
                self._run_group(group)
            else:
                death = next(filter(is_death, (self.outcomes[name] for name in group.draws)))
                self.outcomes |= dict.fromkeys(self._left_in(group), death)

    def _only_dies(self, deaths: int) -> bool:
        """Whether more than this many cases have died, and no element has been compared."""
        return self._deaths() > deaths and not self._elements

    def _demand_a_backend(self) -> None:
        if error := why_nothing_runs(self.backend):
            raise JobError(f"the backend can't even add two arrays, so nothing more is recorded: {error}")

    def _run_group(
        self, group: CaseGroup, until: Callable[[], bool] | None = None, seconds: float | None = None
    ) -> None:
        until = until or self._has_died_anew
        deadly = [name for name in self._left_in(group) if is_death(self._before(name))]
        try:
            self._run_cases(group, [name for name in self._left_in(group) if name not in deadly], until, seconds)
            is_still_dying = False
            for name in deadly:
                # Once one has died again, the group's others are taken to be as they were.
                self.outcomes[name] = self._before(name)
                if not is_still_dying:
                    self._run_cases(group, [name], until, _SECONDS_FOR_A_KNOWN_DEATH)
                    is_still_dying = is_death(self.outcomes[name])
        except RefusedError as error:
            if error.has_another_way and not group.unit.instead and not group.unit.of_entry:
                self._run_group(replace(group, unit=replace(group.unit, instead=True)), until, seconds)
            else:
                self._note_not_run(group, SKIPPED, str(error))
        except NotApplicableError as error:
            self._note_not_run(group, SKIPPED, str(error))
        except UnsupportedError as error:
            self._note_not_run(group, UNSUPPORTED, str(error))

    def _run_cases(self, group: CaseGroup, names: list[str], until: Callable[[], bool], seconds: float | None) -> None:
        if not names:
            return
        drawn, name_of = list(group.cases(names)), {draw: name for name, draw in group.draws.items()}
        checker = Checker(drawn[0].program)
        checker.source = replace(checker.source, seconds=seconds) if seconds else checker.source
        self._trace(group, checker, drawn[0])
        for judged in Pipeline(drawn, checker, self.backend, cache=self.cache).verdicts():
            self._note(group, [name_of[case.draw] for case in judged.cases], judged, checker)
            if until():
                break

    def _trace(self, group: CaseGroup, checker: Checker, case: Case) -> None:
        def trace() -> frozenset[str]:
            try:
                return self.backend.frontend.trace(checker.source, list(case.inputs.values())).primitives
            except KernelError:  # The verdict on the case will say what is wrong.
                return frozenset()

        if self.recorded and group.name not in self.primitives:
            program = digest([checker.source.body, str(case), self.backend.info().jax])
            self.primitives[group.name] = self.cache.primitives_of(program, trace) if self.cache else trace()

    def _lower(self, group: CaseGroup, checker: Checker, case: Case) -> None:
        """Adds the primitives that a red program is lowered through, as `igamma` is through `div`."""
        with contextlib.suppress(KernelError):
            lowered = self.backend.frontend.lower(checker.source, list(case.inputs.values()))
            self.primitives[group.name] = self.primitives.get(group.name, frozenset()) | primitives_in(lowered.text)

    def _note(self, group: CaseGroup, names: list[str], judged: Judged, checker: Checker) -> None:
        drawn, verdict = judged
        self.tally.count(judged, checker)
        worst_ulps = np.broadcast_to(verdict.worst_ulps, len(names)).tolist()
        excused = np.broadcast_to(verdict.excused, len(names)).tolist()
        for name, case, ulps, count in zip(names, drawn, worst_ulps, excused, strict=True):
            self.outcomes[name] = margins.outcomes_of(verdict.mismatches)
            if not verdict.mismatches and not np.isnan(ulps):
                self.ulps[name] = ulps, group
            if not verdict.mismatches and count:
                self.excused[name] = _Excused(count, count * len(names) / verdict.compared, group)
            if self.recorded and (found := margins.regression(self.recorded, name, verdict.mismatches)):
                file_regression = partial(self._file, group, name, case, *found, checker)
                may_be_known = margins.may_be_known(self.recorded, found[0]) and gave_a_result(self._before(name))
                if self.is_another_machine and may_be_known:
                    self.doubts.append(file_regression)
                else:
                    file_regression()

    def _file(
        self, group: CaseGroup, name: str, case: Case, mismatch: Mismatch, change: str, checker: Checker | None
    ) -> None:
        if checker and self.regressions.keys().isdisjoint(group.draws) and mismatch.evidence.element:
            self._lower(group, checker, case)
        self.regressions[name] = change
        self.tally.add_failures(group.unit, case, Verdict(mismatches=[mismatch]), checker, name)

    def _note_not_run(self, group: CaseGroup, status: str, reason: str) -> None:
        self.reasons[status] = self.reasons.get(status) or reason
        withdrawn = Mismatch(Evidence(symptom=Symptom.WITHDRAWN, message=reason))
        for name in self._left_in(group):
            self.outcomes[name] = (CaseOutcome(status),)
            if self.recorded and gave_a_result(self._before(name)):
                with contextlib.suppress(NotApplicableError):  # A witness may no longer fit its spec.
                    self._file(group, name, next(group.cases([name])), withdrawn, f"ran, and is now {status}", None)

    def _look_for_a_slide(self, before: tuple[float, float], now: tuple[float, float]) -> None:
        """Judges the cases with large errors again, under a tolerance as tight as the recorded accuracy."""
        for which, recorded, current in zip(("typical", "worst"), before, now, strict=True):
            limit, ulps_per_step = margins.accuracy_limit(recorded), margins.ulps_per_step(recorded)
            change = f"is within the spec's tolerance, but the {which} error slid from {recorded:g} to {current:g} ULP"
            for name, (ulps, group) in self.ulps.items() if current > limit else ():
                if ulps > limit and not self._before(name) and not self.regressions:
                    self._hold_to(ulps_per_step, group, name, change)

    def _hold_to(self, ulps_per_step: float, group: CaseGroup, name: str, change: str) -> None:
        stream = replace(group.unit.stream, spec=group.unit.stream.spec.held_to(ulps_per_step))
        held = replace(group, unit=replace(group.unit, stream=stream))
        case = next(held.cases([name]))
        checker = Checker(case.program)
        for mismatch in checker.check(case, self.backend).mismatches:
            if mismatch.evidence.symptom is Symptom.INACCURATE:
                self._file(held, name, case, mismatch, change, checker)

    def _look_for_new_excuses(self, recorded: Snapshot, ulps: tuple[float, float] | None) -> None:
        """Makes the target red if cases that passed are now explained or unjudged."""
        passed = {name: excused for name, excused in self.excused.items() if not self._before(name)}
        numerics, names = self.backend.options.numerics, []
        if recorded.elements is not None:
            names = margins.newly_excused(recorded, {name: passed[name].elements for name in passed})
        elif numerics.matmul_inputs or numerics.accumulator or self.backend.info().narrow_products:
            names = margins.seemingly_excused(recorded, ulps, {name: passed[name].share for name in passed})
        for name in names:
            case = next(passed[name].group.cases([name]))
            checker = StrictChecker(case.program)
            if mismatches := checker.check(case, self.backend).mismatches:
                change = f"passed, and is now only explained or unjudged in {passed[name].elements:,} of its elements"
                self._file(passed[name].group, name, case, mismatches[0], change, checker)
                return

    def _result(self, snapshot: Snapshot, groups: list[CaseGroup]) -> GateResult:
        recorded = self.recorded
        red = [group for group in groups if not self.regressions.keys().isdisjoint(group.draws)]
        by_group = [[self.outcomes[name] for name in group.draws if name in self.outcomes] for group in groups]
        return GateResult(
            snapshot=snapshot,
            stale="" if self.regressions or not recorded else _why_incomplete(recorded, self._elements),
            recorded_on=recorded.backend if recorded else "",
            is_record_partial=recorded is not None and recorded.elements is None,
            regressions=self.regressions,
            improvements=() if self.regressions else tuple(self._improvements(snapshot)),
            failing_cases=sum(bool(outcomes) and not is_not_run(outcomes) for outcomes in self.outcomes.values()),
            primitives=tuple(sorted({name for group in red or groups for name in self.primitives.get(group.name, ())})),
            programs=sum(not all(map(is_not_run, cases)) for cases in by_group),
            unsupported_programs=sum((CaseOutcome(UNSUPPORTED),) in cases for cases in by_group),
        )

    def _improvements(self, snapshot: Snapshot) -> Iterator[str]:
        changes = [(self._before(name), now) for name, now in self.outcomes.items() if self._before(name)]
        mostly_excused = {name for name, excused in self.excused.items() if excused.share > 0.5}
        passing = (self._before(name) for name, now in self.outcomes.items() if not now and name not in mostly_excused)
        if fixed := sum(bool(before) and not is_not_run(before) for before in passing):
            yield f"failing cases that now pass: {fixed}"
        if running := [now for before, now in changes if not gave_a_result(before) and gave_a_result(now)]:
            wrong = sum(map(bool, running))
            yield f"cases that now give a result: {len(running)}" + (f", of which {wrong} fail" if wrong else "")
        before, now = self.recorded and self.recorded.ulps, snapshot.ulps
        if before and now and before[0] > margins.accuracy_limit(now[0]):
            yield f"the typical error fell from {before[0]:g} to {now[0]:g} ULP"


def _why_incomplete(recorded: Snapshot, elements: int) -> str:
    """Returns why a target that is not red has still not done its recorded work, as when its spec leaves more open."""
    at_least = bool(recorded.ulps) if recorded.elements is None else recorded.elements / 2
    return "it compares less than half of the elements that it did" if elements < at_least else ""


def _why_stale(recorded: Snapshot, now: Snapshot, options: BackendOptions) -> str:
    if recorded.backend not in ("", now.backend) and not platforms.was_asked_for(options, recorded.backend):
        return f"it was recorded with {recorded.backend}, and this backend is {now.backend}"
    if recorded.elements is not None and recorded.imports != now.imports:
        return "the code that prepares its inputs has changed"
    if recorded.inputs != now.inputs:
        return "its inputs are not the recorded ones"
    return "a recorded witness is no longer in the baseline" if set(recorded.witnesses) - set(now.witnesses) else ""
