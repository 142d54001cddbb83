"""The second half of a trace: the ops that are right alone are compiled together."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from difftest.backends.protocol import Backend
from difftest.commands.trace.ops import ModelOps
from difftest.commands.trace.records import ModelRun, Omission
from difftest.commands.trace.screen import DIFFERS, UNJUDGED, Screen, is_all_nan
from difftest.commands.trace.steps import Allowance
from difftest.errors import SpecError, abbreviate
from difftest.generate.graphs.editor import Sketch
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program.chooser import NotApplicableError
from difftest.program.ops import SpecOp
from difftest.program.program import Case, Node, Program, computing, nested
from difftest.readers.assembler import Model
from difftest.records import Evidence
from difftest.reference.walker import Walker
from difftest.triage import graph_findings
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause
from difftest.triage.shrink.passes import LONG_GRAPH_PASSES, REAL_INPUT_PASSES, exhaust, shrink
from difftest.triage.shrink.search import Search

_MOST_BISECTIONS = 4
_MOST_OPS_JUDGED = 100
"""The oracle evaluates a graph about a hundred times, which a longer one would make too slow."""


@dataclass(frozen=True)
class WholeCheck:
    ops: ModelOps
    backend: Backend
    causes: Sequence[Cause]
    """The defects of graphs that the baseline accepts."""
    allowance: Allowance

    def records(self, model: Model, unsound: Mapping[str, str]) -> Iterator[Filed | ModelRun]:
        """Runs the model with its `unsound` nodes replaced by their values, and looks into what goes wrong.

        After each bisection, the ops from the line that it led to are replaced too, and the rest runs again.
        """
        sketch, nodes = Sketch.of(model.case, Walker(self.ops.values)), model.case.program.nodes
        sound = [
            node
            for node in nodes
            if all(isinstance(each.op, SpecOp) and each.name not in unsound for each in computing([node]))
        ]
        count, filed_ids = len([*computing(sound)]), set[str]()
        changes = tuple(
            Omission(op=op, source=source, reason=what, is_accepted=self.allowance.skips(op))
            for op, source, what in model.changes
        )
        record = ModelRun(ops=count, left_out=len([*computing(nodes)]) - count, outcome="agrees", changes=changes)
        replaced = _left_out(nodes, sound, unsound, "its loop or branch has an op that was left out")
        for bisections in range(_MOST_BISECTIONS + 1):
            if not (sketch := sketch.part(sound)).outputs:
                break
            case = sketch.built()
            if (fault := Screen(self.ops, case.program).fault(case, self.backend)) is None:
                break
            words = abbreviate(fault.message.partition("\n")[0], 200)
            if not fault.evidence or bisections == _MOST_BISECTIONS:
                advice = " A longer --timeout may help." if fault.status == "timeout" else ""
                record = _left_open(record, fault.status, f"{words.rstrip('.')}.{advice}")
                break
            small = self._bisected(case, fault.evidence)
            last = _last_of(small.program)
            if filed := self._confirmed(small):
                record = record.model_copy(update={"outcome": "differs"}) if record.outcome == "agrees" else record
                if filed.finding.id not in filed_ids:
                    filed_ids.add(filed.finding.id)
                    yield filed
            else:
                message = f"{words.rstrip('.')}. Bisection led to {' > '.join(small.program.ops)} at {last.source}."
                record = _left_open(record, fault.status, abbreviate(message, 400))
            rest = [node for node in sound if not _has_the_like_of(last, node)]
            replaced += _left_out(sound, rest, {}, f"a bisection led to {last.source}, and the rest ran again")
            sound = rest
        if record.outcome == "agrees" and is_all_nan(model.case.inputs[name] for name in model.arguments):
            record = _left_open(record, UNJUDGED, "its arguments are all NaN.")
        yield record.model_copy(update={"replaced": tuple(replaced)})

    def _bisected(self, case: Case, evidence: Evidence) -> Case:
        """Returns the few ops that the screen still suspects when they are compiled together."""
        search = Search(case, evidence, self.backend, checker_of=partial(Screen, self.ops))
        search.points = math.inf
        exhaust(search, LONG_GRAPH_PASSES)
        return search.case

    def _confirmed(self, case: Case) -> Filed | None:
        """Returns the finding, if the oracle fails the case."""
        if len(case.program.ops) > _MOST_OPS_JUDGED:
            return None
        try:
            mismatches = Checker(case.program).check(case, self.backend).mismatches
        except (SpecError, UnsupportedError, NotApplicableError):
            return None
        if not mismatches:
            return None
        outcome = shrink(search := Search(case, evidence := mismatches[0].evidence, self.backend), REAL_INPUT_PASSES)
        program = search.program
        known = (
            cause
            for cause in self.causes
            if any(cause.ops == each.ops and cause.may_explain(each, evidence) for each in (program, case.program))
        )
        cause = next(known, Cause(program.ops, program.dtype.name, evidence.symptom.kind, evidence.cause))
        filed = graph_findings.file(cause, search, outcome, mismatches[0].error_map)
        positions = tuple(node.position for node in computing(program.nodes)) or (0,)
        place = {"source": _last_of(program).source, "positions": positions, "together": True}
        return Filed(filed.finding.model_copy(update=place), filed.files)


def _last_of(program: Program) -> Node:
    return [*program.nodes, *computing(program.nodes)][-1]


def _left_open(record: ModelRun, status: str, message: str) -> ModelRun:
    """Returns the record of a model that a fault has left without a verdict. The first such fault is the one kept."""
    outcome = {DIFFERS: "undecided", UNJUDGED: "unjudged"}.get(status, "failed")
    return record if record.message else record.model_copy(update={"outcome": outcome, "message": message})


def _left_out(
    nodes: Sequence[Node], kept: Sequence[Node], reasons: Mapping[str, str], otherwise: str
) -> list[Omission]:
    names = {node.name for node in kept}
    return [
        Omission(op=each.op.name, source=each.source, reason=reasons.get(each.name, otherwise))
        for each in nested(node for node in nodes if node.name not in names)
    ]


def _has_the_like_of(last: Node, node: Node) -> bool:
    return any((each.op.name, each.source) == (last.op.name, last.source) for each in nested([node]))
