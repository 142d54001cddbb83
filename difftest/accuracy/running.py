"""Starts or resumes a measurement: hands its tasks to a pool, and writes their records to the journal."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from datetime import UTC, datetime
from typing import Any

from difftest import __version__
from difftest.accuracy.plan import Plan
from difftest.accuracy.records import Begun, Fault, Request, TaskDone
from difftest.accuracy.results import Results
from difftest.accuracy.task import Task
from difftest.engine.pool import Pool
from difftest.engine.worker import WorkerDiedError
from difftest.errors import SpecError
from difftest.jobs.running import outcome_of
from difftest.records import BackendOptions, Ended
from difftest.runs.journal import Journal


def begin(plan: Plan, request: Request, seed: int, options: BackendOptions, command: str) -> Begun:
    return Begun(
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


def execute(plan: Plan, results: Results, log: Journal, pool: Pool, notify: Callable[[TaskDone], None]) -> None:
    """Runs the tasks that `results` lacks, and adds them to it. Ctrl-C ends it with what was finished."""
    start = time.monotonic() - results.clock

    def work() -> None:
        for done in completed((task for task in plan.tasks() if not results.has_done(task.place)), pool):
            log.append(done := done.model_copy(update={"clock": round(time.monotonic() - start, 1)}))
            results.add(done)
            notify(done)

    outcome, message = outcome_of(work)
    pool.stop()
    log.append(ended := Ended(outcome=outcome, message=message, seconds=round(time.monotonic() - start, 1)))
    results.add(ended)


def completed(tasks: Iterator[Task], pool: Pool) -> Iterator[TaskDone]:
    """After a fault, the rest of that op and dtype is left out: each further task might wait for the timeout too."""
    running: dict[Future[Any], Task] = {}
    dropped: set[tuple[str, str]] = set()
    wanted = (task for task in tasks if task.place[:2] not in dropped)
    while True:
        while len(running) <= pool.size() and (task := next(wanted, None)):
            running[pool.submit(task)] = task
        if not running:
            return
        for future in wait(running, 1, FIRST_COMPLETED).done:
            done = _result(future, running.pop(future), pool)
            dropped |= {done.place[:2]} if done.fault else set()
            yield done


def _result(future: Future[Any], task: Task, pool: Pool) -> TaskDone:
    try:
        done: TaskDone = pool.result(future)
    except SpecError as error:
        return task.done(Fault(kind="spec", message=str(error)))
    except WorkerDiedError:
        cause = "a worker died twice. The reference may have crashed or run out of memory."
        return task.done(Fault(kind="lost", message=cause))
    return done
