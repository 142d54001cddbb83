"""Makes the finding for a shrunk graph."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace

from difftest import numbers
from difftest.errors import DifftestError
from difftest.expectations.baseline.entry import Entry
from difftest.generate.graphs import shape_fit
from difftest.generate.graphs.cases import GraphStream
from difftest.generate.graphs.rebuilder import refitted
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program.program import Case
from difftest.records import ErrorMap, Failures, Witness
from difftest.triage.findings import Filed, Investigation
from difftest.triage.graph_causes import Cause
from difftest.triage.groups import Group
from difftest.triage.shrink import shapes
from difftest.triage.shrink.passes import VALUE_PASSES, Outcome, shrink
from difftest.triage.shrink.search import Search

_LAST_PASSES = (*VALUE_PASSES, shapes.shorter_axes)
"""Once most values are zero, it shows which elements an axis has to keep."""


def entry_of_the_op(search: Search, known: Mapping[int, Entry]) -> int | None:
    """For a graph that has shrunk to one op, returns the entry that would accept its case in a sweep of that op."""
    sketch, (node, *others) = search.sketch(), search.program.nodes
    entries = {
        index: entry for index, entry in known.items() if (entry.op, entry.dtype) == (node.op.name, node.dtype.name)
    }
    if others or search.program.mode != "jit" or not entries or not sketch:
        return None
    with contextlib.suppress(DifftestError, UnsupportedError, shape_fit.MisfitError):
        found = sketch.values(node.operands)
        values = {parameter: found[name] for parameter, name in node.arguments.items()}
        plain = refitted(node, {name: array.shape for name, array in values.items()})
        case = Case(
            plain, {name: numbers.cast(values[name], operand.dtype) for name, operand in plain.operands.items()}
        )
        mismatches = Checker(plain, entries).check(case, search.backend).mismatches
        if mismatches and all(mismatch.entry is not None for mismatch in mismatches):
            return mismatches[0].entry
    return None


def file(cause: Cause, shrunk: Search, outcome: Outcome, error_map: ErrorMap | None) -> Filed:
    """Files a graph's defect, after shrinking its values if it is new. `outcome` says how shrinking the graph ended."""
    case, evidence, backend = shrunk.case, shrunk.evidence, shrunk.backend
    search = Search(case, evidence, backend)
    search.deadline = shrunk.deadline
    # A module's own text holds some of the operands, and would not follow a change to them.
    may_shrink = cause.entry is None and not case.program.written
    of_values = shrink(search, _LAST_PASSES if evidence.element else VALUE_PASSES) if may_shrink else "not tried"
    witness = Witness(index=0, draw=None, size=case.program.size, evidence=evidence)
    group = Group(Failures(cases=1, witness=witness, worst=evidence, entry=cause.entry, error_map=error_map), {})
    name, stream = cause.finding_id, GraphStream.of(case)
    investigation = Investigation(stream, group, backend.options, backend.info(), graph=cause.ops, name=name, case=case)
    filed = investigation.conclude(search, outcome if of_values == "minimal" else of_values, "")
    return replace(filed, finding=filed.finding.model_copy(update={"primitives": cause.primitives}))
