"""Makes the finding for a shrunk graph: what any finding has, and the graph as a spec."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import PurePath
from typing import Any

from difftest import numbers
from difftest.backends.protocol import Backend
from difftest.errors import DifftestError
from difftest.expectations.baseline.model import Entry
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.ir.program import Case
from difftest.records import Evidence, Failures, Witness
from difftest.sources.graphs import shape_fit, spec_writer
from difftest.sources.graphs.builder import dtypes_within
from difftest.sources.preferred import Preferred
from difftest.sources.stream import Stream
from difftest.spec.files import catalog_folders
from difftest.spec.model import OpSpec
from difftest.spec.writer import yaml_text
from difftest.triage.findings import Filed, Investigation
from difftest.triage.graph_causes import Cause
from difftest.triage.groups import Group
from difftest.triage.shrink.nodes import Failing
from difftest.triage.shrink.passes import Outcome, shrink
from difftest.triage.shrink.search import Search


def entry_of_the_op(
    failing: Failing, spec_of: Callable[[str], OpSpec], known: Mapping[int, Entry], backend: Backend
) -> int | None:
    """A graph that has shrunk to one op is known if a sweep of that op would take its case as known."""
    sketch, (step, *others) = failing.sketch, failing.sketch.steps.values()
    entries = {index: entry for index, entry in known.items() if (entry.op, entry.dtype) == (step.op, step.dtype)}
    if others or step.within or not entries:
        return None
    with contextlib.suppress(DifftestError, UnsupportedError, shape_fit.MisfitError):
        given = {parameter: sketch.values[name].shape for parameter, name in step.arguments.items()}
        allowed = dtypes_within(sketch.dtype)
        program = shape_fit.fitted(spec_of(step.op), step.dtype, given, {}, Preferred(step.choices), allowed)
        inputs = {
            parameter: numbers.cast(sketch.values[step.arguments[parameter]], operand.dtype)
            for parameter, operand in program.operands.items()
        }
        mismatches = Checker(program, backend.options.timeout, entries).check(Case(program, inputs), backend).mismatches
        if mismatches and all(mismatch.entry is not None for mismatch in mismatches):
            return mismatches[0].entry
    return None


def file(
    cause: Cause, stream: Stream, case: Case, evidence: Evidence, backend: Backend, deadline: float, *, is_minimal: bool
) -> Filed:
    search = Search(case, evidence, backend, backend.options.timeout)
    search.deadline = deadline
    outcome: Outcome = "not tried"
    if cause.entry is None:
        outcome = shrink(search)
        outcome = "out of budget" if outcome == "minimal" and not is_minimal else outcome
    witness = Witness(index=0, draw=None, size=case.program.size, evidence=evidence)
    group = Group(Failures(cases=1, witness=witness, worst=evidence, entry=cause.entry), {}, [])
    op, name = cause.op_name, cause.finding_id
    investigation = Investigation(stream, group, backend.options, backend.info(), graph=cause.ops, name=name, case=case)
    filed = investigation.conclude(search, outcome, "")
    tensors = next((stored.file for stored in filed.finding.case.inputs.values() if stored.file), None)
    data = spec_writer.with_example(
        _with_its_folders(stream.spec), op, PurePath(tensors).name if tensors else search.case.inputs
    )
    path = f"repro/{name}.yaml"
    return Filed(filed.finding.model_copy(update={"spec": path}), filed.files | {path: yaml_text(data).encode()})


def _with_its_folders(spec: OpSpec) -> dict[str, Any]:
    """The file won't lie beside the modules of the user's own ops."""
    folders = [
        str(there)
        for here, there in zip(spec.search_path, spec.shipped_from or spec.search_path, strict=True)
        if here not in catalog_folders()
    ]
    return {"imports": spec.data["imports"]} | ({"import_from": folders} if folders else {}) | spec.data
