"""Folds the journal of a trace into its results."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from difftest.commands.trace.options import TraceStarted
from difftest.commands.trace.records import Difference, ModelRun, ModuleDone, Omission, Step, StepDone
from difftest.errors import abbreviate
from difftest.records import Event, Finding, Resumed
from difftest.report.plurals import plural
from difftest.runs import coverage
from difftest.runs.coverage import Shortfall
from difftest.runs.results import Results
from difftest.runs.tally import Tally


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
        self.wholes: list[ModelRun] = []
        """The outcome of the whole model, or of each module of a folder."""
        self.differences: list[Difference] = []

    @property
    def farthest(self) -> Difference | None:
        return max(self.differences, key=lambda difference: difference.distance, default=None)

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
        return [change for whole in self.wholes for change in whole.changes]

    @property
    def is_incomplete(self) -> bool:
        """Whether an op or a change is neither checked nor accepted, or the whole model has no verdict."""
        is_open = any(whole.outcome not in ("agrees", "differs") for whole in self.wholes)
        return is_open or not all(omission.is_accepted for omission in (*self.unchecked, *self.changes))

    def to_json(self, whole: ModelRun | None) -> dict[str, Any]:
        ops = [
            {"op": traced.op, "dtype": traced.dtype, **traced.step.model_dump(), "cases": traced.cases}
            | ({"reason": traced.reason} if traced.reason else {})
            for traced in self.ops
        ]
        return {
            "no_reference": dict(Counter(traced.op for traced in self.in_state("no reference"))),
            "whole": _json_of(whole),
            "unchecked": [omission.model_dump() for omission in self.unchecked],
            "changes": [omission.model_dump() for omission in self.changes],
            "left_out": [each.model_dump(exclude={"is_accepted"}) for run in self.wholes for each in run.replaced],
            "ops": ops,
        }


def _json_of(whole: ModelRun | None) -> dict[str, Any] | None:
    return whole.model_dump(include={"ops", "left_out", "outcome", "message"}) if whole else None


class TracedModule(NamedTuple):
    """One module of a folder, with what became of it."""

    file: str
    done: ModuleDone | None = None
    """None if the module was not reached."""
    ops: Sequence[TracedOp] = ()
    is_red: bool = False

    @property
    def findings(self) -> tuple[str, ...]:
        return self.done.findings if self.done else ()

    @property
    def gaps(self) -> list[str]:
        """What went unchecked in it."""
        if not self.done or not (whole := self.done.whole):
            return [self.done.error if self.done else "the budget ran out"]
        ops = [*(each.op for each in self.ops if each.is_unchecked), *(change.op for change in whole.changes)]
        return [*dict.fromkeys(ops), *filter(None, [whole.message])]

    @property
    def state(self) -> str:
        if not self.done or self.done.error:
            return "unreadable" if self.done else "not reached"
        return "wrong" if self.is_red else "partly checked" if self.gaps else "known" if self.findings else "checked"

    @property
    def words(self) -> str:
        copies = [f"also in {plural(len(self.done.copies), 'other file')}"] if self.done and self.done.copies else []
        gaps = [f"not checked: {abbreviate(', '.join(self.gaps), 300)}"] if self.gaps else []
        return "; ".join([*[plural(len(self.ops), "op")] * bool(self.ops), *copies, *gaps])

    def to_json(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "copies": self.done.copies if self.done else [],
            "state": self.state,
            "ops": [self.ops[0].position, self.ops[-1].position + 1] if self.ops else None,
            "whole": _json_of(self.done.whole if self.done else None),
            "findings": self.findings,
            "unchecked": self.gaps,
        }


class TraceResults(Results):
    started_type, event_types = TraceStarted, (StepDone, ModelRun, Difference, ModuleDone)
    started: TraceStarted
    checks_single_ops = False
    ranks_findings = True

    def begin(self) -> None:
        super().begin()
        self.model = ModelSummary()
        self._modules: dict[str, TracedModule] = {}
        self._of_this_module: list[StepDone] = []
        """A module's ops count once all of its records are there."""

    def add(self, event: Event) -> None:
        if isinstance(event, StepDone) and event.module:
            self._of_this_module.append(event)
            return
        super().add(event)
        match event:
            case StepDone():
                self.model.add(event)
            case ModelRun():
                self.model.wholes.append(event)
            case Difference():
                self.model.differences[:] = [event]
            case Resumed():
                self._of_this_module = []
            case ModuleDone():
                self._add_module(event)

    def _add_module(self, done: ModuleDone) -> None:
        steps, self._of_this_module, first = self._of_this_module, [], len(self.model.ops)
        for step in steps:
            self.by_target.setdefault(step.key, Tally(counts_outcomes=True))
            super().add(step)
            self.model.add(step)
        self.model.wholes += filter(None, [done.whole])
        self.model.differences += filter(None, [done.difference])
        self._modules[done.op] = TracedModule(done.op, done, self.model.ops[first:])

    @cached_property
    def modules(self) -> list[TracedModule]:
        """The modules of a folder, in its order."""
        new, listed = {finding.id for finding in self.new}, self.started.modules_to_trace
        modules = (self._modules.get(name) or TracedModule(name) for name in listed)
        return [module._replace(is_red=not new.isdisjoint(module.findings)) for module in modules]

    @property
    def whole(self) -> ModelRun | None:
        """The outcome of the whole, if one model was traced."""
        return self.model.wholes[-1] if self.model.wholes and not self.started.modules_to_trace else None

    @property
    def is_cut_short(self) -> bool:
        listed = self.started.modules_to_trace
        return len(self._modules) < len(listed) if listed else not self.model.wholes

    @property
    def is_finished(self) -> bool:
        return super().is_finished and not self.is_cut_short

    def budget_on_resuming(self, given: float | None) -> float | None:
        """A trace has an end, so each sitting has its own budget or none."""
        return given and self.clock + given

    @property
    def is_timed(self) -> bool:
        return False

    @property
    def difference(self) -> Literal["none", "rounding", "defect"] | None:
        """How two backends differ. None if only one ran, or if too little was checked to tell."""
        if not self.started.options.backend.against:
            return None
        if self.findings:
            return "defect"
        differences = self.model.differences
        if self.is_cut_short or not differences or len(differences) < len(self.model.wholes):
            return None
        return "none" if all(each.is_none for each in differences) else None if self.is_incomplete else "rounding"

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings in program order."""
        return sorted(self._findings.values(), key=lambda finding: (finding.place, finding.symptom.order))

    def _unused_ops(self) -> dict[str, str]:
        refused = {op: coverage.why_unsupported(tallies, self.started) for op, tallies in self.by_op.items()}
        return {op: reason for op, reason in refused.items() if reason}

    @property
    def compared_nothing(self) -> bool:
        """An expectation that an empty array meets has been checked."""
        return super().compared_nothing and not any(
            each.op.startswith("check.") and each.cases for each in self.model.ops
        )

    @cached_property
    def shortfalls(self) -> list[Shortfall]:
        """Each op has been asked whether it showed enough, and only ops that the backend refuses are left to add."""
        return [Shortfall("op", op, reason) for op, reason in self._unused_ops().items()]

    @property
    def is_incomplete(self) -> bool:
        is_unread = any(each.done and each.done.error and not each.done.is_accepted for each in self.modules)
        return super().is_incomplete or self.model.is_incomplete or self.is_cut_short or is_unread

    def to_json(self) -> dict[str, Any]:
        data = super().to_json() | {"model": self.model.to_json(self.whole)}
        data |= {"modules": [module.to_json() for module in self.modules]} if self.modules else {}
        if self.started.options.backend.against:
            found = self.model.farthest if self.difference == "rounding" else None
            data |= {
                "difference": self.difference,
                "rounding": found and found.model_dump(exclude={"event", "is_none"}),
            }
        return data
