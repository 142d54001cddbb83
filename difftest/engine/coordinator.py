"""Directs a run of units. It hands them out, and investigates each group of failures before time is up."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from difftest.engine.loop import Clock, Director, Loss
from difftest.engine.plan import Plan
from difftest.engine.schedule import Schedule
from difftest.engine.shares import ShareCounts
from difftest.engine.units import Unit
from difftest.errors import SpecError
from difftest.generate.stream import Stream
from difftest.records import WIDESPREAD, BackendInfo, BackendOptions, Event, Failures, Investigated, Key, Lost, UnitDone
from difftest.triage.findings import Filed, Investigation
from difftest.triage.groups import Groups

_SECONDS_TO_SHRINK = 3.0
_SECONDS_FOR_A_KNOWN_ONE = 0.2
_SECONDS_TO_FILE = 0.02
_SECONDS_TO_REPORT = 0.0002
"""The time to keep back for the reports, for each target."""
_MOST_FOR_SHRINKING = 0.4
_MOST_WHILE_TARGETS_WAIT = 0.1
"""The share of the budget that shrinking may take while some targets have not been reached."""
_SECONDS_FOR_A_KERNEL, _SECONDS_FOR_ANOTHER_OP = 20, 120
"""The most time that one investigation gets. A kernel is too slow to be shrunk to the end."""
_MOST_PREVIEWS = 20
_SUSPICIOUSLY_LONG = 10
"""A program that has run for this many seconds when the budget ends is reported."""
_MOST_QUEUED = 8
"""How many units a lone worker may know of. Large ones keep it busy and small ones its backend, so many even out."""
_QUICK_SECONDS = 2


class Coordinator(Director[Unit | Investigation]):
    def __init__(
        self,
        plan: Plan,
        schedule: Schedule,
        options: BackendOptions,
        clock: Clock,
        emit: Callable[[Event | Filed], None],
    ) -> None:
        super().__init__(clock)
        self.plan = plan
        self.schedule = schedule
        self.options = options
        self.emit = emit
        self.streams = {stream.key: stream for stream in plan.streams.values()}
        self.groups: defaultdict[Key, Groups] = defaultdict(Groups)
        self.shares = ShareCounts()
        self.pending: dict[tuple[Key, str], bool] = {}
        """The groups that are yet to be investigated, and whether each is new."""
        self.taken: set[tuple[Key, str]] = set()
        self.ops_by_error: defaultdict[str, set[str]] = defaultdict(set)
        self.info: BackendInfo | None = None
        self.seconds_to_shrink = _SECONDS_TO_SHRINK
        self.first_look: Investigation | None = None
        """With --fail-fast, the investigation of the first new failure."""
        self.previews_left = _MOST_PREVIEWS
        self.has_failed_fast = False
        self.is_quick: dict[Key, bool] = {}
        """Whether each target's latest program took little time."""
        self.tasks_ahead = 0 if plan.fails_fast else 1

    def recall(self, events: Iterable[Event]) -> None:
        left = self.schedule.left.copy()
        for event in events:
            if isinstance(event, UnitDone):
                self._note(event)
            elif isinstance(event, Investigated):
                self.taken.add((event.key, event.cause))
                self.pending.pop((event.key, event.cause), None)
        # The schedule already left out the finished units, so noting them must not lower its counts again.
        self.schedule.left = left

    def file_the_rest(self) -> None:
        """After a run was cut short, makes findings of the failures that were not shrunk."""
        tasks = [task for task in self.in_flight if isinstance(task, Investigation)]
        for task in [*tasks, *map(self._investigation, list(self.pending))]:
            self.emit(task.unshrunk())

    def abandoned(self) -> list[Key]:
        since = time.monotonic() - _SUSPICIOUSLY_LONG
        # One task more than there are workers is handed out, and waits for its turn.
        begun = list(self.running.values())[: self.workers]
        return [task.key for task, start in begun if isinstance(task, Unit) and start < since]

    def seconds_left(self) -> float:
        if self.has_failed_fast:
            return 0
        closing = _SECONDS_TO_FILE * len(self.pending) + _SECONDS_TO_REPORT * len(self.streams)
        return super().seconds_left() - min(0.3 + closing, self.clock.budget / 4)

    def may_queue_more(self) -> bool:
        """A long queue must not hold up the shrinking, or have many units of an op that may turn out to be stuck."""
        tasks = self.in_flight
        if len(tasks) >= _MOST_QUEUED or self.seconds_left() < 2 * _MOST_QUEUED * _QUICK_SECONDS:
            return False
        units = [task for task in tasks if isinstance(task, Unit) and task.may_run_ahead]
        doubtful = [unit.stream.op for unit in units if not self.is_quick.get(unit.key)]
        return len(units) == len(tasks) and len(doubtful) == len(set(doubtful))

    def next_task(self, seconds: float) -> Unit | Investigation | None:
        if self.first_look is None and (look := self._first_look(seconds)):
            self.first_look = look
            return look
        new, size = sum(self.pending.values()), self.workers
        needed = (1.5 * new * self.seconds_to_shrink + (len(self.pending) - new) * _SECONDS_FOR_A_KNOWN_ONE) / size
        # An investigation can't be split between workers, and the units that are running must end first.
        needed += 2 * self.seconds_to_shrink * bool(new) + 1
        # Breadth comes first: a target that is never reached can't fail, while an unshrunk finding still counts.
        targets_wait = bool(self.schedule.unreached)
        most = _MOST_WHILE_TARGETS_WAIT if targets_wait else _MOST_FOR_SHRINKING
        if self.pending and seconds < min(needed, most * self.clock.budget):
            chosen = max(self.pending, key=self.pending.__getitem__)
            share = max(seconds * size / max(new, 1), self.seconds_to_shrink)
            return self._within(chosen, min(share, 0.7 * seconds), is_brief=targets_wait)
        busy = {task.stream.key for task in self.in_flight if isinstance(task, Unit)}
        idle = [group for group in self.pending if group[0] not in busy] if self.pending else []
        # A kernel is shrunk only when there is nothing left to check, since that takes as long as checking one.
        cheap = (group for group in idle if not self.streams[group[0]].long_dims)
        if not targets_wait and (ready := next((group for group in cheap if self.schedule.is_through(group[0])), None)):
            return self._within(ready, 0.7 * seconds)
        if unit := self.schedule.take():
            return replace(unit, needs_one_failure=True) if self.plan.fails_fast else unit
        done = (group for group in idle if not busy or self.schedule.is_through(group[0]))
        return self._within(ready, 0.7 * seconds) if (ready := next(done, None)) else None

    def _first_look(self, seconds: float) -> Investigation | None:
        new = (group for group, is_new in self.pending.items() if is_new)
        chosen = next(new, None) if self.plan.fails_fast else None
        return self._within(chosen, 0.7 * seconds, is_brief=True) if chosen else None

    def _within(self, chosen: tuple[Key, str], seconds: float, *, is_brief: bool = False) -> Investigation:
        most = _SECONDS_FOR_A_KERNEL if self.streams[chosen[0]].long_dims else _SECONDS_FOR_ANOTHER_OP
        return replace(self._investigation(chosen), seconds=min(seconds, most), is_brief=is_brief)

    def _investigation(self, chosen: tuple[Key, str]) -> Investigation:
        del self.pending[chosen]
        self.taken.add(chosen)
        assert self.info is not None
        stream, group = self.streams[chosen[0]], self.groups[chosen[0]].group(chosen[1])
        is_widespread = len(self.ops_by_error.get(group.failures.worst.cause, ())) >= WIDESPREAD
        known, shares = self.plan.known(stream), self.shares.shares(*chosen)
        investigation = Investigation(
            stream, group, self.options, self.info, known, is_widespread=is_widespread, shares=shares
        )
        excess = self._excess(stream, group.failures)
        return investigation.beyond_its_entry(*excess) if excess else investigation

    def _excess(self, stream: Stream, failures: Failures) -> tuple[Failures, str] | None:
        entry = None if failures.entry is None else self.plan.known(stream).get(failures.entry)
        return self.shares.excess(stream.key, failures.cause, entry) if entry else None

    def finish(self, task: Unit | Investigation, result: Any, seconds: float) -> None:
        if isinstance(task, Investigation):
            self._file(task, result)
            if task.entry is None:
                self.seconds_to_shrink += (seconds - self.seconds_to_shrink) / 8
            return
        self.emit(result.model_copy(update={"clock": round(self.clock.elapsed, 1)}))
        self._preview(result)
        self._note(result)

    def _preview(self, done: UnitDone) -> None:
        seen = self.groups[done.key].failures if done.key in self.groups else ()
        for failures in (each for each in done.failures if each.entry is None and each.cause not in seen):
            if self.preview and self.previews_left and not self.plan.fails_fast:
                self.previews_left -= 1
                self.preview(done.key, failures)

    def lose(self, task: Unit | Investigation, loss: Loss) -> None:
        if isinstance(task, Investigation):
            self._file(task, [task.unshrunk()])
            return
        op, dtype, mode = task.key
        cause = f"a worker died twice while it ran {op}. Its reference may have crashed or run out of memory."
        is_stuck = isinstance(loss, SpecError)
        self.emit(Lost(op=op, dtype=dtype, mode=mode, message=str(loss) or cause, is_spec_error=is_stuck))
        self.schedule.drop(op)

    def _file(self, task: Investigation, findings: list[Filed]) -> None:
        self.has_failed_fast |= task is self.first_look
        for filed in findings:
            self.emit(filed)
        (op, dtype, mode), ids = task.stream.key, tuple(filed.finding.id for filed in findings)
        self.emit(Investigated(op=op, dtype=dtype, mode=mode, cause=task.group.failures.cause, ids=ids))

    def _note(self, done: UnitDone) -> None:
        self.info = done.backend
        self.schedule.note(done)
        if not done.is_example:
            self.is_quick[done.key] = done.seconds < _QUICK_SECONDS
        if done.stuck:
            # Each further unit would wait for the timeout too.
            self.schedule.drop(done.op)
        self.shares.add(done, self.plan.known(self.streams[done.key]))
        if done.failures:
            self.groups[done.key].add(done)
        for failures in done.failures:
            if failures.worst.cause:
                self.ops_by_error[failures.worst.cause].add(done.op)
            # A known group that was filed before the run was resumed may have grown too common since.
            is_new = failures.entry is None or self._excess(self.streams[done.key], failures) is not None
            if (done.key, failures.cause) not in self.taken or (is_new and failures.entry is not None):
                self.pending[done.key, failures.cause] = is_new
