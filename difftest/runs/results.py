"""Folds a journal into what the reports show."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from difftest.errors import Exit
from difftest.records import (
    WIDESPREAD,
    Accepted,
    BackendInfo,
    Ended,
    Event,
    Finding,
    Investigated,
    Key,
    Lost,
    Resumed,
    Started,
    Symptom,
    Target,
    UnitDone,
    cause_in,
)
from difftest.runs.graphs import Graphs
from difftest.runs.journal import RESULTS_FORMAT
from difftest.runs.tally import Tally, Totals

_PROGRAMS_TO_TELL = 4


class Blocker(NamedTuple):
    message: str
    is_a_finding: bool
    """It is an error, rather than something that the backend says it doesn't support."""
    ops: dict[str, None]


class Results:
    """The same whatever the order in which units finished. Add no event once a property has been read."""

    def __init__(self, events: Iterable[Event]) -> None:
        events = iter(events)
        started = next(events)
        assert isinstance(started, Started)
        self.started = started
        self.budget = started.request.budget
        self.ended: Ended | None = None
        self.clock = 0.0
        self.backend: BackendInfo | None = None
        self.by_target = {target.key: Tally() for target in started.targets}
        self.graphs = Graphs()
        self.lost: dict[str, str] = {}
        self._findings: dict[str, Finding] = {}
        self._settled: set[str] = set()
        self._witnesses: dict[int, bool] = {}
        """For each entry whose witness ran, whether it passed."""
        self._seen: set[int | None] = set()
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        match event:
            case UnitDone():
                self.backend, self.clock = event.backend, max(self.clock, event.clock)
                self.by_target[event.key].add(event)
                self.graphs.add(event)
                self._seen.update(own.entry for own in event.failures)
                if event.of_entry and event.cases:
                    self._witnesses[event.index] = not event.failures
            case Finding():
                self._findings[event.id] = event
                self._seen.add(event.entry)
            case Investigated():
                self._settled.update(event.ids)
            case Lost(is_spec_error=True):
                self.by_target[event.key].add_problem((False, False, 0), event.message)
            case Lost():
                self.lost[event.op] = event.message
            case Resumed():
                self._findings = {name: own for name, own in self._findings.items() if name in self._settled}
                self.ended, self.lost, self.budget = None, {}, event.budget
            case Ended():
                self.ended, self.clock = event, event.seconds

    @cached_property
    def findings(self) -> list[Finding]:
        order = {key: index for index, key in enumerate(self.by_target)}
        return sorted(self._findings.values(), key=lambda own: (order[own.key], own.symptom.order, own.id))

    @cached_property
    def new(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status == "new"]

    @cached_property
    def fixed(self) -> list[Accepted]:
        """The entries whose witness passed, and which accepted nothing else either."""
        passed = {index for index, passes in self._witnesses.items() if passes} - self._seen
        return [entry for index, entry in self.started.entries.items() if index in passed]

    @cached_property
    def totals(self) -> Totals:
        return Totals.of(self.by_target.values())

    @cached_property
    def by_op(self) -> dict[str, dict[Key, Tally]]:
        """Those that were reached."""
        found: defaultdict[str, dict[Key, Tally]] = defaultdict(dict)
        for key, tally in self.by_target.items():
            if tally.units:
                found[key[0]][key] = tally
        return dict(found)

    @property
    def outcome(self) -> str:
        return self.ended.outcome if self.ended else "interrupted"

    @cached_property
    def problems(self) -> dict[str, list[str]]:
        """By op: the first fault that each line of its spec gave."""
        found: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for (op, *_), tally in self.by_target.items():
            for line, (_, problem) in sorted(tally.problems.items()):
                found[op].setdefault(line, problem)
        return {op: list(by_line.values()) for op, by_line in found.items()}

    @cached_property
    def inapplicable(self) -> dict[Key, str]:
        """The ops, dtypes and modes in which no case ran because the mode doesn't apply, with the reason."""
        return {key: own.why_skipped[1] for key, own in self.by_target.items() if own.why_skipped and not own.cases}

    @cached_property
    def blockers(self) -> list[Blocker]:
        """What is unsupported, and the errors that many ops share. The one that blocks the most ops is first."""
        found: dict[tuple[bool, str], Blocker] = {}
        for (op, *_), tally in self.by_target.items():
            for cause, (_, message) in sorted(tally.unsupported_by_cause.items()):
                found.setdefault((False, cause), Blocker(message.partition("\n")[0], False, {})).ops[op] = None
        for own in (own for own in self.new if own.symptom is Symptom.ERROR):
            blocker = Blocker(own.message.partition("\n")[0], True, {})
            found.setdefault((True, cause_in(own.message)), blocker).ops[own.title] = None
        kept = (own for own in found.values() if not own.is_a_finding or len(own.ops) >= WIDESPREAD)
        return sorted(kept, key=lambda own: -len(own.ops))

    @cached_property
    def not_reached(self) -> list[Key]:
        """The ops, dtypes and modes for which the budget left no random program."""
        if self.budget is None or self.started.request.programs == 0:
            return []
        return [key for key, tally in self.by_target.items() if not tally.drawn]

    @cached_property
    def unchecked(self) -> dict[str, str]:
        """The ops that compared nothing although nothing failed, with the reason."""
        if self.started.request.shard:  # Another shard may well have compared something.
            return {}
        failed = {*self.problems, *self.lost, *(finding.op for finding in self.findings)}
        reasons = {op: self._why_unchecked(op) for op in self.started.specs if op not in failed}
        return {op: reason for op, reason in reasons.items() if reason}

    def _why_unchecked(self, op: str) -> str | None:
        tallies = self.by_op.get(op, {}).values()
        totals, drawn = Totals.of(tallies), sum(tally.drawn for tally in tallies)
        # An example may well be about a NaN. Random draws that give nothing else check nothing.
        if totals.informative or (totals.elements and not drawn):
            return None
        if self.budget is not None and drawn < _PROGRAMS_TO_TELL and op not in self.started.skipped:
            return None
        if totals.elements:
            return "every element was NaN, infinite, explained or too ill-conditioned to tell"
        if unsupported := next((tally.why_unsupported for tally in tallies if tally.why_unsupported), None):
            # A baseline says what must be supported.
            return None if self.started.request.baseline else f"unsupported: {unsupported[1].splitlines()[0]}"
        if totals.cases:
            return "every element was undefined" if totals.undefined else "every output was empty"
        if skipped := next((tally.why_skipped for tally in tallies if tally.why_skipped), None):
            return f"no mode that was asked for applies: {skipped[1]}" if op in self.started.named else None
        return self.started.skipped.get(op, "it was not reached")

    @property
    def compared_nothing(self) -> bool:
        """A known crash is a case that was checked, and a shard may have been dealt nothing that applies."""
        is_idle_shard = self.started.request.shard and len(self.inapplicable) == len(self.by_target)
        return not (self.totals.elements or self.findings or is_idle_shard)

    @property
    def exit_code(self) -> Exit:
        if self.outcome == "interrupted":
            return Exit.INTERRUPTED
        if self.problems:
            return Exit.BAD_INPUT
        if self.new:
            return Exit.NEW_FINDING
        if self.outcome == "failed" or self.lost or self.unchecked or self.compared_nothing:
            return Exit.NOT_DONE
        return Exit.OK

    def to_json(self) -> dict[str, Any]:
        return {
            "format": RESULTS_FORMAT,
            "seed": self.started.seed,
            "version": self.started.version,
            "command": self.started.command,
            "time": self.started.time,
            "seconds": self.ended.seconds if self.ended else None,
            "budget": self.budget,
            "shard": self.started.request.shard,
            "outcome": self.outcome,
            "message": "\n".join(filter(None, [self.ended.message if self.ended else "", *self.lost.values()])),
            "exit_code": int(self.exit_code),
            "backend": self.backend.model_dump() if self.backend else None,
            "totals": self.totals.to_json(),
            **({"graphs": self.graphs.to_json()} if self.graphs.count else {}),
            "ops": [self._target_json(target) for target in self.started.targets],
            "not_reached": [dict(zip(("op", "dtype", "mode"), key, strict=True)) for key in self.not_reached],
            "blockers": [own._asdict() | {"ops": list(own.ops)} for own in self.blockers],
            "skipped": self.started.skipped,
            "unchecked": self.unchecked,
            "spec_errors": [problem for problems in self.problems.values() for problem in problems],
            "findings": [_finding_json(own, self.accepted(own)) for own in self.findings],
            "fixed": [entry.model_dump(exclude={"digest"}) for entry in self.fixed],
        }

    def accepted(self, finding: Finding) -> Accepted | None:
        return None if finding.entry is None else self.started.entries[finding.entry]

    def _target_json(self, target: Target) -> dict[str, Any]:
        tally = self.by_target[target.key]
        accuracy = {f"{2**power / 2:g}": cases for power, cases in sorted(tally.accuracy.items())}
        skipped = {"skipped": self.inapplicable[target.key]} if target.key in self.inapplicable else {}
        return target.model_dump() | tally.to_json() | {"cases_by_ulps": accuracy} | skipped


def _finding_json(finding: Finding, accepted: Accepted | None) -> dict[str, Any]:
    data: dict[str, Any] = {"id": finding.id} | finding.model_dump(mode="json", exclude={"event"})
    data["entry"] = accepted and accepted.model_dump(exclude={"digest"})
    inputs = finding.case.inputs.items()
    data["case"]["inputs"] = {name: own.model_dump(mode="json", exclude_none=True) for name, own in inputs}
    return data
