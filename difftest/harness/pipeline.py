"""Takes the cases of one program through the backend and the oracle, and keeps the backend busy meanwhile."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from typing import TypeAlias

from difftest.backends.ahead import RunAhead
from difftest.backends.protocol import Backend, run_batch
from difftest.backends.standalone.errors import KernelError
from difftest.expectations.baseline.matcher import Matcher
from difftest.harness import support
from difftest.harness.batches import Awaited, BatchJudge, Judged
from difftest.harness.checker import Checker
from difftest.harness.verdict_cache import VerdictCache
from difftest.oracle.verdict import Verdict
from difftest.program.batch import Batch, CaseBatch, batched, rows_of
from difftest.program.program import Case
from difftest.records import Evidence, Symptom

Following: TypeAlias = Callable[[], "Pipeline | None"]
"""Returns the pipeline of the next program with its first cases drawn, if the backend may start on those."""


class Pace(IntEnum):
    """How far drawing and running may get ahead of judging."""

    ONE_BY_ONE = 1
    """No case is drawn before the one ahead of it has been judged, which suits a slow kernel."""
    IN_BATCHES = 2
    AHEAD = 3
    """The backend is sent several batches at once, and the next ones before those are judged."""


class Pipeline:
    """The cases of one program. They go to the backend in loads, each of which is one request."""

    def __init__(
        self,
        cases: Iterable[Case],
        checker: Checker,
        backend: Backend,
        pace: Pace = Pace.IN_BATCHES,
        cache: VerdictCache | None = None,
    ) -> None:
        self.checker = checker
        self._backend = backend
        self._is_batched = not (backend.other or checker.source.constants)
        # The last good backend may need the device in the middle of judging.
        self._runs_ahead = pace is Pace.AHEAD and self._is_batched and not backend.last_good
        self._loads = map(CaseBatch.of, cases) if pace is Pace.ONE_BY_ONE else batched(cases, in_loads=self._runs_ahead)
        self._judge = BatchJudge(checker, backend, cache)
        self._drawn: CaseBatch | None = None
        """The next load."""
        self._sent: RunAhead | None = None
        """The next load's outputs, if the backend has started on it."""

    def draw(self) -> bool:
        """Draws the next load unless that has been done, and returns whether there is one."""
        self._drawn = self._drawn or next(self._loads, None)
        return self._drawn is not None

    def verdicts(self, following: Following = lambda: None) -> Iterator[Judged]:
        """Yields the verdicts. A crash that did not happen again is added to the next. Raises as `Checker.check`."""
        backend, seen = self._backend, len(self._backend.flakes)
        for checked, verdict in self._judged(following):
            crashes, seen = [flake for flake in backend.flakes[seen:] if flake.is_own_death], len(backend.flakes)
            if crashes:
                flaky = Verdict.failed(Evidence(symptom=Symptom.CRASH, message=str(crashes[0]), is_flaky=True))
                flaky = Matcher(self.checker.known, checked[0]).marked(flaky)
                verdict = replace(verdict, mismatches=[*verdict.mismatches, *flaky.mismatches])
            yield Judged(checked, verdict)

    def _judged(self, following: Following) -> Iterator[Judged]:
        while self.draw() and (load := self._drawn):
            sent, self._drawn, self._sent = self._sent, None, None
            if self._is_batched and load.cases[0].draw is not None:
                yield from self._checked(load, sent, following)
            else:
                yield from self._one_by_one(load.cases)

    def _checked(self, load: CaseBatch, sent: RunAhead | None, following: Following) -> Iterator[Judged]:
        checker, backend = self.checker, self._backend
        if lack := support.known_lack(checker.program, backend):
            raise support.UnsupportedError(lack)
        batches = list(map(self._judge.awaited, load.in_batches()))
        running = sent or run_batch(backend, checker.source, load.inputs)
        # These two steps are taken while the backend compiles and runs.
        batches[0] = self._judge.with_truth(batches[0])
        successor = (self if self.draw() else following()) if self._runs_ahead else None
        parts, error = list[Batch](), None
        try:
            parts += running
        except KernelError as raised:
            error = raised
        checker.first_outputs_at = checker.first_outputs_at or time.monotonic()
        if successor and not error:
            successor._send_ahead()
        yield from self._judged_in_batches(batches, parts)
        if error:
            failed, *rest = load.cases[sum(part.size for part in parts) :]
            yield Judged([failed], checker.verdict_on_error(failed, error, backend))
            yield from self._one_by_one(rest)

    def _send_ahead(self) -> None:
        if self._runs_ahead and self._drawn and not support.known_lack(self.checker.program, self._backend):
            self._sent = RunAhead(self._backend, self.checker.source, self._drawn.inputs)

    def _judged_in_batches(self, batches: list[Awaited], parts: list[Batch]) -> Iterator[Judged]:
        start = 0
        for awaited in batches:
            stop = start + len(awaited.batch.cases)
            if outputs := rows_of(parts, start, stop):
                yield from self._judge.verdicts(awaited, outputs)
            start = stop

    def _one_by_one(self, cases: Iterable[Case]) -> Iterator[Judged]:
        return (Judged([case], self.checker.check(case, self._backend)) for case in cases)
