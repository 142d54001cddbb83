"""Judges the cases of a program in batches, which costs little more than one case where they are small."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from difftest.backends.protocol import Backend
from difftest.errors import SpecError
from difftest.harness.checker import Checker
from difftest.harness.verdict_cache import VerdictCache, digest
from difftest.oracle.batches import pass_end_to_end, pass_the_screen
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Batch, CaseBatch
from difftest.program.program import Case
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


class Awaited(NamedTuple):
    """What is known of a batch before its outputs are."""

    batch: CaseBatch
    key: str = ""
    """Its key in the cache."""
    truth: _Truths | None = None


class BatchJudge:
    """Judges the batches of one program."""

    def __init__(self, checker: Checker, backend: Backend, cache: VerdictCache | None) -> None:
        self.checker = checker
        self.backend = backend
        self.cache = cache
        self.joins = checker.formula.is_elementwise
        """The cases are judged end to end, as one. That is given up once it fails."""

    def awaited(self, batch: CaseBatch) -> Awaited:
        """The standard in the key may take a question to the backend, so call this before the batch is sent."""
        return Awaited(batch, self._key(batch) if self.cache else "")

    def with_truth(self, awaited: Awaited) -> Awaited:
        """Evaluates the reference, unless the cache knows the batch. A user's may read anything, so is never spared."""
        is_spared = self.cache and self.cache.knows(awaited.key) and self.checker.spec.in_catalog
        return awaited if is_spared or awaited.truth else awaited._replace(truth=self._truth(awaited.batch))

    def verdicts(self, awaited: Awaited, parts: list[Batch]) -> Iterator[Judged]:
        """Judges the batch's first cases, whose outputs are in `parts`."""
        batch, key, truth = self.with_truth(awaited)
        if self.cache and sum(part.size for part in parts) == len(batch.cases):
            verdicts = self._through_the_cache(self.cache, key, batch, truth, parts)
        else:
            verdicts = self._verdicts(batch, truth, parts)
        return (Judged([batch.cases[row] for row in rows], verdict) for rows, verdict in verdicts)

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
