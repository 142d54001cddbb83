"""Coordinates a fuzzing run.

Graphs are drawn in rounds, each steered by the pairs of ops in the rounds before it. So the graphs depend on the seed
alone, and not on the number of workers or on which finishes first. For the same reason each shard draws every graph,
and runs only its share of them.
"""

import itertools
import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.engine.loop import Clock, JournalDirector, Loss
from difftest.errors import JobError, SpecError
from difftest.expectations.baseline import shares
from difftest.expectations.baseline.model import Entry
from difftest.records import Drafted, Event, Finding, GraphCause, Lost, Shares, UnitDone
from difftest.sources.graphs.ops import Ops
from difftest.sources.stream import Stream
from difftest.spec.model import FUZZ
from difftest.tasks.graphs import Audit, Draft, Drawn, Recheck, Trial, TrialResult
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause

_GRAPHS_IN_A_DRAFT = 4
_DRAFTS_IN_A_ROUND = 16
_SECONDS_TO_CLOSE = 0.5
_SECONDS_FOR_THE_LAST_SHRINK = 8
_BUDGET_SHARE_FOR_THE_LAST_SHRINK = 0.1


@dataclass(frozen=True)
class Brief:
    """What is to be fuzzed."""

    streams: tuple[Stream, ...]
    """The stream of each turn. A dtype may have several."""
    ops: Ops
    entries: Mapping[int, Entry]
    graphs: int | None
    draws: int | None
    shard: tuple[int, int]
    """The shard's number, from 1, and the number of shards."""


_Task: TypeAlias = Draft | Trial | Audit | Recheck


class Campaign(JournalDirector[_Task]):
    """Directs a fuzzing run: it has graphs drawn and tried, and keeps one finding for each cause."""

    def __init__(self, brief: Brief, clock: Clock, emit: Callable[[Event | Filed], None]) -> None:
        super().__init__(clock)
        self.brief = brief
        self.emit = emit
        self.by_dtype = {stream.dtype: stream for stream in brief.streams}
        self.causes = [
            Cause.of(entry, index)
            for index, entry in brief.entries.items()
            if entry.graph and entry.dtype in self.by_dtype and "jit" in entry.modes
        ]
        self.findings: dict[Cause, Finding] = {}
        self.repeats: Counter[Cause] = Counter()
        self.drawn_repeats: Counter[Cause] = Counter()
        """How often each cause was met, not counting the baseline's witnesses."""
        self.graphs: Counter[tuple[str, frozenset[str], frozenset[tuple[str, str]]]] = Counter()
        """The count of the graphs that ran, by their dtype, their ops and their pairs of ops."""
        audits = (Audit(stream, brief.ops, op) for op in brief.ops.user_specs for stream in self.by_dtype.values())
        self.waiting: deque[Draft | Audit | Recheck] = deque([*audits, *self._rechecks()])
        self.drawn: deque[Drawn] = deque()
        # Floats and integers take different paths through XLA, so a pair is to be tried with each.
        self.tried = np.zeros((2, len(brief.ops.names) + 1, len(brief.ops.names)), np.float32)
        self.turns = itertools.count()
        self.earlier_drafts: dict[int, Drafted] = {}
        self.earlier_graphs: set[int] = set()
        """The numbers of the graphs that had been run when the run was resumed."""
        self.drafts = 0
        self.has_drawn = False
        self.has_a_bad_spec = False

    def recall(self, events: Iterable[Event]) -> None:
        findings: dict[str, Finding] = {}
        rechecked: set[int] = set()
        for event in events:
            if isinstance(event, Drafted):
                self.earlier_drafts[event.turn] = event
            elif isinstance(event, Finding):
                # A later record of the same finding has the counts of a run that had stopped.
                findings.setdefault(event.id, event)
            elif isinstance(event, UnitDone):
                (rechecked if event.of_entry else self.earlier_graphs).add(event.index)
                self._count(event)
        for cause in self.repeats:
            if cause.finding_id in findings:
                self._settle(cause, findings[cause.finding_id])
        self.waiting = deque(
            task for task in self.waiting if not (isinstance(task, Recheck) and task.cause.entry in rechecked)
        )

    def seconds_left(self) -> float:
        return super().seconds_left() - _SECONDS_TO_CLOSE

    def file_the_rest(self) -> None:
        """Files each finding again with how often it was met. A known one that was met far too often is new."""
        for cause, finding in self.findings.items():
            graphs = sum(count for graph, count in self.graphs.items() if cause.may_be_in(*graph))
            share = min(self.drawn_repeats[cause] / max(graphs, 1), 1)
            update: dict[str, Any] = {"cases": max(self.repeats[cause], 1)}
            update["shares"] = Shares(cases=shares.rounded_up(share), elements=1) if share else None
            entry = None if cause.entry is None else self.brief.entries[cause.entry]
            if entry and entry.graph and shares.exceeds(share, entry.case_share, graphs):
                note = f"The baseline accepts this in {entry.case_share:.0%} of such graphs. It is now in {share:.0%}."
                update |= {"status": "new", "entry": None, "exceeded_entry": cause.entry, "note": note}
            self.emit(finding.model_copy(update=update))

    def _rechecks(self) -> Iterable[Recheck]:
        for cause in self.causes if self.brief.shard[0] == 1 else ():
            entry = self.brief.entries[cause.entry or 0]
            if entry.witness and entry.witness.spec:
                yield Recheck(self.by_dtype[entry.dtype], self.brief.ops, cause, entry)

    def _tried_by(self, stream: Stream) -> Array:
        return self.tried[int(dtypes.is_inexact(np.dtype(stream.dtype)))]  # type: ignore[no-any-return]

    def next_task(self, seconds: float) -> _Task | None:
        for_shrinking = min(_SECONDS_FOR_THE_LAST_SHRINK, _BUDGET_SHARE_FOR_THE_LAST_SHRINK * self.clock.budget)
        if self.has_a_bad_spec or seconds <= for_shrinking:
            return None
        needs_graphs = len(self.drawn) < 4 * self.workers
        while needs_graphs and not any(isinstance(task, Draft) for task in (*self.waiting, *self.in_flight)):
            if not self._begin_a_round():
                break
        if self.waiting and (needs_graphs or not isinstance(self.waiting[0], Draft)):
            return self.waiting.popleft()
        if not self.drawn:
            return None
        drawn = self.drawn.popleft()
        graph = drawn.case.program
        ops = Ops(graph.ops, {op: spec for op, spec in self.brief.ops.user_specs.items() if op in graph.ops})
        known = {index: entry for index, entry in self.brief.entries.items() if entry.op in graph.ops}
        causes = tuple(cause for cause in self.causes if set(cause.ops) <= set(graph.ops))
        settled = frozenset(cause for cause in causes if cause in self.findings)
        return Trial(
            self.by_dtype[graph.dtype.name], ops, drawn, self.brief.draws, causes, settled, known, 0.8 * seconds
        )

    def _begin_a_round(self) -> bool:
        """Queues a round of drafts. Returns False if all the graphs that were asked for have been drawn."""
        tried = {stream.dtype: self._tried_by(stream).copy() for stream in self.by_dtype.values()}
        for turn in itertools.islice(self.turns, _DRAFTS_IN_A_ROUND):
            end = min((turn + 1) * _GRAPHS_IN_A_DRAFT, self.brief.graphs or math.inf)
            if not (numbers := range(turn * _GRAPHS_IN_A_DRAFT, int(end))):
                return False
            stream, earlier = self.brief.streams[turn % len(self.brief.streams)], self.earlier_drafts.pop(turn, None)
            if earlier and not any(map(self._is_to_be_run, earlier.graphs)):
                self._steer_by(stream, earlier)
            else:
                self.waiting.append(Draft(stream, self.brief.ops, turn, numbers, tried[stream.dtype]))
        return True

    def _is_to_be_run(self, graph: int) -> bool:
        number, shards = self.brief.shard
        return graph % shards == number - 1 and graph not in self.earlier_graphs

    def _steer_by(self, stream: Stream, drafted: Drafted) -> None:
        self.drafts, self.has_drawn = self.drafts + 1, self.has_drawn or bool(drafted.graphs)
        is_the_last = self.drafts * _GRAPHS_IN_A_DRAFT >= (self.brief.graphs or math.inf)
        if not self.has_drawn and (is_the_last or self.drafts >= _DRAFTS_IN_A_ROUND):
            raise JobError("no two of these ops fit together in these dtypes and limits.")
        for row, column, amount in drafted.tries:
            self._tried_by(stream)[row, column] += amount

    def finish(self, task: _Task, result: Any, seconds: float) -> None:
        if isinstance(task, Draft):
            graphs, tried = result
            tries = tuple((row, column, float(tried[row, column])) for row, column in np.argwhere(tried).tolist())
            drafted = Drafted(turn=task.turn, graphs=tuple(drawn.number for drawn in graphs), tries=tries)
            self.emit(drafted)
            self._steer_by(task.stream, drafted)
            self.drawn += [drawn for drawn in graphs if self._is_to_be_run(drawn.number)]
        elif not isinstance(task, Audit):
            self._note(result)

    def lose(self, task: _Task, loss: Loss) -> None:
        if isinstance(loss, SpecError):
            for problem in loss.problems:
                self.emit(Lost(op=FUZZ, dtype=task.stream.dtype, mode="jit", message=str(problem), is_spec_error=True))
            self.has_a_bad_spec = True
        else:
            cause = "a worker died twice on one graph. A reference may have crashed or run out of memory."
            self.emit(Lost(op=FUZZ, dtype=task.stream.dtype, mode="jit", message=cause))

    def _note(self, outcome: TrialResult) -> None:
        # The findings go first, since a resumed run doesn't return to a graph that the journal has.
        for cause, filed in outcome.filed:
            if filed and cause not in self.findings:
                self._settle(cause, filed.finding)
                self.emit(filed)
        causes = tuple(GraphCause(*cause) for cause, _ in outcome.filed)
        done = outcome.done.model_copy(update={"clock": round(self.clock.elapsed, 1), "causes": causes})
        self.emit(done)
        self._count(done)

    def _settle(self, cause: Cause, finding: Finding) -> None:
        self.causes += [cause] * (cause not in self.causes)
        self.findings[cause] = finding

    def _count(self, done: UnitDone) -> None:
        if done.graph and done.cases:
            self.graphs[done.dtype, frozenset(done.graph.ops), frozenset(done.graph.pairs)] += 1
        for cause in itertools.starmap(Cause, done.causes):
            self.repeats[cause] += 1
            self.drawn_repeats[cause] += done.graph is not None
