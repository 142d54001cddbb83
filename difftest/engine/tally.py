"""Adds up the verdicts on a unit's cases into the unit's record."""

import time
from collections import Counter
from typing import TYPE_CHECKING, Any

import numpy as np

from difftest.backends.protocol import Backend
from difftest.dtypes import Array
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.harness.strict import StrictChecker
from difftest.oracle import bands
from difftest.oracle.verdict import Mismatch, Verdict
from difftest.program.program import Case
from difftest.records import Failures, Flake, MemoryChecks, UnitDone, Witness
from difftest.records.failures import BandsByInput, merged_bands
from difftest.triage import groups

if TYPE_CHECKING:
    from difftest.engine.units import Unit

LARGE_PROGRAM = 2**14


class UnitTally:
    """The running counts and failures of one unit."""

    def __init__(self, backend: Backend) -> None:
        backend.flakes.clear()
        backend.memory_checks.clear()
        self.memory_checks = backend.memory_checks
        self.start = time.monotonic()
        self.first_outputs_at = 0.0
        self.worst_ulps: list[Array] = []
        self.dims: dict[str, Any] = {}
        self.counts: Counter[str] = Counter()
        self.explained: Counter[str] = Counter()
        self.unjudged_bands: BandsByInput = {}
        self.explained_bands: BandsByInput = {}
        self.has_finite_truth = False
        self.failures: list[Failures] = []
        self.tried = bands.Counts()

    def add(self, unit: "Unit", judged: Judged, checker: Checker) -> None:
        self.count(judged, checker)
        self.add_failures(unit, judged.cases[0], judged.verdict, checker)

    def count(self, judged: Judged, checker: Checker) -> None:
        """Adds a verdict's counts, and leaves out its failures."""
        checked, verdict = judged
        case = checked[0]
        self.first_outputs_at = self.first_outputs_at or checker.first_outputs_at
        self.dims = {} if case.program.is_graph else case.program.dims
        decided = max(verdict.compared - verdict.unjudged - verdict.explained.total(), 0)
        # The count of very many failures is an estimate, and both parts of a complex element may fail.
        failed = min(sum(mismatch.count for mismatch in verdict.mismatches if mismatch.evidence.element), decided)
        self.counts.update(cases=len(checked), elements=verdict.compared, undefined=verdict.undefined)
        self.counts.update(passed=decided - failed, unjudged=verdict.unjudged, failed=failed)
        self.has_finite_truth |= bool(failed or verdict.finite_passes)
        if verdict.unjudged_bands:
            self.unjudged_bands = merged_bands(self.unjudged_bands, _of_the_op(verdict.unjudged_bands, checker))
        if verdict.explained_bands:
            self.explained_bands = merged_bands(self.explained_bands, _of_the_op(verdict.explained_bands, checker))
        self.explained.update(verdict.explained)
        self.worst_ulps.append(verdict.worst_ulps)
        if checker.formula.is_elementwise and case.program.size <= LARGE_PROGRAM:
            for each in checked:
                self.tried.add({name: each.inputs[name] for name in checker.formula.used_inputs})

    def add_failures(self, unit: "Unit", case: Case, verdict: Verdict, checker: Checker | None, name: str = "") -> None:
        """Adds the failures of one case. `name` is the name of the case, if it has one."""
        if not verdict.mismatches:
            return
        origin = {
            "index": unit.index,
            "draw": case.draw,
            "instead": unit.instead,
            "of_entry": unit.of_entry,
            "ulps_per_step": case.program.tolerance().ulps_per_step or None,
            "is_strict": isinstance(checker, StrictChecker),
            "has_kernels": bool(self.memory_checks),
            "name": name,
        }
        failures = [
            Failures(
                cases=1,
                witness=Witness.model_validate(origin | {"size": case.program.size, "evidence": mismatch.evidence}),
                worst=mismatch.evidence,
                bands=_failing_bands(case, mismatch, checker) if checker else {},
                entry=mismatch.entry,
                error_map=mismatch.error_map,
                element_shares=verdict.share_of(mismatch),
            )
            for mismatch in verdict.mismatches
        ]
        # A case counts once, in however many outputs it fails.
        self.failures += [joined.model_copy(update={"cases": 1}) for joined in groups.by_cause(failures)]

    def record(self, unit: "Unit", backend: Backend, **ending: Any) -> UnitDone:
        worst = np.concatenate([np.zeros(0), *self.worst_ulps])
        powers = np.ceil(np.log2(np.maximum(2 * worst[~np.isnan(worst)], 1)))
        fields: dict[str, Any] = {"dims": self.dims, **self.counts, **ending}
        return UnitDone(
            op=unit.stream.op,
            dtype=unit.stream.dtype,
            mode=unit.stream.mode,
            index=unit.index,
            is_example=unit.draws is None,
            of_entry=unit.of_entry,
            draws=unit.draws,
            backend=backend.info(),
            last_good=backend.last_good.info() if backend.last_good else None,
            accuracy=dict(Counter(powers.astype(int).tolist())),
            first_seconds=round(max(self.first_outputs_at - self.start, 0), 3),
            seconds=round(time.monotonic() - self.start, 3),
            explained=dict(self.explained),
            unjudged_bands=self.unjudged_bands,
            explained_bands=self.explained_bands,
            spans=self.tried.spans() if self.explained_bands or self.unjudged_bands else {},
            has_finite_truth=self.has_finite_truth,
            failures=tuple(groups.by_cause(self.failures)),
            flakes=tuple(Flake(kind=flake.status, message=str(flake)) for flake in backend.flakes),
            memory=MemoryChecks.joined(self.memory_checks),
            tried=self.tried.totals() if self.failures else {},
            **fields,
        )


def _failing_bands(case: Case, mismatch: Mismatch, checker: Checker) -> dict[str, Any]:
    element = mismatch.evidence.element
    if element is None or not element.inputs:
        return {}
    used = {name: case.inputs[name] for name in checker.formula.used_inputs}
    return _of_the_op(bands.of_failures(used, mismatch.elements), checker)


def _of_the_op(by_input: BandsByInput, checker: Checker) -> BandsByInput:
    """Leaves out the inputs that a mode adds, since a region is described by the op's inputs alone."""
    return {name: found for name, found in by_input.items() if name.partition(".")[0] in checker.spec.inputs}
