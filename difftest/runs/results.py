"""Folds a journal into what the reports show."""

from collections import defaultdict
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from difftest.errors import Exit
from difftest.records import (
    WIDESPREAD,
    Accepted,
    BackendInfo,
    Event,
    Finding,
    Investigated,
    Key,
    Lost,
    Resumed,
    Symptom,
    UnitDone,
    cause_in,
    named,
)
from difftest.runs import coverage
from difftest.runs.coverage import Shortfall
from difftest.runs.fold import Fold
from difftest.runs.tally import Tally, Totals


class Blocker(NamedTuple):
    """An error or a missing feature that keeps some ops from running."""

    message: str
    is_a_finding: bool
    """Whether it is an error, rather than something that the backend says it doesn't support."""
    ops: dict[str, None]


class Results(Fold):
    """The results of a run that looks for findings. Add no event once a property has been read.

    A command that has records or rules of its own makes a subclass.
    """

    checks_single_ops: ClassVar[bool] = True
    """Whether each target is one spec's op, and not a part of a larger program."""
    ranks_findings: ClassVar[bool] = False
    """Whether `findings` has the most telling first, so that the reports neither sort nor group them."""
    files_every_failure: ClassVar[bool] = True
    """Whether every case that fails ends in a finding, new or known."""
    accepted_by: ClassVar[str] = ""
    """The command line that accepts the findings, if a baseline can't."""

    def begin(self) -> None:
        self.by_target = {
            target.key: Tally(counts_outcomes=self.started.counts_outcomes) for target in self.started.targets
        }
        self.last_good: BackendInfo | None = None
        self.lost: dict[str, str] = {}
        self._findings: dict[str, Finding] = {}
        self._settled: set[str] = set()
        self._witnesses: dict[int, bool] = {}
        """For each entry whose witness ran, whether it passed."""
        self._seen: set[int | None] = set()

    def add(self, event: Event) -> None:
        super().add(event)
        match event:
            case UnitDone():
                self.by_target[event.key].add(event)
                self.last_good = event.last_good
                self._seen.update(failures.entry for failures in event.failures)
                if event.of_entry and event.cases:
                    self._witnesses[event.index] = not event.failures and not event.unjudged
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
                # Those that were filed in haste are made again. A graph's finding never is.
                self._findings = {
                    name: finding for name, finding in self._findings.items() if name in self._settled or finding.graph
                }
                self.lost = {}

    @cached_property
    def findings(self) -> list[Finding]:
        order = {key: index for index, key in enumerate(self._targets_in_order())}
        # A graph may have shrunk into a simpler mode than the run has.
        return sorted(
            self._findings.values(), key=lambda finding: (order.get(finding.key, -1), finding.symptom.order, finding.id)
        )

    def _targets_in_order(self) -> list[Key]:
        return list(self.by_target)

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
        """The tallies of the targets that were reached, by op."""
        found: defaultdict[str, dict[Key, Tally]] = defaultdict(dict)
        for key, tally in self.by_target.items():
            if tally.units:
                found[key[0]][key] = tally
        return dict(found)

    @property
    def is_finished(self) -> bool:
        return self.outcome == "complete" and not self.lost

    @cached_property
    def problems(self) -> dict[str, list[str]]:
        """For each op, the first fault that each line of its spec gave."""
        found: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for (op, *_), tally in self.by_target.items():
            for line, (_, problem) in sorted(tally.problems.items()):
                found[op].setdefault(line, problem)
        return {op: list(by_line.values()) for op, by_line in found.items()}

    @cached_property
    def inapplicable(self) -> dict[Key, str]:
        """The ops, dtypes and modes in which no case ran because the mode doesn't apply, with the reason."""
        return {
            key: tally.why_skipped[1] for key, tally in self.by_target.items() if tally.why_skipped and not tally.cases
        }

    @cached_property
    def blockers(self) -> list[Blocker]:
        """The missing features, and the errors that many ops share. The one that blocks the most ops is first."""
        found: dict[tuple[bool, str], Blocker] = {}
        for (op, *_), tally in self.by_target.items():
            for cause, (_, message) in sorted(tally.unsupported_by_cause.items()):
                found.setdefault((False, cause), Blocker(message.partition("\n")[0], False, {})).ops[op] = None
        for finding in (finding for finding in self.new if finding.symptom is Symptom.ERROR):
            blocker = Blocker(finding.message.partition("\n")[0], True, {})
            found.setdefault((True, cause_in(finding.message)), blocker).ops[finding.title] = None
        kept = (blocker for blocker in found.values() if not blocker.is_a_finding or len(blocker.ops) >= WIDESPREAD)
        return sorted(kept, key=lambda blocker: -len(blocker.ops))

    @property
    def is_timed(self) -> bool:
        """Whether a budget decided how much was run."""
        return self.budget is not None

    @cached_property
    def not_reached(self) -> list[Key]:
        """The ops, dtypes and modes for which the budget left no random program."""
        if not self.is_timed or self.started.options.programs == 0:
            return []
        return [key for key, tally in self.by_target.items() if not tally.drawn]

    @property
    def is_starved(self) -> bool:
        """Whether the run lost workers, and left most of its targets untried."""
        return bool(self.lost_workers) and 2 * len(self.not_reached) > len(self.by_target)

    @cached_property
    def shortfalls(self) -> list[Shortfall]:
        """The ops, dtypes and modes that compared nothing or were mostly unjudged, or else the whole run if it was."""
        options = self.started.options
        # Another shard may well have compared something, and --fail-fast asks for the rest to be left.
        if options.shard or (options.fail_fast and self.new):
            return []
        found = [Shortfall("op", op, reason) for op, reason in self._unused_ops().items()]
        found_in = {finding.key for finding in self.findings}
        # What has been reported once is not reported again as part of something larger.
        told = {key for key in self.by_target if key[0] in self.problems or key[0] in self.lost}
        told |= {*self.outdated, *self.unfinished}
        for scope in coverage.scopes(self.started, self.by_target):
            if self._is_told(scope, told):
                continue
            if shortfall := self._shortfall(scope, found_in):
                found.append(shortfall)
                told.update(scope.tallies)
        return found

    def _is_told(self, scope: coverage.Scope, told: set[Key]) -> bool:
        if scope.kind != "op" and self.compared_nothing:
            return True
        return bool(scope.tallies) and told.issuperset(scope.tallies)

    def _shortfall(self, scope: coverage.Scope, found_in: set[Key]) -> Shortfall | None:
        has_failed = not self.files_every_failure
        return coverage.shortfall(scope, self.started, found_in, is_timed=self.is_timed, has_failed=has_failed)

    def _unused_ops(self) -> dict[str, str]:
        """Returns the ops within larger programs that went unchecked, with the reason."""
        return {}

    @cached_property
    def unchecked(self) -> dict[str, str]:
        """The ops that have a shortfall, with the reason."""
        return {shortfall.name: shortfall.reason for shortfall in self.shortfalls if shortfall.kind == "op"}

    @cached_property
    def undecided(self) -> dict[Key, str]:
        """The targets whose cases ran and showed nothing, with the reason."""
        found_in = {finding.key for finding in self.findings}
        return {
            key: coverage.why_undecided(tally, has_failed=not self.files_every_failure)
            for key, tally in self.by_target.items()
            if tally.cases and not tally.decided and key not in found_in
        }

    @cached_property
    def newly_unsupported(self) -> dict[Key, str]:
        """The targets that the backend doesn't support although the run counts on them, with the backend's words."""
        if self.started.options.shard:
            return {}
        return {
            key: reason
            for op, tallies in self.by_op.items()
            if op not in self.unchecked
            for key, reason in coverage.unexpected_gaps(tallies, self.started).items()
        }

    @cached_property
    def outdated(self) -> dict[Key, str]:
        """The targets whose expected results are missing or out of date, with the reason."""
        return {}

    @property
    def unfinished(self) -> list[Key]:
        """The targets that had to be run to their end, and were not."""
        return []

    @property
    def is_idle_shard(self) -> bool:
        """Whether the run is a shard that was dealt no target to which its mode applies."""
        return bool(self.started.options.shard) and len(self.inapplicable) == len(self.by_target)

    @property
    def compared_nothing(self) -> bool:
        """Whether the run checked nothing. A known crash counts as a case that was checked."""
        return not (self.totals.elements or self.findings or self.is_idle_shard)

    @property
    def is_red(self) -> bool:
        return bool(self.new)

    @property
    def is_incomplete(self) -> bool:
        """Whether some of what was asked for went unchecked."""
        left_undone = self.lost or self.shortfalls or self.newly_unsupported or self.outdated or self.unfinished
        return bool(left_undone) or self.compared_nothing or self.is_starved

    @property
    def exit_code(self) -> Exit:
        if self.outcome == "interrupted":
            return Exit.INTERRUPTED
        if self.problems:
            return Exit.BAD_INPUT
        if self.is_red:
            return Exit.NEW_FINDING
        return Exit.NOT_DONE if self.outcome == "failed" or self.is_incomplete else Exit.OK

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "budget": self.budget,
            "message": "\n".join(filter(None, [self.ended.message if self.ended else "", *self.lost.values()])),
            **({"last_good": self.last_good.model_dump()} if self.last_good else {}),
            "totals": self.totals.to_json(),
            "ops": list(map(self._target_json, self.by_target)),
            "not_reached": list(map(named, self.not_reached)),
            "newly_unsupported": [named(key) | {"reason": reason} for key, reason in self.newly_unsupported.items()],
            "abandoned": [target.model_dump() for target in self.ended.abandoned] if self.ended else [],
            "flaky": [
                named(key) | flake.model_dump() for key, tally in self.by_target.items() for flake in tally.flakes
            ],
            "blockers": [blocker._asdict() | {"ops": list(blocker.ops)} for blocker in self.blockers],
            "unchecked": self.unchecked,
            "shortfalls": [shortfall._asdict() for shortfall in self.shortfalls],
            "spec_errors": [problem for problems in self.problems.values() for problem in problems],
            "findings": [_finding_json(finding, self.accepted(finding)) for finding in self.findings],
            "fixed": [entry.model_dump(exclude={"digest"}) for entry in self.fixed],
        }

    def accepted(self, finding: Finding) -> Accepted | None:
        return None if finding.entry is None else self.started.entries[finding.entry]

    def _target_json(self, key: Key) -> dict[str, Any]:
        tally = self.by_target[key]
        accuracy = {f"{2**power / 2:g}": cases for power, cases in sorted(tally.accuracy.items())}
        skipped = {"skipped": self.inapplicable[key]} if key in self.inapplicable else {}
        memory = {"memory": tally.memory.model_dump(mode="json")} if tally.memory else {}
        return named(key) | tally.to_json() | {"cases_by_ulps": accuracy} | skipped | memory


def _finding_json(finding: Finding, accepted: Accepted | None) -> dict[str, Any]:
    data: dict[str, Any] = {"id": finding.id} | finding.model_dump(mode="json", exclude={"event"})
    data["entry"] = accepted and accepted.model_dump(exclude={"digest"})
    data["output"] = finding.output and finding.output.model_dump(mode="json", exclude_none=True)
    inputs = finding.case.inputs.items()
    data["case"]["inputs"] = {name: stored.model_dump(mode="json", exclude_none=True) for name, stored in inputs}
    return data
