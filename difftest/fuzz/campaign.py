"""Coordinates a fuzzing run.

Graphs are drawn in rounds, each steered by the pairs of ops in the rounds before it. So the graphs depend on the seed
alone, and not on the number of workers or on which finishes first.
"""

import itertools
import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.baseline import shares
from difftest.baseline.model import Entry
from difftest.dtypes import Array
from difftest.engine.coordinator import Clock
from difftest.engine.findings import Filed
from difftest.engine.pool import Pool
from difftest.engine.worker import WorkerDiedError
from difftest.errors import JobError, SpecError
from difftest.fuzz.causes import Cause
from difftest.fuzz.pool import Ops
from difftest.fuzz.tasks import Audit, Draft, Drawn, Outcome, Recheck, Trial
from difftest.generate.draw import Stream
from difftest.records import Event, Finding, Key, Lost, Shares
from difftest.spec.model import FUZZ

_GRAPHS_IN_A_DRAFT = 4
_DRAFTS_IN_A_ROUND = 16
_SECONDS_TO_CLOSE = 0.5
_SECONDS_FOR_THE_LAST_SHRINK = 8
_MOST_FOR_THE_LAST_SHRINK = 0.1


@dataclass(frozen=True)
class Brief:
    """What is to be fuzzed."""

    streams: tuple[Stream, ...]
    """One for each turn. A dtype may have several."""
    ops: Ops
    entries: Mapping[int, Entry]
    graphs: int | None
    draws: int | None


class Campaign:
    def __init__(self, brief: Brief, clock: Clock, emit: Callable[[Event | Filed], None]) -> None:
        self.brief = brief
        self.clock = clock
        self.emit = emit
        self.running: dict[Future[Any], Draft | Trial | Audit | Recheck] = {}
        self.by_dtype = {stream.dtype: stream for stream in brief.streams}
        self.causes = [
            Cause(entry.graph, entry.dtype, entry.symptom.kind, entry.message, index)
            for index, entry in brief.entries.items()
            if entry.graph and entry.dtype in self.by_dtype and "jit" in entry.modes
        ]
        self.findings: dict[Cause, Finding] = {}
        self.repeats: Counter[Cause] = Counter()
        self.drawn_repeats: Counter[Cause] = Counter()
        """The same without the baseline's witnesses."""
        self.graphs: Counter[tuple[str, frozenset[str], frozenset[tuple[str, str]]]] = Counter()
        """The graphs that ran, by their dtype, their ops and their pairs of ops."""
        audits = (Audit(stream, brief.ops, op) for op in brief.ops.user_specs for stream in self.by_dtype.values())
        self.waiting: deque[Draft | Audit | Recheck] = deque([*audits, *self._rechecks()])
        self.drawn: deque[Drawn] = deque()
        # Floats and integers take different paths through XLA, so a pair is to be tried with each.
        self.tried = np.zeros((2, len(brief.ops.names) + 1, len(brief.ops.names)), np.float32)
        self.turns = itertools.count()
        self.drafts = 0
        self.has_drawn = False
        self.has_a_bad_spec = False

    def recall(self, events: Iterable[Event]) -> None:
        """A fuzzing run is never resumed."""

    def run(self, pool: Pool) -> None:
        while (seconds := self.clock.budget - self.clock.elapsed - _SECONDS_TO_CLOSE) > 0:
            size = pool.size()
            is_open = seconds > min(_SECONDS_FOR_THE_LAST_SHRINK, _MOST_FOR_THE_LAST_SHRINK * self.clock.budget)
            while (
                is_open
                and not self.has_a_bad_spec
                and len(self.running) <= size
                and (task := self._next(seconds, size))
            ):
                self.running[pool.submit(task)] = task
            if not self.running:
                return
            for future in wait(self.running, min(seconds, 1), FIRST_COMPLETED).done:
                self._finish(future, pool)
                del self.running[future]

    def file_the_rest(self) -> None:
        """Files each finding again with how often it was met. A known one that was met far too often is new."""
        for cause, finding in self.findings.items():
            graphs = sum(count for graph, count in self.graphs.items() if cause.may_be_in(*graph))
            share = min(self.drawn_repeats[cause] / max(graphs, 1), 1)
            update: dict[str, Any] = {"cases": self.repeats[cause]}
            update["shares"] = Shares(cases=shares.rounded_up(share), elements=1) if share else None
            entry = None if cause.entry is None else self.brief.entries[cause.entry]
            if entry and entry.graph and shares.exceeds(share, entry.case_share, graphs):
                note = f"The baseline accepts this in {entry.case_share:.0%} of such graphs. It is now in {share:.0%}."
                update |= {"status": "new", "entry": None, "exceeded_entry": cause.entry, "note": note}
            self.emit(finding.model_copy(update=update))

    def abandoned(self) -> list[Key]:
        """A graph is shrunk by the task that ran it, so a long task says nothing of a hang."""
        return []

    def _rechecks(self) -> Iterable[Recheck]:
        for cause in self.causes:
            entry = self.brief.entries[cause.entry or 0]
            if entry.witness and entry.witness.spec:
                yield Recheck(self.by_dtype[entry.dtype], self.brief.ops, cause, entry)

    def _tried_by(self, stream: Stream) -> Array:
        return self.tried[int(dtypes.is_inexact(np.dtype(stream.dtype)))]  # type: ignore[no-any-return]

    def _next(self, seconds: float, size: int) -> Draft | Trial | Audit | Recheck | None:
        is_drafting = any(isinstance(task, Draft) for task in (*self.waiting, *self.running.values()))
        if not is_drafting and len(self.drawn) < 4 * size:
            self._begin_a_round()
        if self.waiting and (len(self.drawn) < 4 * size or not isinstance(self.waiting[0], Draft)):
            return self.waiting.popleft()
        if not self.drawn:
            return None
        drawn = self.drawn.popleft()
        graph = drawn.graph
        ops = Ops(graph.ops, {op: spec for op, spec in self.brief.ops.user_specs.items() if op in graph.ops})
        known = {index: entry for index, entry in self.brief.entries.items() if entry.op in graph.ops}
        causes = tuple(cause for cause in self.causes if set(cause.ops) <= set(graph.ops))
        settled = frozenset(cause for cause in causes if cause in self.findings)
        return Trial(self.by_dtype[graph.dtype], ops, drawn, self.brief.draws, causes, settled, known, 0.8 * seconds)

    def _begin_a_round(self) -> None:
        tried = {stream.dtype: self._tried_by(stream).copy() for stream in self.by_dtype.values()}
        for turn in itertools.islice(self.turns, _DRAFTS_IN_A_ROUND):
            end = min((turn + 1) * _GRAPHS_IN_A_DRAFT, self.brief.graphs or math.inf)
            if numbers := range(turn * _GRAPHS_IN_A_DRAFT, int(end)):
                stream = self.brief.streams[turn % len(self.brief.streams)]
                self.waiting.append(Draft(stream, self.brief.ops, numbers, tried[stream.dtype]))

    def _finish(self, future: Future[Any], pool: Pool) -> None:
        task = self.running[future]
        try:
            result = pool.result(future)
        except WorkerDiedError:
            cause = "a worker died twice on one graph. A reference may have crashed or run out of memory."
            self.emit(Lost(op=FUZZ, dtype=task.stream.dtype, mode="jit", message=cause))
            return
        except SpecError as error:
            for problem in error.problems:
                self.emit(Lost(op=FUZZ, dtype=task.stream.dtype, mode="jit", message=str(problem), is_spec_error=True))
            self.has_a_bad_spec = True
            return
        if isinstance(task, Draft):
            drawn, tried = result
            self.drawn += drawn
            self.drafts, self.has_drawn = self.drafts + 1, self.has_drawn or bool(drawn)
            is_the_last = self.drafts * _GRAPHS_IN_A_DRAFT >= (self.brief.graphs or math.inf)
            if not self.has_drawn and (is_the_last or self.drafts >= _DRAFTS_IN_A_ROUND):
                raise JobError("no two of these ops fit together in these dtypes and limits.")
            self._tried_by(task.stream)[...] += tried
        elif not isinstance(task, Audit):
            self._note(result)

    def _note(self, outcome: Outcome) -> None:
        self.emit(outcome.done.model_copy(update={"clock": round(self.clock.elapsed, 1)}))
        if (graph := outcome.done.graph) and outcome.done.cases:
            self.graphs[outcome.done.dtype, frozenset(graph.ops), frozenset(graph.pairs)] += 1
        for cause, filed in outcome.filed:
            self.repeats[cause] += 1
            self.drawn_repeats[cause] += graph is not None
            if filed and cause not in self.findings:
                self.causes += [cause] * (cause not in self.causes)
                self.findings[cause] = filed.finding
                self.emit(filed)
