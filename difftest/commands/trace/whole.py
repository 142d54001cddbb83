"""The second half of a trace: the ops that are right alone are compiled together."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from difftest.backends.standalone.errors import KernelError
from difftest.commands.trace import expectations
from difftest.commands.trace.bench import Bench
from difftest.commands.trace.ops import steps_of
from difftest.commands.trace.records import ModelRun, Omission, StepDone
from difftest.commands.trace.screen import ALL_NAN, DIFFERS, UNJUDGED, Fault, Screen, is_all_nan
from difftest.commands.trace.steps import NOT_UNIQUE, UNDEFINED, StepCheck
from difftest.errors import abbreviate
from difftest.generate.graphs.editor import Sketch
from difftest.harness import support
from difftest.program.mesh import Mesh
from difftest.program.ops import Opaque, ShardMap
from difftest.program.program import Case, Node, last_of, nested
from difftest.readers.assembler import Model, dropped_sharding
from difftest.reference.walker import NoValueError, Walker
from difftest.triage.findings import Filed

_MOST_BISECTIONS = 4


@dataclass(frozen=True)
class WholeCheck:
    bench: Bench
    steps: StepCheck
    """What each op did alone."""

    def records(self, model: Model) -> Iterator[StepDone | Filed | ModelRun]:
        """Yields the findings and the module's expectations, and last the outcome."""
        count, lack, fault = len(steps_of(model.case.program.nodes)), self._why_no_devices(model), None
        changes = tuple(
            Omission(op=op, source=source, reason=what, is_accepted=self.bench.allowance.skips(op))
            for op, source, what in (*model.changes, *([dropped_sharding("the model", lack)] if lack else []))
        )
        record = ModelRun(ops=count, left_out=0, outcome="agrees", changes=changes, remarks=model.remarks)
        as_written = replace(model.case, program=replace(model.case.program, written=model.written))
        if model.written and not lack and model.written.results:
            if (fault := (yield from self._as_written(model, as_written))) is None:
                yield _unless_all_nan(record.model_copy(update={"is_as_written": True}), model)
                return
        else:
            yield from expectations.records(model, "the module did not run whole", {}, self.bench)
        record = yield from self._in_parts(model, record, lack)
        if fault and record.outcome == "agrees" and not self._accounts_for(fault):
            if fault.evidence and (filed := self.bench.suspects.as_it_is(as_written, fault.evidence)):
                yield filed
                record = record.model_copy(update={"outcome": "differs", "is_as_written": True})
            else:
                record = _left_open(record, fault.status, f"as it was written, {_words(fault)}.")
        yield _unless_all_nan(record, model)

    def _as_written(self, model: Model, case: Case) -> Generator[StepDone | Filed, None, Fault | None]:
        """Runs a module's own text, checks its expectations, and returns its fault."""
        screen, backend = Screen(self.bench.ops, case.program), self.bench.backend
        got, has_a_truth = screen.outcome_on(backend, case), not any(map(_is_opaque, case.program.nodes))
        if model.expectations:
            outputs = screen.walker.values(case.program, case.inputs, case.program.outputs or ()) if has_a_truth else {}
            given = f"the module gave no result: {got}" if isinstance(got, KernelError) else got
            yield from expectations.records(model, given, outputs, self.bench)
        try:
            fault = screen.fault_in(got, case, backend) if has_a_truth else Fault(UNJUDGED, "it has no reference")
        except NoValueError:
            return Fault(UNJUDGED, "it has no reference")
        # A module that takes no arguments and gives NaN was written to do so.
        return None if fault == ALL_NAN and not model.arguments else fault

    def _accounts_for(self, fault: Fault) -> bool:
        """Whether the ops that did not pass alone may be all that is wrong with the whole."""
        reasons = set(self.steps.unsound.values())
        return bool(reasons if fault.status in (DIFFERS, UNJUDGED) else reasons - {UNDEFINED, NOT_UNIQUE})

    def _in_parts(self, model: Model, record: ModelRun, lack: str) -> Generator[Filed, None, ModelRun]:
        """Runs the model with its unsound nodes replaced by their values, and looks into what goes wrong.

        After each bisection, the ops from the line that it led to are replaced too, and the rest runs again.
        """
        ops, backend, unsound = self.bench.ops, self.bench.backend, self.steps.unsound
        sketch, nodes = Sketch.of(model.case, Walker(ops.values)), model.case.program.nodes
        if lack:
            sketch = replace(sketch, shardings={})
            mapped = (node.name for node in nested(nodes) if isinstance(node.op, ShardMap))
            unsound = {**dict.fromkeys(mapped, lack), **unsound}
        sound = [node for node in nodes if not _is_opaque(node) and unsound.keys().isdisjoint(_names_in(node))]
        count, filed_ids = len(steps_of(sound)), set[str]()
        record = record.model_copy(update={"ops": count, "left_out": record.ops - count})
        replaced = _left_out(nodes, sound, unsound, "its loop, branch, kernel or shard_map has an op that was left out")
        for bisections in range(_MOST_BISECTIONS + 1):
            if not (sketch := sketch.part(sound)).outputs:
                break
            case = sketch.built()
            if (fault := Screen(ops, case.program).fault(case, backend)) is None:
                break
            if (
                fault.status == DIFFERS
                and self.steps.has_sampled
                and not bisections
                and (found := self._in_any_turn(model))
            ):
                yield from found
                record = record.model_copy(update={"outcome": "differs"})
                break
            if not fault.evidence or bisections == _MOST_BISECTIONS:
                advice = " A longer --timeout may help." if fault.status == "timeout" else ""
                record = _left_open(record, fault.status, f"{_words(fault)}.{advice}")
                break
            suspect, filed = self.bench.suspects.inquiry(case, fault.evidence)
            last = last_of(suspect.nodes)
            if filed:
                record = record.model_copy(update={"outcome": "differs"}) if record.outcome == "agrees" else record
                if filed.finding.id not in filed_ids:
                    filed_ids.add(filed.finding.id)
                    yield filed
            else:
                message = f"{_words(fault)}. Bisection led to {' > '.join(suspect.ops)} at {last.source}."
                record = _left_open(record, fault.status, abbreviate(message, 400))
            rest = [node for node in sound if not _has_the_like_of(last, node)]
            replaced += _left_out(sound, rest, {}, f"a bisection led to {last.source}, and the rest ran again")
            sound = rest
        return record.model_copy(update={"replaced": tuple(replaced)})

    def _in_any_turn(self, model: Model) -> list[Filed]:
        """Checks the turns of the loops that the sample left out, which is far quicker than to bisect a long loop."""
        known = set(self.bench.filed)
        records = StepCheck(model, self.bench, checks_every_turn=True).records()
        filed = [each for each in records if isinstance(each, Filed)]
        new = {self.bench.filed[key].finding.id for key in self.bench.filed.keys() - known}
        return [each for each in filed if each.finding.id in new]

    def _why_no_devices(self, model: Model) -> str:
        """Returns why the backend can't run the model over its devices, or "" if it can or if it needs only one."""
        meshes = model.case.program.meshes
        mesh = meshes[0] if meshes else Mesh((("all", model.written.partitions if model.written else 1),))
        refusal = mesh.size > 1 and support.why_too_few_devices(mesh, self.bench.backend)
        return f"the model ran on one device, since {refusal}" if refusal else ""


def _is_opaque(node: Node) -> bool:
    return any(isinstance(each.op, Opaque) for each in nested([node]))


def _names_in(node: Node) -> Iterator[str]:
    return (each.name for each in nested([node]))


def _words(fault: Fault) -> str:
    return abbreviate(fault.message.partition("\n")[0], 200).rstrip(".")


def _unless_all_nan(record: ModelRun, model: Model) -> ModelRun:
    is_idle = record.outcome == "agrees" and is_all_nan(model.case.inputs[name] for name in model.arguments)
    return _left_open(record, UNJUDGED, "its arguments are all NaN.") if is_idle else record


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
        for each in nested((node for node in nodes if node.name not in names), within_kernels=False)
    ]


def _has_the_like_of(last: Node, node: Node) -> bool:
    return any((each.op.name, each.source) == (last.op.name, last.source) for each in nested([node]))
