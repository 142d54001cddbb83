"""Hands out units, and has each group of failures investigated as soon as its op, dtype and mode are done."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from typing import Any

from difftest.engine import grouping, pool
from difftest.engine.findings import Filed, Investigation
from difftest.engine.plan import Plan
from difftest.engine.units import Unit
from difftest.errors import JobError
from difftest.generate.draw import Stream
from difftest.records import BackendOptions, UnitDone

_Key = tuple[str, str, str]


def _key(stream: Stream) -> _Key:
    return stream.spec.op, stream.dtype, stream.mode


class Coordinator:
    def __init__(self, plan: Plan, options: BackendOptions, emit: Callable[[UnitDone | Filed], None]) -> None:
        self.options = options
        self.emit = emit
        self.streams = {_key(unit.stream): unit.stream for unit in plan.units}
        self.left = Counter(_key(unit.stream) for unit in plan.units)
        self.waiting: deque[Unit | Investigation] = deque(plan.units)
        self.running: dict[Future[Any], Unit | Investigation] = {}
        self.done: defaultdict[_Key, list[UnitDone]] = defaultdict(list)

    def run(self, executor: Executor, jobs: int) -> None:
        try:
            while self.waiting or self.running:
                while self.waiting and len(self.running) <= jobs:
                    self._submit(executor, self.waiting.popleft())
                for future in wait(self.running, return_when=FIRST_COMPLETED).done:
                    self._finish(self.running[future], future.result())
                    del self.running[future]
        except BrokenExecutor:
            ops = ", ".join(sorted({task.stream.spec.op for task in self.running.values()}))
            raise JobError(
                f"a worker died while it ran {ops}. A reference may have crashed or run out of memory."
            ) from None

    def file_the_rest(self) -> None:
        """After a run was cut short, makes findings of the failures that were not shrunk."""
        tasks = [*self.running.values(), *self.waiting]
        tasks += [task for key in list(self.done) for task in self._investigations(key)]
        for task in tasks:
            if isinstance(task, Investigation):
                self.emit(task.unshrunk())

    def _submit(self, executor: Executor, task: Unit | Investigation) -> None:
        if isinstance(task, Unit):
            self.running[executor.submit(pool.do_unit, task, self.options)] = task
        else:
            self.running[executor.submit(pool.do_investigation, task)] = task

    def _finish(self, task: Unit | Investigation, result: Any) -> None:
        if isinstance(task, Investigation):
            for filed in result:
                self.emit(filed)
            return
        self.emit(result)
        key = _key(task.stream)
        self.done[key].append(result)
        self.left[key] -= 1
        if result.stuck:
            self._give_up_on(task.stream.spec.op)
        for own in [own for own in self.done if not self.left[own]]:
            self.waiting.extendleft(self._investigations(own))

    def _give_up_on(self, op: str) -> None:
        """Each further unit would wait for the timeout too."""
        for task in [task for task in self.waiting if isinstance(task, Unit) and task.stream.spec.op == op]:
            self.left[_key(task.stream)] -= 1
        self.waiting = deque(t for t in self.waiting if isinstance(t, Investigation) or t.stream.spec.op != op)

    def _investigations(self, key: _Key) -> Iterator[Investigation]:
        units = self.done.pop(key)
        for group in grouping.groups_of(units):
            yield Investigation(self.streams[key], group, self.options, units[0].backend)
