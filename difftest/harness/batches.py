"""Checks the cases of a program in batches, which costs little more than one case where they are small."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from difftest.backends.protocol import Backend, run_batch
from difftest.backends.standalone.errors import KernelError
from difftest.errors import SpecError
from difftest.expectations.baseline.matcher import Matcher
from difftest.harness import support
from difftest.harness.checker import Checker
from difftest.oracle.batches import pass_end_to_end, pass_the_screen
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Batch, CaseBatch, batched
from difftest.program.program import Case
from difftest.records import Evidence, Symptom
from difftest.reference.evaluation import Truth, evaluate_end_to_end
from difftest.spec.timeouts import time_limit


class Judged(NamedTuple):
    cases: Sequence[Case]
    """There are several only if they all passed."""
    verdict: Verdict


def verdicts_on(
    cases: Iterable[Case], checker: Checker, backend: Backend, *, one_by_one: bool = False
) -> Iterator[Judged]:
    """Yields the verdicts. A crash that did not happen again is added to the first after it. Raises as `check` does.

    With `one_by_one`, no case is drawn before the one ahead of it has been judged, which suits a slow kernel.
    """
    seen, batches = len(backend.flakes), _Batches(checker, backend)
    gathered = map(CaseBatch.of, cases) if one_by_one else batched(cases)
    for checked, verdict in (judged for batch in gathered for judged in batches.check(batch)):
        crashes, seen = [flake for flake in backend.flakes[seen:] if flake.is_own_death], len(backend.flakes)
        if crashes:
            flaky = Verdict.failed(Evidence(symptom=Symptom.CRASH, message=str(crashes[0]), is_flaky=True))
            flaky = Matcher(checker.known, checked[0]).marked(flaky)
            verdict = replace(verdict, mismatches=[*verdict.mismatches, *flaky.mismatches])
        yield Judged(checked, verdict)


class _Batches:
    def __init__(self, checker: Checker, backend: Backend) -> None:
        self.checker = checker
        self.backend = backend
        self.joins = checker.formula.is_elementwise
        """The cases are judged end to end, as one. That is given up once it fails."""

    def check(self, batch: CaseBatch) -> Iterator[Judged]:
        checker, backend, cases = self.checker, self.backend, batch.cases
        if cases[0].draw is None or backend.other or checker.source.constants:
            yield from (Judged([case], checker.check(case, backend)) for case in cases)
            return
        if lack := support.known_lack(checker.program, backend):
            raise support.UnsupportedError(lack)
        running = run_batch(backend, checker.source, batch.inputs)
        # The reference is evaluated while the backend compiles.
        joined = self._joined_truth(batch) if self.joins and len(cases) > 1 else None
        truths = [] if joined else list(map(checker.truth, cases))
        parts, error = list[Batch](), None
        try:
            parts += running
        except KernelError as raised:
            error = raised
        checker.first_outputs_at = checker.first_outputs_at or time.monotonic()
        whole = Batch.joined(parts) if len(cases) > 1 and not error else None
        passed, verdict = self._passed(cases, joined or truths, whole) if whole else (np.zeros(len(cases), bool), None)
        if verdict and passed.any():
            yield Judged([cases[row] for row in np.flatnonzero(passed)], verdict)
        outputs = [] if passed.all() else [got for part in parts for got in part]
        for row in np.flatnonzero(~passed[: len(outputs)]):
            # A derivative keeps the steps that it chose for the last case, and judging repeats them.
            truth = truths[row] if truths and not checker.formula.meaning.is_derivative else checker.truth(cases[row])
            yield Judged([cases[row]], checker.verdict_on(cases[row], truth, outputs[row], backend))
        if error:
            failed, *rest = cases[len(outputs) :]
            yield Judged([failed], checker.verdict_on_error(failed, error, backend))
            yield from (Judged([case], checker.check(case, backend)) for case in rest)

    def _joined_truth(self, batch: CaseBatch) -> Truth | None:
        checker = self.checker
        try:
            with time_limit(checker.spec):
                widen = checker.tolerance(batch.cases[0]).kind != "exact"
                return evaluate_end_to_end(checker.formula, batch, widen=widen)
        except (SpecError, ValueError):  # If it is the spec's fault, a single case will show it.
            self.joins = False
            return None

    def _passed(
        self, cases: Sequence[Case], truth: Truth | list[Truth], got: Batch
    ) -> tuple[np.ndarray, Verdict | None]:
        """Returns a mask of the cases that pass in bulk, and the verdict on them."""
        checker, verdict = self.checker, None
        standard = checker.standard(cases[0], self.backend)
        if isinstance(truth, Truth):
            shape = np.broadcast_shapes(*(cases[0].inputs[name].shape for name in checker.formula.used_inputs))
            with checker.judging_limit():
                verdict = pass_end_to_end(truth, got, shape, standard)
            self.joins = verdict is not None
        elif not checker.formula.is_elementwise:
            return pass_the_screen(truth, got, standard)
        return np.full(len(cases), verdict is not None), verdict
