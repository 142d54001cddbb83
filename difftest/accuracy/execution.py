"""Starts or resumes a measurement: hands its tasks to a pool, and writes their records to the journal."""

import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from difftest import __version__
from difftest.accuracy.records import Fault, MeasurementRequest, MeasurementStarted, TaskDone
from difftest.engine import loop
from difftest.errors import SpecError
from difftest.jobs.accuracy_plan import MeasurementPlan
from difftest.jobs.execution import outcome_of
from difftest.records import BackendOptions, Ended
from difftest.runs.journal import Journal
from difftest.runs.measurements import Measurements
from difftest.tasks.measurement import Task
from difftest.workers.pool import Pool


def begin(
    plan: MeasurementPlan, request: MeasurementRequest, seed: int, options: BackendOptions, command: str
) -> MeasurementStarted:
    return MeasurementStarted(
        version=__version__,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        command=command,
        seed=seed,
        options=options,
        request=request,
        targets=tuple(plan.targets),
        skipped=plan.skipped,
        digest=plan.digest,
        modules=plan.modules,
    )


def execute(
    plan: MeasurementPlan, results: Measurements, log: Journal, pool: Pool, notify: Callable[[TaskDone], None]
) -> None:
    """Runs the tasks that `results` lacks, and adds them to it. Ctrl-C ends it with what was finished."""
    start = time.monotonic() - results.clock

    def record(done: TaskDone) -> None:
        log.append(done := done.model_copy(update={"clock": round(time.monotonic() - start, 1)}))
        results.add(done)
        notify(done)

    waiting = (task for task in plan.tasks() if not results.has_done(task.place))
    outcome, message = outcome_of(lambda: measure(waiting, pool, record))
    pool.stop()
    log.append(ended := Ended(outcome=outcome, message=message, seconds=round(time.monotonic() - start, 1)))
    results.add(ended)


def measure(tasks: Iterable[Task], pool: Pool, record: Callable[[TaskDone], None]) -> None:
    """After a fault, the rest of that op and dtype is left out: each further task might wait for the timeout too."""
    dropped: set[tuple[str, str]] = set()

    def finish(task: Task, done: TaskDone) -> None:
        dropped.update([task.place[:2]] if done.fault else [])
        record(done)

    def lose(task: Task, loss: loop.Loss) -> None:
        cause = "a worker died twice. The reference may have crashed or run out of memory."
        finish(
            task, task.done(Fault(kind="spec" if isinstance(loss, SpecError) else "lost", message=str(loss) or cause))
        )

    loop.run(loop.TaskQueue((task for task in tasks if task.place[:2] not in dropped), finish, lose), pool)
