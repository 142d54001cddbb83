"""The first half of a trace: each op of a model runs alone, on the reference's values."""

import linecache
import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.commands.trace.bench import Bench
from difftest.commands.trace.ops import SMALL, case_of, position_of, steps_of
from difftest.commands.trace.records import Step, StepDone
from difftest.commands.trace.screen import DIFFERS, Screen, is_all_nan
from difftest.commands.trace.visits import Visits
from difftest.dtypes import Array
from difftest.engine.tally import LARGE_PROGRAM, UnitTally
from difftest.engine.units import Unit
from difftest.errors import JobError, SpecError, abbreviate
from difftest.generate.graphs.rebuilder import Rebuilder
from difftest.generate.stream import Stream
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.harness.pipeline import Pipeline
from difftest.harness.support import UnsupportedError
from difftest.oracle import bands
from difftest.oracle.bounds import ULPS_PER_STEP
from difftest.oracle.verdict import Verdict
from difftest.program.chooser import NotApplicableError
from difftest.program.ops import Opaque
from difftest.program.program import Case, Node, computing, needed
from difftest.readers.assembler import Model
from difftest.records import Failures, Finding, Key, MemoryChecks, UnitDone
from difftest.reference.helpers import EndlessLoopError
from difftest.reference.walker import NoValueError, Walker
from difftest.triage.findings import Filed, Investigation
from difftest.triage.groups import Group
from difftest.triage.shrink.passes import REAL_INPUT_PASSES

_TURNS_IN_A_CALL = 64
UNDEFINED, NOT_UNIQUE = "its result is undefined for some of its inputs", "its result is not unique"


def code_at(source: str) -> str:
    file, _, line = source.rpartition(":")
    return abbreviate(linecache.getline(file, int(line)).strip(), 160) if line.isdigit() else ""


def key_of(node: Node) -> Key:
    return node.op.name, node.dtype.name, "jit"


def _made_of_constants(model: Model) -> set[str]:
    """Returns the nodes that depend on nothing but constants, such as the one that fills an array with NaN."""
    program = model.case.program
    found, values = (
        set[str](),
        {*program.constants, *(program.operands.keys() - model.arguments if model.written else ())},
    )
    for node in computing(program.nodes):
        if values.issuperset(node.operands):
            found.add(node.name)
            values.update(node.values)
    return found


class StepCheck:
    """Walks a model, and judges each op alone."""

    def __init__(
        self, model: Model, bench: Bench, passed: Collection[int] = (), *, checks_every_turn: bool = False
    ) -> None:
        """`passed` has the positions of the ops that an earlier sitting of the same trace has passed."""
        self.model, self.passed, self.checks_every_turn = model.case, passed, checks_every_turn
        self.ops, self.backend, self.suspects, self.allowance = (
            bench.ops,
            bench.backend,
            bench.suspects,
            bench.allowance,
        )
        self._filed = bench.filed
        self.has_sampled = False
        """Whether some turns of a loop went unchecked."""
        self.unsound: dict[str, str] = {}
        """By name, the nodes that did not pass in every element, or whose results are not unique, with the reason."""
        self._constants = _made_of_constants(model)
        self._visits: dict[str, Visits] = {}
        self._findings: dict[tuple[Key, str], Finding] = {}
        """The finding for each target and cause, so that the same defect in every layer is one."""
        self._unfiled: dict[tuple[Key, str], tuple[Node, Investigation]] = {}
        self._of_kernels: dict[str, Filed | None] = {}
        """The findings in kernels by their ids, or None for one that has been yielded."""

    def records(self) -> Iterator[UnitDone | Filed | Finding]:
        """Yields a unit for each op in program order, and each finding when it is met and when its counts are final."""
        walker = Walker(self._visit, on_blocked=self._block, on_kernel=self._visit_kernel, on_unequal=self._unequal)
        program = self.model.program
        try:
            for node in walker.steps(program.nodes, walker.leaves(program, self.model.inputs)):
                self._judge_what_waits(node)
                units = [self._unit(op) for op in steps_of([node])]
                yield from units
                yield from self._file()
                for unit in units:
                    self._count(unit)
        except EndlessLoopError as error:
            raise JobError(f"{error}.") from None
        yield from self._findings.values()

    def _of(self, node: Node) -> Visits:
        return self._visits.get(node.name) or self._visits.setdefault(node.name, Visits(UnitTally(self.backend)))

    def _block(self, node: Node) -> None:
        for op in steps_of([node]):
            if op.name not in self.unsound:
                self._pass_over(op, "blocked", "one of its inputs could not be computed")

    def _pass_over(self, node: Node, state: str, reason: str) -> None:
        self.unsound[node.name] = reason
        self._of(node).step["state"], self._of(node).ending["skipped"] = state, reason

    def _visit(self, node: Node, inputs: list[Array]) -> Sequence[Array]:
        visits = self._of(node)
        if visits.counts(inputs) or self.checks_every_turn:
            self._take_up(node, visits)
        try:
            values = self.ops.values(node, inputs)
        except NoValueError as error:
            self._pass_over(node, "no reference", f"it has no reference, and JAX can't compute it: {error}")
            raise
        # An array of NaN that the model makes from literals is meant to be one, as in `where(mask, x, nan)`.
        visits.has_a_number = visits.has_a_number or node.name in self._constants or not is_all_nan(values)
        return values

    def _take_up(self, node: Node, visits: Visits) -> None:
        """Judges the latest visit, or lets it wait for others so that the backend runs them in one call."""
        inputs, visits.latest = visits.latest, None
        if (checker := self.ops.checker(node)) is None:
            self._pass_over(node, "no reference", "it has no reference")
        elif (
            inputs is not None
            and not visits.is_hopeless
            and (node.position not in self.passed or checker.spec.output.compare)
        ):
            case = case_of(checker.program, inputs)
            visits.waiting.append(replace(case, draw=visits.count) if visits.count > 1 else case)
            if visits.count == 1 or checker.program.size > SMALL or len(visits.waiting) == _TURNS_IN_A_CALL:
                self._judge(node, checker)

    def _judge_what_waits(self, outer: Node) -> None:
        """Judges what is left of the visits within a node that has ended. A loop's last turn is always among them."""
        for node in (node for node in steps_of([outer]) if node.name in self._visits and not node.is_kernel):
            self._take_up(node, visits := self._visits[node.name])
            if visits.waiting and (checker := self.ops.checker(node)):
                self._judge(node, checker)

    def _visit_kernel(self, node: Node, values: Mapping[str, Array]) -> None:
        """Runs a kernel alone, once the ops within it have been judged over its grid."""
        self._judge_what_waits(node)
        if node.name in self.unsound:
            return
        if unwritable := [op.op.name for op in computing([node]) if isinstance(op.op, Opaque)]:
            self._pass_over(node, "blocked", f"its {unwritable[0]} has no reference")
            return
        model = self.model.program
        case = Rebuilder(model, values, model.types, model.constants, keeps_types=True).case([node], node.values)
        visits, checks = self._of(node), self.backend.memory_checks
        checks.clear()
        fault = Screen(self.ops, case.program).fault(case, self.backend)
        visits.runs.append(MemoryChecks.joined(checks))
        flawed = [op.op.name for op in computing([node]) if op.name in self.unsound]
        if fault and fault.status == DIFFERS and flawed:
            self._pass_over(node, "unjudged", f"{fault.message}, and its {flawed[0]} did not pass alone")
        elif fault and fault.evidence and (filed := self.suspects.inquiry(case, fault.evidence).filed):
            self.unsound[node.name], visits.step["share"] = "it is wrong alone", 1.0
            self._of_kernels.setdefault(filed.finding.id, filed)
        elif fault:
            self._pass_over(node, "unjudged", fault.message)
        checks.clear()  # They would be counted for the ops within the kernel.

    def _unequal(self, node: Node, result: int) -> None:
        """Nothing says which device's value such a result has, so the op that computes it can't pass."""
        reason = "its result differs between devices that the out_specs of its shard_map say hold the same"
        (body,), self.unsound[node.name] = node.bodies, reason
        for op in steps_of(needed(body.nodes, (body.outputs or ())[result:][:1]))[-1:] or steps_of([node])[-1:]:
            self._pass_over(op, "unjudged", reason)

    def _judge(self, node: Node, checker: Checker) -> None:
        visits, stream = self._of(node), Stream(checker.spec, checker.program.dtype.name, "jit", 0)
        visits.unit, cases, visits.waiting = Unit(stream, position_of(node), 1), visits.waiting, []
        try:
            for judged in Pipeline(cases, checker, self.backend).verdicts():
                self._note(node, judged, checker, visits.unit)
                if visits.is_hopeless:
                    break
        except (UnsupportedError, NotApplicableError) as error:
            self.unsound[node.name] = "it is unsupported"
            visits.ending["unsupported"] = str(error)
        except SpecError as error:
            self._pass_over(node, "no reference", error.problems[0].cause.partition(" for ")[0])
        finally:
            checker.forget()

    def _note(self, node: Node, judged: Judged, checker: Checker, unit: Unit) -> None:
        visits, verdict = self._of(node), judged.verdict
        before = len(visits.tally.failures)
        visits.tally.add(unit, judged, checker)
        visits.step["share"] = max(visits.step.get("share", 0), _share(verdict, checker))
        visits.compared, visits.unjudged = visits.compared + verdict.compared, visits.unjudged + verdict.unjudged
        if verdict.mismatches:
            self.unsound[node.name] = "it is wrong alone"
        elif verdict.undefined:
            self.unsound.setdefault(node.name, UNDEFINED)
        elif checker.spec.output.compare and not checker.formula.is_elementwise:
            self.unsound.setdefault(node.name, NOT_UNIQUE)
        for failures in visits.tally.failures[before:]:
            if (key := (unit.stream.key, failures.cause)) not in self._findings and key not in self._unfiled:
                self._unfiled[key] = node, self._investigation(unit.stream, failures, judged.cases[0], checker)

    def _investigation(self, stream: Stream, failures: Failures, case: Case, checker: Checker) -> Investigation:
        sample = {name: case.inputs[name].flat[:: case.inputs[name].size // LARGE_PROGRAM | 1] for name in case.inputs}
        tried = {name: Counter(counts) for name, counts in bands.count(sample).items()} if failures.bands else {}
        about = self.backend.options, self.backend.info(), checker.known
        group = Group(failures, tried)
        return Investigation(stream, group, *about, graph=(stream.op,), case=case, passes=REAL_INPUT_PASSES)

    def _unit(self, node: Node) -> UnitDone:
        visits = self._visits.pop(node.name, None) or Visits(UnitTally(self.backend), step={"state": "not taken"})
        types = " -> ".join(
            ", ".join(str(self.model.program.types[name]) for name in names) for names in (node.operands, node.values)
        )
        if reason := visits.why_unjudged():
            visits.step["state"], visits.ending["skipped"] = "unjudged", reason
        if self.allowance.skips(node.op.name) and visits.ending:
            visits.step["is_accepted"] = True
            if refusal := visits.ending.pop("unsupported", None):
                visits.ending["skipped"] = f"unsupported: {refusal}"
        elif list(visits.ending) == ["unsupported"]:
            visits.step["is_accepted"] = key_of(node) in self.allowance.unsupported
        if visits.is_sampled and not self.checks_every_turn:
            visits.step["turns"], self.has_sampled = visits.count, True
        step = Step(source=node.source, code=code_at(node.source), types=abbreviate(types.strip(), 160), **visits.step)
        if visits.unit:
            return visits.tally.record(visits.unit, self.backend, **visits.ending).extended(StepDone, step=step)
        op, dtype, mode = key_of(node)
        place = {"op": op, "dtype": dtype, "mode": mode, "index": position_of(node), "is_example": False}
        ending: dict[str, Any] = {"skipped": visits.ending.get("skipped", "its branch was not taken")}
        if visits.runs and not visits.ending:
            elements = len(visits.runs) * sum(math.prod(result.shape) for result in node.results)
            counts = {"elements": elements, "failed" if node.name in self.unsound else "passed": elements}
            ending = {"cases": len(visits.runs), **counts, "memory": MemoryChecks.joined(visits.runs)}
        return StepDone.model_validate(place | ending | {"backend": self.backend.info(), "step": step})

    def _file(self) -> Iterator[Filed]:
        yield from filter(None, self._of_kernels.values())
        self._of_kernels = dict.fromkeys(self._of_kernels)
        for key in sorted(self._unfiled, key=lambda key: position_of(self._unfiled[key][0])):
            node, investigation = self._unfiled.pop(key)
            filed = self._filed[key] = self._filed.get(key) or investigation(self.backend)[0]
            place = {"source": node.source, "positions": (position_of(node),)}
            self._findings[key] = filed.finding.model_copy(update=place | {"cases": 0})
            yield Filed(filed.finding.model_copy(update=place), filed.files)

    def _count(self, unit: UnitDone) -> None:
        for failures in unit.failures:
            finding = self._findings[key := (unit.key, failures.cause)]
            self._findings[key] = finding.model_copy(
                update={
                    "cases": finding.cases + failures.cases,
                    "positions": tuple(dict.fromkeys([*finding.positions, unit.index])),
                    "worst": failures.worst.element if failures.worst.excess > finding.excess else finding.worst,
                }
            )


def _share(verdict: Verdict, checker: Checker) -> float:
    """Returns the worst error as a share of what is allowed. Where an op passes, `auto` counts as its least bound."""
    if verdict.mismatches:
        return max(1.0, *(mismatch.evidence.excess for mismatch in verdict.mismatches))
    tolerance, result = checker.program.tolerance(), checker.program.output_dtype(0)
    if tolerance.kind == "exact" or result is None or not dtypes.is_inexact(result):
        return 0.0
    allowed = tolerance.ulp or ULPS_PER_STEP[dtypes.real_of(result).name]
    return round(min(float(np.nan_to_num(verdict.worst_ulps).max()) / allowed, 1.0), 4)
