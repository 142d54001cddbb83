"""Hands out the tasks of `difftest accuracy`."""

from collections.abc import Callable, Iterable

from difftest.commands.accuracy.records import Fault, TaskDone
from difftest.commands.accuracy.task import Task
from difftest.engine.loop import Clock, Director, Loss
from difftest.engine.schedule import Finished
from difftest.errors import SpecError
from difftest.records import Event, Key


class MeasurementDirector(Director[Task]):
    """Directs a measurement. A fault drops the rest of its op and dtype, since each further task might time out too."""

    def __init__(self, tasks: Iterable[Task], finished: Finished, clock: Clock, emit: Callable[[Event], None]) -> None:
        super().__init__(clock)
        self.waiting = (task for task in tasks if (task.stream.key, task.place) not in finished)
        self.emit = emit
        self.dropped: set[Key] = set()

    def next_task(self, seconds: float) -> Task | None:
        return next((task for task in self.waiting if task.stream.key not in self.dropped), None)

    def finish(self, task: Task, result: TaskDone, seconds: float) -> None:
        self.dropped.update([task.stream.key] if result.fault else [])
        self.emit(result.model_copy(update={"clock": round(self.clock.elapsed, 1)}))

    def lose(self, task: Task, loss: Loss) -> None:
        message = str(loss) or "a worker died twice. The reference may have crashed or run out of memory."
        self.finish(task, task.done(Fault(kind="spec" if isinstance(loss, SpecError) else "lost", message=message)), 0)
