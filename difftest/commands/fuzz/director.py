"""Directs a fuzzing run."""

import itertools
from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from difftest.commands.fuzz.ops import Ops
from difftest.commands.fuzz.records import Drafted, GraphDone
from difftest.commands.fuzz.supply import Brief, GraphSupply
from difftest.commands.fuzz.tasks import Audit, Draft, Recheck, Trial, TrialResult
from difftest.engine.loop import Clock, Director, Loss
from difftest.errors import SpecError
from difftest.expectations.baseline import shares
from difftest.records import Event, Finding, GraphCause, Lost, Shares
from difftest.spec.schema import FUZZ
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause

_SECONDS_TO_CLOSE = 0.5
_SECONDS_FOR_THE_LAST_SHRINK = 8
_BUDGET_SHARE_FOR_THE_LAST_SHRINK = 0.1

_Task: TypeAlias = Draft | Trial | Audit | Recheck


class FuzzDirector(Director[_Task]):
    """Directs a fuzzing run: it has graphs drawn and tried, and keeps one finding for each cause."""

    def __init__(self, brief: Brief, clock: Clock, emit: Callable[[Event | Filed], None]) -> None:
        super().__init__(clock)
        self.brief = brief
        self.emit = emit
        self.supply = GraphSupply(brief)
        self.streams = {(stream.dtype, stream.mode): stream for stream in brief.streams}
        accepted = (Cause.of(entry, index) for index, entry in brief.entries.items() if entry.graph)
        self.causes = [cause for cause in accepted if any(itertools.starmap(cause.may_be_in, self.streams))]
        self.findings: dict[str, tuple[Cause, Finding]] = {}
        """The findings by id. Other causes have the same id if other ops are made of the same primitives."""
        self.repeats: Counter[Cause] = Counter()
        self.drawn_repeats: Counter[Cause] = Counter()
        """How often each cause was met, not counting the baseline's witnesses."""
        self.graphs: Counter[tuple[str, str, tuple[str, ...]]] = Counter()
        """By dtype and mode, how many graphs had each op and each pair of ops."""
        by_dtype = {stream.dtype: stream for stream in brief.streams}
        audits = (Audit(stream, brief.ops, op) for op in brief.ops.user_specs for stream in by_dtype.values())
        self.waiting: deque[Audit | Recheck] = deque([*audits, *self._rechecks()])
        self.has_a_bad_spec = False

    def recall(self, events: Iterable[Event]) -> None:
        findings: dict[str, Finding] = {}
        rechecked: set[int] = set()
        for event in events:
            if isinstance(event, Finding):
                # A later record of the same finding has the counts of a run that had stopped.
                findings.setdefault(event.id, event)
            elif isinstance(event, GraphDone) and event.of_entry:
                rechecked.add(event.index)
            elif isinstance(event, Drafted | GraphDone):
                self.supply.recall(event)
            if isinstance(event, GraphDone):
                self._count(event)
        for cause in self.repeats:
            if cause.finding_id in findings:
                self.findings.setdefault(cause.finding_id, (cause, findings[cause.finding_id]))
        self.waiting = deque(
            task for task in self.waiting if not (isinstance(task, Recheck) and task.cause.entry in rechecked)
        )

    def seconds_left(self) -> float:
        has_failed = self.brief.fails_fast and any(finding.status == "new" for _, finding in self.findings.values())
        return 0 if has_failed else super().seconds_left() - _SECONDS_TO_CLOSE

    def file_the_rest(self) -> None:
        """Files each finding again with how often it was met. A known one that was met far too often is new."""
        for name, (cause, finding) in self.findings.items():
            entry = None if cause.entry is None else self.brief.entries[cause.entry]
            # A share is that of the graphs with the ops that the entry names, or that it will name.
            cause = Cause.of(entry, cause.entry or 0) if entry and entry.graph else cause
            graphs = self._graphs_with(cause)
            share = min(self.drawn_repeats[cause] / max(graphs, 1), 1)
            cases = sum(count for other, count in self.repeats.items() if other.finding_id == name)
            update: dict[str, Any] = {"cases": max(cases, 1)}
            update["shares"] = Shares(cases=shares.rounded_up(share), elements=1) if share else None
            if entry and entry.graph and shares.exceeds(share, entry.case_share, graphs):
                note = f"The baseline accepts this in {entry.case_share:.0%} of such graphs. It is now in {share:.0%}."
                update |= {"status": "new", "entry": None, "exceeded_entry": cause.entry, "note": note}
            self.emit(finding.model_copy(update=update))
        if self.brief.corpus_file:
            self.supply.grow_the_corpus()
            self.supply.corpus.save(self.brief.corpus_file)

    def _graphs_with(self, cause: Cause) -> int:
        """Returns how many graphs had the cause's one op, or the commonest pair of its ops."""
        targets = [target for target in self.streams if cause.may_be_in(*target)]
        groups = itertools.combinations(cause.computing_ops, min(len(cause.computing_ops), 2))
        return max(sum(self.graphs[*target, ops] for target in targets) for ops in groups)

    def _rechecks(self) -> Iterable[Recheck]:
        for cause in self.causes if self.brief.shard[0] == 1 else ():
            entry = self.brief.entries[cause.entry or 0]
            if entry.witness and entry.witness.spec and (stream := self.streams.get((entry.dtype, cause.mode))):
                yield Recheck(stream, self.brief.ops, cause, entry)

    def next_task(self, seconds: float) -> _Task | None:
        for_shrinking = min(_SECONDS_FOR_THE_LAST_SHRINK, _BUDGET_SHARE_FOR_THE_LAST_SHRINK * self.clock.budget)
        if self.has_a_bad_spec or seconds <= for_shrinking:
            return None
        if self.waiting:
            return self.waiting.popleft()
        if len(self.supply.drawn) < 4 * self.workers and (draft := self.supply.next_draft()):
            return draft
        if not self.supply.drawn:
            return None
        drawn = self.supply.drawn.popleft()
        return Trial(
            stream=self.streams[drawn.dtype, drawn.mode],
            ops=Ops(drawn.ops, {op: spec for op, spec in self.brief.ops.user_specs.items() if op in drawn.ops}),
            drawn=drawn,
            draws=self.brief.draws,
            causes=tuple(self.causes),
            settled=frozenset(self.findings),
            known={index: entry for index, entry in self.brief.entries.items() if entry.op in drawn.ops},
            seconds=0.8 * seconds,
            has_jit=(drawn.dtype, "jit") in self.streams,
        )

    def finish(self, task: _Task, result: Any, seconds: float) -> None:
        if isinstance(task, Draft):
            if drafted := self.supply.take_in(task, *result):
                self.emit(drafted)
        elif not isinstance(task, Audit):
            self._note(result)

    def lose(self, task: _Task, loss: Loss) -> None:
        if isinstance(task, Draft):
            self.supply.give_up(task)
        elif isinstance(task, Trial):
            self.supply.close(task.drawn.number, None)
        _, dtype, mode = task.stream.key
        if isinstance(loss, SpecError):
            for problem in loss.problems:
                self.emit(Lost(op=FUZZ, dtype=dtype, mode=mode, message=str(problem), is_spec_error=True))
            self.has_a_bad_spec = True
        else:
            cause = "a worker died twice on one graph. A reference may have crashed or run out of memory."
            self.emit(Lost(op=FUZZ, dtype=dtype, mode=mode, message=cause))

    def _note(self, outcome: TrialResult) -> None:
        # The findings go first, since a resumed run doesn't return to a graph that the journal has.
        for cause, filed in outcome.filed:
            if filed and cause.finding_id not in self.findings:
                self.findings[cause.finding_id] = cause, filed.finding
                self.emit(filed)
        done, causes = outcome.done, tuple(GraphCause(*cause) for cause, _ in outcome.filed)
        graph = done.graph and self.supply.close(done.index, done.graph)
        done = done.model_copy(update={"clock": round(self.clock.elapsed, 1), "causes": causes, "graph": graph})
        self.emit(done)
        self._count(done)

    def _count(self, done: GraphDone) -> None:
        if done.graph and done.cases:
            groups = {*((op,) for op in done.graph.ops), *done.graph.pairs}
            self.graphs.update((done.dtype, done.mode, ops) for ops in groups)
        for cause in itertools.starmap(Cause, done.causes):
            if cause not in self.causes:
                self.causes.append(cause)
            self.repeats[cause] += 1
            self.drawn_repeats[cause] += done.graph is not None
