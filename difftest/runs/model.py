"""What the records of a trace add up to."""

from collections import Counter
from typing import Any, NamedTuple

from difftest.records import ModelRun, Omission, Step, UnitDone


class TracedOp(NamedTuple):
    position: int
    op: str
    dtype: str
    step: Step
    cases: int
    reason: str
    """Why it was not checked, if it was not."""

    @property
    def is_unchecked(self) -> bool:
        """An op in a branch that never ran computes nothing, and so needs no check."""
        return bool(self.reason) and self.step.state != "not taken"


class ModelSummary:
    def __init__(self) -> None:
        self.ops: list[TracedOp] = []
        """The model's ops, in program order."""
        self.whole: ModelRun | None = None

    def add(self, unit: UnitDone) -> None:
        if unit.step:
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
