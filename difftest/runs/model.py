"""What the records of a trace add up to."""

from collections import Counter
from typing import Any, NamedTuple

from difftest.records import ModelRun, Step, UnitDone


class TracedOp(NamedTuple):
    position: int
    op: str
    dtype: str
    step: Step
    cases: int
    reason: str
    """Why it was not compared, if it was not."""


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
    def is_incomplete(self) -> bool:
        """Whether a part of the model could not be reached, or the whole could not be run."""
        return bool(self.in_state("blocked")) or (self.whole is not None and self.whole.outcome == "failed")

    def to_json(self) -> dict[str, Any]:
        ops = [
            {"op": traced.op, "dtype": traced.dtype, **traced.step.model_dump(), "cases": traced.cases}
            | ({"reason": traced.reason} if traced.reason else {})
            for traced in self.ops
        ]
        return {
            "no_reference": dict(Counter(traced.op for traced in self.in_state("no reference"))),
            "whole": self.whole and self.whole.model_dump(exclude={"event"}),
            "ops": ops,
        }
