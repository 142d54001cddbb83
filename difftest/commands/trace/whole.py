"""The second half of a trace: the ops that are right alone are compiled together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from difftest.commands.trace.bisection import smallest_run
from difftest.commands.trace.records import ModelRun, Omission
from difftest.commands.trace.screen import DIFFERS, UNJUDGED, Run, RunScreen, is_all_nan
from difftest.commands.trace.steps import Allowance
from difftest.errors import SpecError, abbreviate
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program.chooser import NotApplicableError
from difftest.program.traced import Equation, Model, ops_in
from difftest.readers.expressions import can_be_written
from difftest.readers.programs import case_of, run_inputs, run_program
from difftest.triage import graph_findings
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause
from difftest.triage.shrink.passes import TRACED_PASSES, shrink
from difftest.triage.shrink.search import Search

_MOST_BISECTIONS = 4


@dataclass(frozen=True)
class WholeCheck:
    screen: RunScreen
    positions: Mapping[Equation, int]
    causes: Sequence[Cause]
    """The defects of graphs that the baseline accepts."""
    allowance: Allowance

    def records(self, model: Model, unsound: Mapping[Equation, str]) -> Iterator[Filed | ModelRun]:
        """Runs the model with its `unsound` ops replaced by their values, and looks into what goes wrong.

        After each bisection, the ops from the line that it led to are replaced too, and the rest runs again.
        """
        sound = [
            each for each in model.equations if can_be_written(each) and all(op not in unsound for op in ops_in([each]))
        ]
        run = self.screen.part(Run(model.equations, {}, set(model.outputs)), sound)
        count, filed_ids = len(list(ops_in(sound))), set[str]()
        changes = tuple(
            Omission(op=op, source=source, reason=what, is_accepted=self.allowance.skips(op))
            for op, source, what in model.changes
        )
        record = ModelRun(ops=count, left_out=len(self.positions) - count, outcome="agrees", changes=changes)
        replaced = _left_out(model.equations, sound, unsound, "its loop or branch has an op that was left out")
        for bisections in range(_MOST_BISECTIONS + 1):
            if (fault := self.screen.fault(run)) is None:
                break
            words = abbreviate(fault.message.partition("\n")[0], 200)
            if fault.status not in (DIFFERS, "error", "crash") or bisections == _MOST_BISECTIONS:
                advice = " A longer --timeout may help." if fault.status == "timeout" else ""
                record = _left_open(record, fault.status, f"{words.rstrip('.')}.{advice}")
                break
            small = smallest_run(self.screen, run, fault.status)
            last = list(ops_in(small.equations))[-1]
            if filed := self._confirmed(small):
                record = record.model_copy(update={"outcome": "differs"}) if record.outcome == "agrees" else record
                if filed.finding.id not in filed_ids:
                    filed_ids.add(filed.finding.id)
                    yield filed
            else:
                suspects = " > ".join(_primitives(small.equations))
                message = f"{words.rstrip('.')}. Bisection led to {suspects} at {last.source}."
                record = _left_open(record, fault.status, abbreviate(message, 400))
            rest = [each for each in run.equations if not _has_the_like_of(last, each)]
            replaced += _left_out(run.equations, rest, {}, f"a bisection led to {last.source}, and the rest ran again")
            run = self.screen.part(run, rest)
        if record.outcome == "agrees" and is_all_nan(value.given for value in model.inputs if value.given is not None):
            record = _left_open(record, UNJUDGED, "its arguments are all NaN.")
        yield record.model_copy(update={"replaced": tuple(replaced)})

    def _confirmed(self, run: Run) -> Filed | None:
        """Returns the finding, if the oracle fails the run."""
        if (program := run_program(run.equations, run.outputs)) is None:
            return None
        case, backend = case_of(program, run_inputs(run.equations, run.inputs)), self.screen.backend
        try:
            mismatches = Checker(program).check(case, backend).mismatches
        except (SpecError, UnsupportedError, NotApplicableError):
            return None
        if not mismatches:
            return None
        evidence, primitives, dtype = mismatches[0].evidence, tuple(_primitives(run.equations)), program.dtype.name
        known = (cause for cause in self.causes if cause.ops == primitives and cause.may_explain(program, evidence))
        cause = next(known, Cause(primitives, dtype, evidence.symptom.kind, evidence.cause))
        outcome = shrink(search := Search(case, evidence, backend), TRACED_PASSES)
        filed = graph_findings.file(cause, Stream(program.spec, dtype, "jit", 0), search, outcome)
        ops = list(ops_in(run.equations))
        place = {"source": ops[-1].source, "positions": tuple(self.positions[op] for op in ops), "together": True}
        return Filed(filed.finding.model_copy(update=place), filed.files)


def _left_open(record: ModelRun, status: str, message: str) -> ModelRun:
    """Returns the record of a model that a fault has left without a verdict. The first such fault is the one kept."""
    outcome = {DIFFERS: "undecided", UNJUDGED: "unjudged"}.get(status, "failed")
    return record if record.message else record.model_copy(update={"outcome": outcome, "message": message})


def _left_out(
    equations: Sequence[Equation], kept: Sequence[Equation], reasons: Mapping[Equation, str], otherwise: str
) -> list[Omission]:
    known = set(kept)
    return [
        Omission(op=each.primitive, source=each.source, reason=reasons.get(each, otherwise))
        for each in _with_control_flow(equation for equation in equations if equation not in known)
    ]


def _with_control_flow(equations: Iterable[Equation]) -> Iterator[Equation]:
    for equation in equations:
        yield equation
        if equation.is_control_flow:
            yield from _with_control_flow(inner for body in equation.bodies for inner in body.equations)


def _primitives(equations: Iterable[Equation]) -> list[str]:
    return [equation.primitive for equation in _with_control_flow(equations)]


def _has_the_like_of(op: Equation, equation: Equation) -> bool:
    return any((each.primitive, each.source) == (op.primitive, op.source) for each in ops_in([equation]))
