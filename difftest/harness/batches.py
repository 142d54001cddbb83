"""Checks the cases of a program in batches, which costs little more than one case where they are small."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import numpy as np

from difftest.backends.protocol import Backend, run_batch
from difftest.backends.standalone.errors import KernelError
from difftest.errors import SpecError
from difftest.expectations.baseline.matcher import Matcher
from difftest.harness import support
from difftest.harness.checker import Checker
from difftest.harness.verdict_cache import VerdictCache, digest
from difftest.oracle.batches import pass_end_to_end, pass_the_screen
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Batch, CaseBatch, batched
from difftest.program.program import Case
from difftest.records import Evidence, Symptom
from difftest.reference.evaluation import Truth, evaluate_end_to_end
from difftest.spec.timeouts import time_limit

_Truths: TypeAlias = Truth | list[Truth]
"""The truth of a batch's cases end to end, or that of each."""
_OnRows: TypeAlias = tuple[Sequence[int], Verdict]
"""Some cases of a batch by their positions, and the verdict on them."""


class Judged(NamedTuple):
    cases: Sequence[Case]
    """There are several only if they all passed."""
    verdict: Verdict


def verdicts_on(
    cases: Iterable[Case],
    checker: Checker,
    backend: Backend,
    *,
    one_by_one: bool = False,
    cache: VerdictCache | None = None,
) -> Iterator[Judged]:
    """Yields the verdicts. A crash that did not happen again is added to the first after it. Raises as `check` does.

    With `one_by_one`, no case is drawn before the one ahead of it has been judged, which suits a slow kernel.
    """
    seen, batches = len(backend.flakes), _Batches(checker, backend, cache)
    gathered = map(CaseBatch.of, cases) if one_by_one else batched(cases)
    for checked, verdict in (judged for batch in gathered for judged in batches.check(batch)):
        crashes, seen = [flake for flake in backend.flakes[seen:] if flake.is_own_death], len(backend.flakes)
        if crashes:
            flaky = Verdict.failed(Evidence(symptom=Symptom.CRASH, message=str(crashes[0]), is_flaky=True))
            flaky = Matcher(checker.known, checked[0]).marked(flaky)
            verdict = replace(verdict, mismatches=[*verdict.mismatches, *flaky.mismatches])
        yield Judged(checked, verdict)


class _Batches:
    def __init__(self, checker: Checker, backend: Backend, cache: VerdictCache | None) -> None:
        self.checker = checker
        self.backend = backend
        self.cache = cache
        self.joins = checker.formula.is_elementwise
        """The cases are judged end to end, as one. That is given up once it fails."""

    def check(self, batch: CaseBatch) -> Iterator[Judged]:
        checker, backend, cases = self.checker, self.backend, batch.cases
        if cases[0].draw is None or backend.other or checker.source.constants:
            yield from (Judged([case], checker.check(case, backend)) for case in cases)
            return
        if lack := support.known_lack(checker.program, backend):
            raise support.UnsupportedError(lack)
        # The standard in the key may take a question to the backend, which must not be running by then.
        key = self._key(batch) if self.cache else ""
        running = run_batch(backend, checker.source, batch.inputs)
        # The reference is evaluated while the backend compiles. A user's may read anything, so it is never spared.
        is_spared = self.cache and self.cache.knows(key) and checker.spec.in_catalog
        truth = None if is_spared else self._truth(batch)
        parts, error = list[Batch](), None
        try:
            parts += running
        except KernelError as raised:
            error = raised
        checker.first_outputs_at = checker.first_outputs_at or time.monotonic()
        if self.cache and not error:
            verdicts = self._through_the_cache(self.cache, key, batch, truth, parts)
        else:
            verdicts = self._verdicts(batch, truth, parts)
        yield from (Judged([cases[row] for row in rows], verdict) for rows, verdict in verdicts)
        if error:
            failed, *rest = cases[sum(part.size for part in parts) :]
            yield Judged([failed], checker.verdict_on_error(failed, error, backend))
            yield from (Judged([case], checker.check(case, backend)) for case in rest)

    def _key(self, batch: CaseBatch) -> str:
        program, standard = self.checker.program, self.checker.standard(batch.cases[0], self.backend)
        choices = program.dims, program.attrs, program.settings, [case.draw for case in batch.cases]
        rules = standard.tolerance, standard.numerics, standard.has_several_products
        return digest([self.checker.source.body, choices, rules], batch.inputs.arrays)

    def _through_the_cache(
        self, cache: VerdictCache, key: str, batch: CaseBatch, truth: _Truths | None, parts: list[Batch]
    ) -> Iterator[_OnRows]:
        truths = [] if self.checker.spec.in_catalog or not truth else [truth] if isinstance(truth, Truth) else truth
        stated = [array for each in truths for array in (*each.outputs, *each.undefined) if array is not None]
        # A backend may answer in parts of any size.
        kept = cache.passes(key, digest(None, [*(array for part in parts for got in part for array in got), *stated]))
        yield from ((each.rows, each.verdict()) for each in kept)
        for rows, verdict in self._verdicts(batch, truth, parts, [row for each in kept for row in each.rows]):
            cache.keep(key, rows, verdict)
            yield rows, verdict

    def _verdicts(
        self, batch: CaseBatch, truth: _Truths | None, parts: list[Batch], done: Sequence[int] = ()
    ) -> Iterator[_OnRows]:
        """Judges the cases that have outputs and are not done: in bulk if it can, and else one by one."""
        checker, cases = self.checker, batch.cases
        left = np.isin(np.arange(sum(part.size for part in parts)), done, invert=True)
        if left.sum() == len(cases) > 1 and (whole := Batch.joined(parts)):
            passed, verdict = self._passed(cases, truth := truth or self._truth(batch), whole)
            left &= ~passed
            if verdict and passed.any():
                yield np.flatnonzero(passed).tolist(), verdict
        outputs = [got for part in parts for got in part] if left.any() else []
        # A derivative keeps the steps that it chose for the last case, and judging repeats them.
        truths = truth if isinstance(truth, list) and not checker.formula.meaning.is_derivative else None
        for row in np.flatnonzero(left).tolist():
            own = truths[row] if truths else checker.truth(cases[row])
            yield [row], checker.verdict_on(cases[row], own, outputs[row], self.backend)

    def _truth(self, batch: CaseBatch) -> _Truths:
        joined = self._joined_truth(batch) if self.joins and len(batch.cases) > 1 else None
        return joined or list(map(self.checker.truth, batch.cases))

    def _joined_truth(self, batch: CaseBatch) -> Truth | None:
        checker = self.checker
        try:
            with time_limit(checker.spec):
                widen = checker.tolerance(batch.cases[0]).kind != "exact"
                return evaluate_end_to_end(checker.formula, batch, widen=widen)
        except (SpecError, ValueError):  # If it is the spec's fault, a single case will show it.
            self.joins = False
            return None

    def _passed(self, cases: Sequence[Case], truth: _Truths, got: Batch) -> tuple[np.ndarray, Verdict | None]:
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
