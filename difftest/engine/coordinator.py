"""Hands out units, and has each group of failures investigated: when its units are done, or before time is up."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sized
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from typing import Any, Protocol

from difftest.engine.findings import Filed, Investigation
from difftest.engine.grouping import Groups
from difftest.engine.plan import Plan
from difftest.engine.pool import Pool
from difftest.engine.schedule import Schedule
from difftest.engine.units import Unit
from difftest.engine.worker import WorkerDiedError
from difftest.errors import SpecError
from difftest.records import WIDESPREAD, BackendInfo, BackendOptions, Event, Investigated, Key, Lost, UnitDone

_SECONDS_TO_SHRINK = 3.0
_SECONDS_FOR_A_KNOWN_ONE = 0.2
_SECONDS_TO_FILE = 0.02
_SECONDS_TO_REPORT = 0.0002
"""For each op, dtype and mode."""
_MOST_FOR_SHRINKING = 0.4


@dataclass(frozen=True)
class Clock:
    start: float
    """By time.monotonic, less what the run took before it was resumed."""
    budget: float = math.inf

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.start


class Director(Protocol):
    """What runs a job: the coordinator here, or that of a fuzzing run."""

    clock: Clock

    @property
    def running(self) -> Sized: ...
    def recall(self, events: Iterable[Event]) -> None: ...
    def run(self, pool: Pool) -> None: ...
    def file_the_rest(self) -> None: ...


class Coordinator:
    def __init__(
        self,
        plan: Plan,
        schedule: Schedule,
        options: BackendOptions,
        clock: Clock,
        emit: Callable[[Event | Filed], None],
    ) -> None:
        self.plan = plan
        self.schedule = schedule
        self.options = options
        self.clock = clock
        self.emit = emit
        self.streams = {stream.key: stream for stream in plan.streams.values()}
        self.running: dict[Future[Any], tuple[Unit | Investigation, float]] = {}
        self.groups: defaultdict[Key, Groups] = defaultdict(Groups)
        self.pending: dict[tuple[Key, str], bool] = {}
        """The groups that are yet to be investigated, and whether each is new."""
        self.taken: set[tuple[Key, str]] = set()
        self.ops_by_error: defaultdict[str, set[str]] = defaultdict(set)
        self.info: BackendInfo | None = None
        self.seconds_to_shrink = _SECONDS_TO_SHRINK

    def recall(self, events: Iterable[Event]) -> None:
        """Takes in what the run had done before it was resumed."""
        left = self.schedule.left.copy()
        for event in events:
            if isinstance(event, UnitDone):
                self._note(event)
            elif isinstance(event, Investigated):
                self.taken.add((event.key, event.cause))
                self.pending.pop((event.key, event.cause), None)
        # The schedule was made without those units.
        self.schedule.left = left

    def run(self, pool: Pool) -> None:
        while (seconds := self._seconds_left()) > 0:
            size = pool.size()
            while len(self.running) <= size and (task := self._next(seconds, size)):
                self.running[pool.submit(task)] = task, time.monotonic()
            if not self.running:
                return
            for future in wait(self.running, min(seconds, 1), FIRST_COMPLETED).done:
                self._finish(future, pool)
                del self.running[future]

    def file_the_rest(self) -> None:
        """After a run was cut short, makes findings of the failures that were not shrunk."""
        tasks = [task for task, _ in self.running.values() if isinstance(task, Investigation)]
        for task in [*tasks, *map(self._investigation, list(self.pending))]:
            self.emit(task.unshrunk())

    def _seconds_left(self) -> float:
        closing = _SECONDS_TO_FILE * len(self.pending) + _SECONDS_TO_REPORT * len(self.streams)
        return self.clock.budget - self.clock.elapsed - min(0.3 + closing, self.clock.budget / 4)

    def _next(self, seconds: float, size: int) -> Unit | Investigation | None:
        new = sum(self.pending.values())
        needed = (1.5 * new * self.seconds_to_shrink + (len(self.pending) - new) * _SECONDS_FOR_A_KNOWN_ONE) / size
        # One investigation can't be shared out, and the units that are running must end first.
        needed += 2 * self.seconds_to_shrink * bool(new) + 1
        if self.pending and seconds < min(needed, _MOST_FOR_SHRINKING * self.clock.budget):
            chosen = max(self.pending, key=self.pending.__getitem__)
            share = max(seconds * size / max(new, 1), self.seconds_to_shrink)
            return replace(self._investigation(chosen), seconds=min(share, 0.7 * seconds))
        busy = {task.stream.key for task, _ in self.running.values() if isinstance(task, Unit)}
        idle = [own for own in self.pending if own[0] not in busy] if self.pending else []
        if ready := next((own for own in idle if self.schedule.is_through(own[0])), None):
            return replace(self._investigation(ready), seconds=0.7 * seconds)
        if unit := self.schedule.take():
            return unit
        return replace(self._investigation(idle[0]), seconds=0.7 * seconds) if idle and not busy else None

    def _investigation(self, chosen: tuple[Key, str]) -> Investigation:
        assert self.info is not None
        del self.pending[chosen]
        self.taken.add(chosen)
        stream, group = self.streams[chosen[0]], self.groups[chosen[0]].group(chosen[1])
        is_widespread = len(self.ops_by_error.get(group.failures.worst.cause, ())) >= WIDESPREAD
        return Investigation(
            stream, group, self.options, self.info, self.plan.known(stream), is_widespread=is_widespread
        )

    def _finish(self, future: Future[Any], pool: Pool) -> None:
        task, start = self.running[future]
        op, dtype, mode = task.stream.key
        try:
            result = pool.result(future)
        except (WorkerDiedError, SpecError) as error:
            if isinstance(task, Unit):
                cause = f"a worker died twice while it ran {op}. Its reference may have crashed or run out of memory."
                is_stuck = isinstance(error, SpecError)
                self.emit(Lost(op=op, dtype=dtype, mode=mode, message=str(error) or cause, is_spec_error=is_stuck))
                self.schedule.drop(op)
                return
            result = [task.unshrunk()]
        if isinstance(task, Unit):
            self.emit(result.model_copy(update={"clock": round(self.clock.elapsed, 1)}))
            self._note(result)
            return
        for filed in result:
            self.emit(filed)
        ids = tuple(filed.finding.id for filed in result)
        self.emit(Investigated(op=op, dtype=dtype, mode=mode, cause=task.group.failures.cause, ids=ids))
        if task.group.failures.entry is None:
            self.seconds_to_shrink += (time.monotonic() - start - self.seconds_to_shrink) / 8

    def _note(self, done: UnitDone) -> None:
        self.info = done.backend
        self.schedule.note(done)
        if done.stuck:
            # Each further unit would wait for the timeout too.
            self.schedule.drop(done.op)
        if done.failures:
            self.groups[done.key].add(done)
        for own in done.failures:
            if own.worst.cause:
                self.ops_by_error[own.worst.cause].add(done.op)
            if (done.key, own.cause) not in self.taken:
                self.pending[done.key, own.cause] = own.entry is None
