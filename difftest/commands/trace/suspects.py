"""Follows up a run of ops that the screen suspects: cuts it down, and has the oracle judge what is left."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from difftest.backends.protocol import Backend
from difftest.commands.trace.ops import ModelOps, steps_of
from difftest.commands.trace.screen import Screen
from difftest.errors import SpecError
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program.chooser import NotApplicableError
from difftest.program.program import Case, Program, last_of
from difftest.records import Evidence, Symptom
from difftest.triage import graph_findings
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause
from difftest.triage.shrink.passes import LONG_GRAPH_PASSES, REAL_INPUT_PASSES, exhaust, shrink
from difftest.triage.shrink.search import Search

MOST_OPS_JUDGED = 100
"""The oracle evaluates a graph about a hundred times, which a longer one would make too slow."""


class Inquiry(NamedTuple):
    suspect: Program
    """The few ops that the screen still suspects when they are compiled together."""
    filed: Filed | None
    """The finding, if the oracle fails them too."""


@dataclass(frozen=True)
class Suspects:
    ops: ModelOps
    backend: Backend
    causes: Sequence[Cause]
    """The defects of graphs that the baseline accepts."""

    def inquiry(self, case: Case, evidence: Evidence) -> Inquiry:
        search = Search(case, evidence, self.backend, checker_of=partial(Screen, self.ops))
        search.points = math.inf
        exhaust(search, LONG_GRAPH_PASSES)
        is_too_long = evidence.symptom is Symptom.INACCURATE and search.program.node_count > MOST_OPS_JUDGED
        return Inquiry(search.program, None if is_too_long else self._confirmed(search.case))

    def as_it_is(self, case: Case, evidence: Evidence) -> Filed | None:
        """Has the oracle judge a whole module, whose fault goes when it is cut."""
        is_too_long = evidence.symptom is Symptom.INACCURATE and case.program.node_count > MOST_OPS_JUDGED
        return None if is_too_long or not case.program.nodes else self._confirmed(case)

    def _confirmed(self, case: Case) -> Filed | None:
        try:
            mismatches = Checker(case.program).check(case, self.backend).mismatches
        except (SpecError, UnsupportedError, NotApplicableError):
            return None
        if not mismatches:
            return None
        search = Search(case, evidence := mismatches[0].evidence, self.backend)
        outcome = "not tried" if case.program.written else shrink(search, REAL_INPUT_PASSES)
        program = search.program
        known = (
            cause
            for cause in self.causes
            if any(cause.ops == each.ops and cause.may_explain(each, evidence) for each in (program, case.program))
        )
        fresh = Cause(program.ops, program.dtype.name, evidence.symptom.kind, evidence.cause, mode=program.mode)
        cause = next(known, fresh)
        filed = graph_findings.file(cause, search, outcome, mismatches[0].error_map)
        last = last_of(program.nodes)
        is_a_kernel = last.is_kernel and len(program.nodes) == 1
        positions = tuple(node.position for node in ([last] if is_a_kernel else steps_of(program.nodes))) or (0,)
        place = {"source": last.source, "positions": positions, "together": not is_a_kernel}
        return Filed(filed.finding.model_copy(update=place), filed.files)
