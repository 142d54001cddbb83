"""The second half of a trace: the ops that are right alone are compiled together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from difftest.backends.protocol import Backend
from difftest.commands.trace.ops import ModelOps, steps_of
from difftest.commands.trace.records import ModelRun, Omission
from difftest.commands.trace.screen import DIFFERS, UNJUDGED, Screen, is_all_nan
from difftest.commands.trace.steps import Allowance
from difftest.commands.trace.suspects import Suspects
from difftest.errors import abbreviate
from difftest.generate.graphs.editor import Sketch
from difftest.harness import support
from difftest.program.ops import Opaque, ShardMap
from difftest.program.program import Node, Program, last_of, nested
from difftest.readers.assembler import Model, dropped_sharding
from difftest.reference.walker import Walker
from difftest.triage.findings import Filed

_MOST_BISECTIONS = 4


@dataclass(frozen=True)
class WholeCheck:
    ops: ModelOps
    backend: Backend
    suspects: Suspects
    allowance: Allowance

    def records(self, model: Model, unsound: Mapping[str, str]) -> Iterator[Filed | ModelRun]:
        """Runs the model with its `unsound` nodes replaced by their values, and looks into what goes wrong.

        After each bisection, the ops from the line that it led to are replaced too, and the rest runs again.
        """
        sketch, nodes = Sketch.of(model.case, Walker(self.ops.values)), model.case.program.nodes
        if lack := self._why_no_mesh(model.case.program):
            sketch = replace(sketch, shardings={})
            mapped = (node.name for node in nested(nodes) if isinstance(node.op, ShardMap))
            unsound = {**dict.fromkeys(mapped, lack), **unsound}
        sound = [
            node
            for node in nodes
            if not any(isinstance(each.op, Opaque) or each.name in unsound for each in nested([node]))
        ]
        count, filed_ids = len(steps_of(sound)), set[str]()
        changes = tuple(
            Omission(op=op, source=source, reason=what, is_accepted=self.allowance.skips(op))
            for op, source, what in (*model.changes, *([dropped_sharding("the model", lack)] if lack else []))
        )
        record = ModelRun(ops=count, left_out=len(steps_of(nodes)) - count, outcome="agrees", changes=changes)
        replaced = _left_out(nodes, sound, unsound, "its loop, branch, kernel or shard_map has an op that was left out")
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
            suspect, filed = self.suspects.inquiry(case, fault.evidence)
            last = last_of(suspect.nodes)
            if filed:
                record = record.model_copy(update={"outcome": "differs"}) if record.outcome == "agrees" else record
                if filed.finding.id not in filed_ids:
                    filed_ids.add(filed.finding.id)
                    yield filed
            else:
                message = f"{words.rstrip('.')}. Bisection led to {' > '.join(suspect.ops)} at {last.source}."
                record = _left_open(record, fault.status, abbreviate(message, 400))
            rest = [node for node in sound if not _has_the_like_of(last, node)]
            replaced += _left_out(sound, rest, {}, f"a bisection led to {last.source}, and the rest ran again")
            sound = rest
        if record.outcome == "agrees" and is_all_nan(model.case.inputs[name] for name in model.arguments):
            record = _left_open(record, UNJUDGED, "its arguments are all NaN.")
        yield record.model_copy(update={"replaced": tuple(replaced)})

    def _why_no_mesh(self, program: Program) -> str:
        """Returns why the backend can't run the model over its mesh, or "" if it can or if there is none."""
        if not program.meshes or not (refusal := support.why_too_few_devices(program.meshes[0], self.backend)):
            return ""
        return f"the model ran on one device, since {refusal}"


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
