"""Runs a job: the engine's records go to a journal, or stay in memory, and are folded into results."""

import math
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from difftest.commands.accuracy import job as accuracy
from difftest.commands.fuzz import job as fuzz
from difftest.commands.gate import job as gate
from difftest.commands.trace import job as trace
from difftest.engine import loop
from difftest.engine.loop import Clock, JournalDirector
from difftest.engine.pool import Pool
from difftest.errors import OUR_BUG, JobError, UsageError
from difftest.jobs import resumption, sweep
from difftest.jobs.job import Job
from difftest.jobs.options import Options
from difftest.records import Ended, Event, Finding, Record, Resumed, Target, UnitDone
from difftest.records.accuracy import TaskDone
from difftest.report import sentences
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.fold import Fold
from difftest.runs.folds import fold
from difftest.runs.measurements import Measurements
from difftest.runs.results import Results
from difftest.spec.writer import full_text
from difftest.triage.findings import Filed

Writer = Callable[[str, bytes], None]
"""A function that stores a file, given its path within the run's folder and its content."""


@dataclass(frozen=True)
class Observer:
    """The callbacks through which a run reports its progress. By default they do nothing."""

    note: Callable[[str], None] = lambda text: None
    progress: Callable[..., AbstractContextManager[Callable[[Record], None]]] = lambda *_, **__: nullcontext(
        lambda _: None
    )
    """Takes the arguments of `report.console.progress`, and yields a function to call with each record."""
    preview: Callable[[Finding], None] | None = None


SILENT = Observer()
_PREPARERS = {
    "run": sweep.prepare,
    "sweep": sweep.prepare,
    "gate": gate.prepare,
    "fuzz": fuzz.prepare,
    "accuracy": accuracy.prepare,
    "trace": trace.prepare,
}


def carry_out(options: Options, began: float, observer: Observer = SILENT) -> tuple[Results | Measurements, Path]:
    """Starts or resumes a command's run, and writes its folder. `began` is the time that the budget counts from."""
    options = resumption.with_its_folder(options) if options.resume else options
    if options.resume and options.out and journal.has_begun(options.out):
        return _reported(_resume(options.out, options, began, observer), options.out, observer)
    return start(_PREPARERS[options.command](options), options, began, observer)


def start(job: Job, options: Options, began: float, observer: Observer = SILENT) -> tuple[Results | Measurements, Path]:
    """Runs a job from its beginning, in a new folder."""
    with job.open_pool(options) as pool:
        folder, budget = run_folder.create(options.out), job.started.request.budget
        observer.note(f"{job.announcement}{f', for {budget:,g} s' if budget else ''}.")
        with journal.Journal(folder) as log:
            log.append(job.started)
            _in_folder(job, folder, log, results := fold(folder), pool, began, observer)
    return _reported(results, folder, observer)


def _reported(results: Results | Measurements, folder: Path, observer: Observer) -> tuple[Results | Measurements, Path]:
    # Ctrl-C may have come in the middle of adding a record to the results.
    results = fold(folder) if results.outcome == "interrupted" else results
    # This import is late because it loads Jinja, which a run in memory doesn't need.
    from difftest.report import files

    if isinstance(results, Results) and results.started.request.update:
        observer.note(gate.record(results))
    files.write_all(results, folder)
    return results, folder


def _resume(folder: Path, options: Options, began: float, observer: Observer) -> Results | Measurements:
    results = fold(folder)
    budget, noun = options.request.budget or results.budget, results.started.request.noun
    options = resumption.resuming(options, results.started)
    job = _PREPARERS[options.command](options)
    resumption.check_unchanged(results.started, job.started)
    with journal.Journal(folder, resuming=True) as log:
        if results.is_finished and (budget or 0) <= (results.budget or 0):
            advice = " A larger --budget would go on with it." * (options.command in ("sweep", "fuzz"))
            observer.note(f"The {noun} in {folder} is finished.{advice}")
            return results
        observer.note(f"Resuming the {noun} in {folder}, which has run for {results.clock:,.0f} s.")
        with job.open_pool(options) as pool:
            log.append(resumed := Resumed(budget=budget))
            results.add(resumed)
            _in_folder(job, folder, log, results, pool, began - results.clock, observer)
    return results


@dataclass
class Unsaved:
    """The events and files of a run that was kept in memory. `save` writes them to a folder."""

    events: list[Event]
    files: dict[str, bytes] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        for name, content in self.files.items():
            run_folder.write(folder, name, content)
        with journal.Journal(folder) as log:
            for event in self.events:
                log.append(event)


def in_memory(job: Job, pool: Pool) -> tuple[Results, Unsaved]:
    """Runs a job without writing any file."""
    unsaved, clock = Unsaved([job.started]), Clock(time.monotonic(), job.started.request.budget or math.inf)
    record = _recorder(job, unsaved.files.__setitem__, [unsaved.events.append])
    record(_coordinate(job.director((), clock, record), pool))
    return Results(unsaved.events), unsaved


def _in_folder(
    job: Job, folder: Path, log: journal.Journal, results: Fold, pool: Pool, began: float, observer: Observer
) -> None:
    def same_backend(event: Event) -> None:
        """Raises JobError if the backend's version or device has changed, as it may on resuming or on a cluster."""
        now = event.backend if isinstance(event, UnitDone | TaskDone) else None
        if now and results.backend and now != results.backend and now.identity != results.backend.identity:
            raise JobError(f"the run began with {results.backend.identity}, and this backend is {now.identity}.")

    # A measurement's task that has no truth was lost, and is still to be done.
    done = (each for each in journal.read(folder) if isinstance(each, UnitDone | TaskDone))
    finished = {(each.key, each.place) for each in done if isinstance(each, UnitDone) or each.truth}
    is_timed, clock = not job.started.units, Clock(began, results.budget or math.inf)
    total, start = (clock.budget, clock.elapsed) if is_timed else (job.started.units, len(finished))
    with observer.progress(total, is_seconds=is_timed, start=start) as advance:
        record = _recorder(job, partial(run_folder.write, folder), [same_backend, log.append, results.add, advance])
        coordinator = job.director(finished, clock, record)
        coordinator.preview = observer.preview
        coordinator.recall(journal.read(folder))
        try:
            record(_coordinate(coordinator, pool))
        except OSError as error:
            advice = f"What was finished is kept. {sentences.how_to_resume(results, folder)}"
            raise JobError(f"the job could not be done: {error}\n{advice}") from None


def _recorder(job: Job, write: Writer, listeners: Iterable[Callable[[Event], None]]) -> Callable[[Event | Filed], None]:
    uncopied = {spec.op: spec for spec in job.plan.required}

    def record(item: Event | Filed) -> None:
        if isinstance(item, Filed):
            if not item.finding.spec and (spec := uncopied.pop(item.finding.op, None)):
                write(run_folder.spec_copy(spec.op), full_text(spec).encode())
            for name, content in item.files.items():
                write(name, content)
        for listener in listeners:
            listener(item.finding if isinstance(item, Filed) else item)

    return record


def _coordinate(coordinator: JournalDirector[Any], pool: Pool) -> Ended:
    """Runs the loop and returns how it ended. OSError and UsageError are raised, since no report can follow them."""
    outcome: Literal["complete", "interrupted", "failed"] = "complete"
    message, lost_before = "", pool.lost_workers()
    try:
        loop.run(coordinator, pool)
    except KeyboardInterrupt:
        outcome = "interrupted"
    except (OSError, UsageError):
        raise
    except Exception as error:
        outcome, message = "failed", str(error) if isinstance(error, JobError) else f"{traceback.format_exc()}{OUR_BUG}"
    finally:
        lost = pool.lost_workers() - lost_before
        # Idle workers are left alone, since the pool may have another job to run.
        if coordinator.running:
            pool.stop()
    # Once a worker has been lost, a task that is late may only have waited for another.
    slow = coordinator.abandoned() if outcome == "complete" and not lost else []
    abandoned = tuple(Target(op=op, dtype=dtype, mode=mode) for op, dtype, mode in dict.fromkeys(slow))
    coordinator.file_the_rest()
    seconds = round(coordinator.clock.elapsed, 1)
    return Ended(outcome=outcome, message=message, seconds=seconds, abandoned=abandoned, lost_workers=lost)
