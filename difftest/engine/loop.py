"""The one run loop. Every command hands it a director, which says what to run and takes in the results."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from difftest.engine.pool import Pool, WorkerLeftError
from difftest.engine.worker import WorkerDiedError
from difftest.errors import SpecError
from difftest.records import Event, Failures, Key

Task = TypeVar("Task")
Loss: TypeAlias = WorkerDiedError | SpecError
"""Why a task gave no result: it killed two workers, or a spec's code failed or did not finish."""


@dataclass(frozen=True)
class Clock:
    """The start and the time budget of a run."""

    start: float
    """The run's start by time.monotonic, less the time that the run took before it was resumed."""
    budget: float = math.inf

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.start


class Director(ABC, Generic[Task]):
    """Chooses the tasks of one run, and takes in their results."""

    preview: Callable[[Key, Failures], None] | None = None
    """Shows a person who is watching a failure that has just been found, before it is shrunk."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.workers = 0
        self.tasks_ahead = 1
        """How many tasks wait in the pool, so that no worker has to wait for the loop."""
        self.running: dict[Future[Any], tuple[Task, float]] = {}
        """Each task that has been handed out, with the time at which that happened."""

    @property
    def in_flight(self) -> list[Task]:
        return [task for task, _ in self.running.values()]

    def seconds_left(self) -> float:
        """Returns the time for which tasks may still run."""
        return self.clock.budget - self.clock.elapsed

    def may_queue_more(self) -> bool:
        """Whether to go past `tasks_ahead`, for a worker that starts waiting tasks early."""
        return False

    @abstractmethod
    def next_task(self, seconds: float) -> Task | None:
        """Returns a task, or None if none can start until another ends. With no task running, None ends the run."""

    @abstractmethod
    def finish(self, task: Task, result: Any, seconds: float) -> None:
        """Takes in the result of a task that was handed out `seconds` ago."""

    @abstractmethod
    def lose(self, task: Task, loss: Loss) -> None:
        """Takes in a task that gave no result."""

    def recall(self, events: Iterable[Event]) -> None:
        """Takes in what the run had done before it was resumed."""

    def file_the_rest(self) -> None:
        """Completes the findings when the loop has ended, even if it was cut short."""

    def abandoned(self) -> list[Key]:
        """Returns the targets whose programs have been running for so long that they may hang."""
        return []


class TaskQueue(Director[Task]):
    """Hands out tasks in a given order, with no time limit."""

    def __init__(
        self, tasks: Iterable[Task], on_result: Callable[[Task, Any], None], on_loss: Callable[[Task, Loss], None]
    ) -> None:
        super().__init__(Clock(time.monotonic()))
        self.tasks = iter(tasks)
        self.on_result = on_result
        self.on_loss = on_loss

    def next_task(self, seconds: float) -> Task | None:
        return next(self.tasks, None)

    def finish(self, task: Task, result: Any, seconds: float) -> None:
        self.on_result(task, result)

    def lose(self, task: Task, loss: Loss) -> None:
        self.on_loss(task, loss)


def run(director: Director[Any], pool: Pool) -> None:
    """Keeps the pool busy until the director has no more tasks, or no more time."""
    running, second_tries = director.running, set[Future[Any]]()

    def has_room() -> bool:
        usual = max(director.workers + director.tasks_ahead, 1)
        return len(running) < usual or (pool.runs_ahead and director.may_queue_more())

    while (seconds := director.seconds_left()) > 0:
        director.workers = pool.size()
        while has_room() and (task := director.next_task(seconds)):
            running[pool.submit(task)] = task, time.monotonic()
        if not running:
            return
        for future in wait(running, min(seconds, 1), FIRST_COMPLETED).done:
            task, start = running[future]
            try:
                result = pool.result(future)
            except (WorkerDiedError, SpecError) as loss:
                if isinstance(loss, WorkerLeftError) and future not in second_tries:
                    second_tries.add(again := pool.submit(task))
                    running[again] = task, time.monotonic()
                else:
                    director.lose(task, loss)
            else:
                director.finish(task, result, time.monotonic() - start)
            del running[future]
    if running:
        pool.demand_a_worker()
