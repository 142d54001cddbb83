"""Takes the cases of one program through the backend and the oracle."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from difftest.backends.protocol import Backend, run_batch
from difftest.backends.standalone.errors import KernelError
from difftest.expectations.baseline.matcher import Matcher
from difftest.harness import support
from difftest.harness.batches import Awaited, BatchJudge, Judged
from difftest.harness.checker import Checker
from difftest.harness.feeder import Feeder, Load
from difftest.harness.verdict_cache import VerdictCache
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Batch, CaseBatch, batched, rows_of
from difftest.program.program import Case
from difftest.records import Evidence, Symptom


class Pipeline:
    """The cases of one program, on their way to their verdicts."""

    def __init__(
        self,
        cases: Iterable[Case],
        checker: Checker,
        backend: Backend,
        *,
        one_by_one: bool = False,
        feeder: Feeder | None = None,
        cache: VerdictCache | None = None,
    ) -> None:
        """With `one_by_one`, no case is drawn before the one ahead of it has been judged, which suits a slow kernel.

        A `feeder` draws and runs the cases ahead of their turn, until the pipeline is closed.
        """
        self.checker = checker
        self._backend = backend
        self._judge = BatchJudge(checker, backend, cache)
        self._is_batched = not (backend.other or checker.source.constants)
        # The last good backend may need the device in the middle of judging.
        self._feeder = feeder if self._is_batched and not backend.last_good else None
        self._supply = self._feeder.add(cases, checker) if self._feeder else None
        self._batches = map(CaseBatch.of, cases) if one_by_one else batched(cases)

    @property
    def runs_ahead(self) -> bool:
        return self._feeder is not None

    def close(self) -> None:
        if self._feeder and self._supply:
            self._feeder.drop(self._supply)

    def verdicts(self) -> Iterator[Judged]:
        """Yields the verdicts. A crash that did not happen again is added to the next. Raises as `Checker.check`."""
        backend, seen = self._backend, len(self._backend.flakes)
        for checked, verdict in self._judged():
            crashes, seen = [flake for flake in backend.flakes[seen:] if flake.is_own_death], len(backend.flakes)
            if crashes:
                flaky = Verdict.failed(Evidence(symptom=Symptom.CRASH, message=str(crashes[0]), is_flaky=True))
                flaky = Matcher(self.checker.known, checked[0]).marked(flaky)
                verdict = replace(verdict, mismatches=[*verdict.mismatches, *flaky.mismatches])
            yield Judged(checked, verdict)

    def _judged(self) -> Iterator[Judged]:
        in_turn = (Load(self.checker, batch) for batch in self._batches)
        for load in self._feeder.loads_of(self._supply) if self._feeder and self._supply else in_turn:
            cases = load.batch.cases
            is_batched = self._is_batched and cases[0].draw is not None
            yield from self._checked(load) if is_batched else self._one_by_one(cases)

    def _checked(self, load: Load) -> Iterator[Judged]:
        checker, backend = self.checker, self._backend
        if lack := support.known_lack(checker.program, backend):
            raise support.UnsupportedError(lack)
        batches = list(map(self._judge.awaited, load.batch.in_batches()))
        running = self._feeder.send(load) if self._feeder else run_batch(backend, checker.source, load.batch.inputs)
        self._feed()
        # The reference is evaluated while the backend compiles.
        batches[0] = self._judge.with_truth(batches[0])
        if self._feeder and load.run:
            self._feeder.draw_during(load.run)
        parts, error = list[Batch](), None
        try:
            parts += running
        except KernelError as raised:
            error = raised
        checker.first_outputs_at = checker.first_outputs_at or time.monotonic()
        yield from self._judged_in_batches(batches, parts)
        if error:
            failed, *rest = load.batch.cases[sum(part.size for part in parts) :]
            yield Judged([failed], checker.verdict_on_error(failed, error, backend))
            yield from self._one_by_one(rest)

    def _judged_in_batches(self, batches: list[Awaited], parts: list[Batch]) -> Iterator[Judged]:
        start = 0
        self._feed()
        for awaited in batches:
            stop = start + len(awaited.batch.cases)
            for judged in self._judge.verdicts(awaited, outputs) if (outputs := rows_of(parts, start, stop)) else ():
                yield judged
                self._feed()
            start = stop

    def _feed(self) -> None:
        if self._feeder:
            self._feeder.feed()

    def _one_by_one(self, cases: Iterable[Case]) -> Iterator[Judged]:
        return (Judged([case], self.checker.check(case, self._backend)) for case in cases)
