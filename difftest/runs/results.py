"""Folds a journal into what the reports show."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from difftest.errors import Exit
from difftest.records import FORMAT, BackendInfo, Ended, Event, Finding, Key, Started, Target, UnitDone


@dataclass
class Totals:
    programs: int = 0
    cases: int = 0
    elements: int = 0
    informative: int = 0
    undefined: int = 0
    unsupported: int = 0
    """Programs."""
    explained: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, units: Iterable[UnitDone]) -> "Totals":
        totals = cls()
        for unit in units:
            totals.programs += unit.cases > 0
            totals.cases += unit.cases
            totals.elements += unit.elements
            totals.informative += unit.informative
            totals.undefined += unit.undefined
            totals.unsupported += unit.unsupported is not None
            totals.explained.update(unit.explained)
        return totals

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"explained": dict(sorted(self.explained.items()))}


class Results:
    """The same whatever the order in which units finished."""

    def __init__(self, events: list[Event]) -> None:
        assert isinstance(events[0], Started)
        self.started = events[0]
        self.ended = next((event for event in events if isinstance(event, Ended)), None)
        order = {target.key: index for index, target in enumerate(self.started.targets)}
        units = (event for event in events if isinstance(event, UnitDone))
        self.units = sorted(units, key=lambda unit: (order[unit.key], not unit.is_example, unit.index))
        findings = {event.id: event for event in events if isinstance(event, Finding)}
        self.findings = sorted(findings.values(), key=lambda own: (order[own.key], own.symptom.order, own.id))
        self.totals = Totals.of(self.units)
        self.by_op: defaultdict[str, list[UnitDone]] = defaultdict(list)
        self.by_target: dict[Key, list[UnitDone]] = {key: [] for key in order}
        for unit in self.units:
            self.by_op[unit.op].append(unit)
            self.by_target[unit.key].append(unit)

    @property
    def backend(self) -> BackendInfo | None:
        return self.units[0].backend if self.units else None

    @property
    def outcome(self) -> str:
        return self.ended.outcome if self.ended else "interrupted"

    @cached_property
    def problems(self) -> dict[str, list[str]]:
        """By op: the first fault that each line of its spec gave."""
        found: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for unit in self.units:
            for problem in unit.problems:
                found[unit.op].setdefault(problem.partition(": ")[0], problem)
        return {op: list(by_line.values()) for op, by_line in found.items()}

    @cached_property
    def inapplicable(self) -> dict[Key, str]:
        """The ops, dtypes and modes in which no case ran because the mode doesn't apply, with the reason."""
        return {
            key: next(unit.skipped for unit in reversed(units) if unit.skipped)
            for key, units in self.by_target.items()
            if any(unit.skipped for unit in units) and not any(unit.cases for unit in units)
        }

    @cached_property
    def unchecked(self) -> dict[str, str]:
        """The ops that compared nothing although nothing failed, with the reason."""
        failed = {*self.problems, *(finding.op for finding in self.findings)}
        reasons = {op: self._why_unchecked(op) for op in self.started.specs if op not in failed}
        return {op: reason for op, reason in reasons.items() if reason}

    def _why_unchecked(self, op: str) -> str | None:
        units = self.by_op.get(op, [])
        totals = Totals.of(units)
        # An example may well be about a NaN. Random draws that give nothing else check nothing.
        if totals.informative or (totals.elements and all(unit.is_example for unit in units)):
            return None
        if totals.elements:
            return "every element was NaN, infinite, explained or too ill-conditioned to tell"
        if unsupported := next((unit.unsupported for unit in units if unit.unsupported), None):
            return f"unsupported: {unsupported.splitlines()[0]}"
        if not totals.cases and (skipped := next((unit.skipped for unit in units if unit.skipped), None)):
            return f"no mode that was asked for applies: {skipped}" if op in self.started.named else None
        if totals.cases:
            return "every element was undefined" if totals.undefined else "every output was empty"
        return self.started.skipped.get(op, "it was not reached")

    @property
    def exit_code(self) -> Exit:
        if self.outcome == "interrupted":
            return Exit.INTERRUPTED
        if self.problems:
            return Exit.BAD_INPUT
        if any(finding.status == "new" for finding in self.findings):
            return Exit.NEW_FINDING
        if self.outcome == "failed" or self.unchecked or not self.totals.elements:
            return Exit.NOT_DONE
        return Exit.OK

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "seed": self.started.seed,
            "version": self.started.version,
            "command": self.started.command,
            "time": self.started.time,
            "seconds": self.ended.seconds if self.ended else None,
            "outcome": self.outcome,
            "message": self.ended.message if self.ended else "",
            "exit_code": int(self.exit_code),
            "backend": self.backend.model_dump() if self.backend else None,
            "totals": self.totals.to_json(),
            "ops": [self._target_json(target) for target in self.started.targets],
            "skipped": self.started.skipped,
            "unchecked": self.unchecked,
            "spec_errors": [problem for problems in self.problems.values() for problem in problems],
            "findings": [_finding_json(finding) for finding in self.findings],
        }

    def _target_json(self, target: Target) -> dict[str, Any]:
        skipped = {"skipped": self.inapplicable[target.key]} if target.key in self.inapplicable else {}
        return target.model_dump() | Totals.of(self.by_target[target.key]).to_json() | skipped


def _finding_json(finding: Finding) -> dict[str, Any]:
    data: dict[str, Any] = {"id": finding.id} | finding.model_dump(mode="json", exclude={"event"})
    inputs = finding.case.inputs.items()
    data["case"]["inputs"] = {name: own.model_dump(mode="json", exclude_none=True) for name, own in inputs}
    return data
