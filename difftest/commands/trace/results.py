"""Folds the journal of a trace into its results."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from difftest.commands.trace.options import TraceStarted
from difftest.commands.trace.records import ModelRun, Omission, Step, StepDone
from difftest.records import Event, Finding
from difftest.runs import coverage
from difftest.runs.results import Results


class TracedOp(NamedTuple):
    """One op of a model, with what became of it."""

    position: int
    op: str
    dtype: str
    step: Step
    cases: int
    reason: str
    """Why the op was not checked. It is empty if the op was."""

    @property
    def is_unchecked(self) -> bool:
        """Whether the op needed a check and got none. One in a branch that never ran needs none."""
        return bool(self.reason) and self.step.state != "not taken"


class ModelSummary:
    """What became of each op of a model, and of the model as a whole."""

    def __init__(self) -> None:
        self.ops: list[TracedOp] = []
        """The model's ops, in program order."""
        self.whole: ModelRun | None = None

    def add(self, unit: StepDone) -> None:
        reason = unit.skipped or (unit.unsupported and f"unsupported: {unit.unsupported}") or ""
        self.ops.append(TracedOp(unit.index, unit.op, unit.dtype, unit.step, unit.cases, reason.partition("\n")[0]))

    def in_state(self, state: str) -> list[TracedOp]:
        return [traced for traced in self.ops if traced.step.state == state]

    @property
    def unchecked(self) -> list[Omission]:
        return [
            Omission(op=each.op, source=each.step.source, reason=each.reason, is_accepted=each.step.is_accepted)
            for each in self.ops
            if each.is_unchecked
        ]

    @property
    def changes(self) -> list[Omission]:
        return list(self.whole.changes) if self.whole else []

    @property
    def is_incomplete(self) -> bool:
        """Whether an op or a change is neither checked nor accepted, or the whole model has no verdict."""
        is_open = self.whole is not None and self.whole.outcome not in ("agrees", "differs")
        return is_open or not all(omission.is_accepted for omission in (*self.unchecked, *self.changes))

    def to_json(self) -> dict[str, Any]:
        ops = [
            {"op": traced.op, "dtype": traced.dtype, **traced.step.model_dump(), "cases": traced.cases}
            | ({"reason": traced.reason} if traced.reason else {})
            for traced in self.ops
        ]
        return {
            "no_reference": dict(Counter(traced.op for traced in self.in_state("no reference"))),
            "whole": self.whole and self.whole.model_dump(exclude={"event", "replaced", "changes"}),
            "unchecked": [omission.model_dump() for omission in self.unchecked],
            "changes": [omission.model_dump() for omission in self.changes],
            "left_out": [each.model_dump(exclude={"is_accepted"}) for each in self.whole.replaced]
            if self.whole
            else [],
            "ops": ops,
        }


class TraceResults(Results):
    started_type, event_types = TraceStarted, (StepDone, ModelRun)
    checks_single_ops = False
    ranks_findings = True

    def begin(self) -> None:
        super().begin()
        self.model = ModelSummary()

    def add(self, event: Event) -> None:
        super().add(event)
        if isinstance(event, StepDone):
            self.model.add(event)
        elif isinstance(event, ModelRun):
            self.model.whole = event

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings in program order."""
        return sorted(self._findings.values(), key=lambda finding: (finding.place, finding.symptom.order))

    def _unused_ops(self) -> dict[str, str]:
        refused = {op: coverage.why_unsupported(tallies, self.started) for op, tallies in self.by_op.items()}
        return {op: reason for op, reason in refused.items() if reason}

    @property
    def is_incomplete(self) -> bool:
        return super().is_incomplete or self.model.is_incomplete

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"model": self.model.to_json()}
