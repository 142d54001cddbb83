"""Runs a job: the engine's records go to a journal, or stay in memory, and are folded into results."""

import contextlib
import math
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from difftest.engine import loop
from difftest.engine.loop import Clock, FindingDirector
from difftest.errors import OUR_BUG, JobError, UsageError
from difftest.jobs import fuzz, gate, preparation
from difftest.jobs.preparation import Job
from difftest.records import Ended, Event, Record, Resumed, Target, UnitDone
from difftest.report import sentences
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.results import Results
from difftest.spec.writer import full_text
from difftest.triage.findings import Filed
from difftest.workers.pool import Pool, open_pool

Listener = Callable[[Event], None]
Writer = Callable[[str, bytes], None]
"""Keeps a file, by its path within the run's folder."""


class Observer:
    """Is told how a run is going. This one does nothing."""

    def note(self, text: str) -> None:
        pass

    def progress(
        self, total: float, *, is_seconds: bool, start: float
    ) -> AbstractContextManager[Callable[[Record], None]]:
        """Gives a function to call with each record."""
        return contextlib.nullcontext(lambda record: None)


SILENT = Observer()
_JOB_TO_RESUME = {"sweep": preparation.again, "gate": gate.again, "fuzz": fuzz.again}


def start(job: Job, pool: Pool, out: Path | None, began: float, observer: Observer = SILENT) -> tuple[Results, Path]:
    """In the folder `out`, or else in a new one. `began` is the time that the budget counts from."""
    folder, budget = run_folder.create(out), job.started.request.budget
    within = f", for {budget:,g} s" if budget else ""
    observer.note(f"{job.announcement}{within}.")
    with journal.Journal(folder) as log:
        log.append(job.started)
        results = Results([job.started])
        _in_folder(job, folder, log, results, pool, began, observer)
    _conclude(results, folder, observer)
    return results, folder


def folder_to_resume(out: Path | None, options: dict[str, Any], noun: str = "sweep") -> Path | None:
    """None if --out holds no run yet, so that one command can both start a sweep and go on with it."""
    targets = options.get("targets", ())
    if out is None and len(targets) == 1 and journal.has_begun(Path(targets[0])):
        return Path(options.pop("targets")[0])
    if out is not None:
        if not journal.has_begun(out):
            # It may have been killed before it wrote its first line.
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                (out / journal.NAME).unlink()
        return out if journal.has_begun(out) else None
    journals = run_folder.DEFAULT_PARENT.glob(f"*/{journal.NAME}")
    for path in sorted(journals, key=lambda path: path.stat().st_mtime, reverse=True):
        with contextlib.suppress(UsageError):
            results = Results(journal.read(path.parent))
            if results.started.request.noun == noun and results.outcome != "complete":
                return path.parent
    raise UsageError(f"there is no unfinished {noun} under {run_folder.DEFAULT_PARENT}/. Name its folder with --out.")


def resume(
    folder: Path,
    options: dict[str, Any],
    workers: int | None,
    scheduler: str | None,
    began: float,
    observer: Observer = SILENT,
    *,
    command: str,
) -> Results:
    """`command` is the one that the user gave: sweep, gate or fuzz."""
    results = Results(journal.read(folder))
    request, noun = results.started.request, results.started.request.noun
    if not results.started.digest:
        raise UsageError("this run was made by an earlier difftest, and its journal doesn't say how to go on.")
    if command != request.resumed_by:
        raise UsageError(f"{folder} holds a {noun}. {sentences.how_to_resume(results, folder)}")
    job = _JOB_TO_RESUME[command](results.started, options)
    budget = options.get("budget", results.budget)
    with journal.Journal(folder, resuming=True) as log:
        if results.outcome == "complete" and not results.lost and (budget or 0) <= (results.budget or 0):
            observer.note(
                f"The {noun} in {folder} is finished." + " A larger --budget would go on with it." * (not request.gate)
            )
        else:
            observer.note(f"Resuming the {noun} in {folder}, which has run for {results.clock:,.0f} s.")
            with open_pool(job.started.options, workers, scheduler) as pool:
                log.append(resumed := Resumed(budget=budget))
                results.add(resumed)
                _in_folder(job, folder, log, results, pool, began - results.clock, observer)
    _conclude(results, folder, observer)
    return results


@dataclass
class Unsaved:
    """What a run's folder would hold, without the reports."""

    events: list[Event]
    files: dict[str, bytes] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        for name, content in self.files.items():
            run_folder.write(folder, name, content)
        with journal.Journal(folder) as log:
            for event in self.events:
                log.append(event)


def in_memory(job: Job, pool: Pool) -> tuple[Results, Unsaved]:
    """It writes no file."""
    unsaved, clock = Unsaved([job.started]), Clock(time.monotonic(), job.started.request.budget or math.inf)
    record = _recorder(job, unsaved.files.__setitem__, [unsaved.events.append])
    record(_coordinate(job.director((), clock, record), pool))
    return Results(unsaved.events), unsaved


def _conclude(results: Results, folder: Path, observer: Observer) -> None:
    """Writes the reports, and the gate file of an update."""
    # It brings in Jinja, which a run in memory can do without.
    from difftest.report import files

    if results.started.request.update:
        observer.note(gate.record(results))
    files.write_all(results, folder)


def _in_folder(
    job: Job, folder: Path, log: journal.Journal, results: Results, pool: Pool, began: float, observer: Observer
) -> None:
    def write(name: str, content: bytes) -> None:
        run_folder.write(folder, name, content)

    finished = {(event.key, event.place) for event in journal.read(folder) if isinstance(event, UnitDone)}
    is_timed, clock = not job.started.units, Clock(began, results.budget or math.inf)
    total, start = (clock.budget, clock.elapsed) if is_timed else (job.started.units, len(finished))
    with observer.progress(total, is_seconds=is_timed, start=start) as advance:
        record = _recorder(job, write, [log.append, results.add, advance])
        coordinator = job.director(finished, clock, record)
        coordinator.recall(journal.read(folder))
        try:
            record(_coordinate(coordinator, pool))
        except OSError as error:
            advice = f"What was finished is kept. {sentences.how_to_resume(results, folder)}"
            raise JobError(f"the job could not be done: {error}\n{advice}") from None


def _recorder(job: Job, write: Writer, listeners: Iterable[Listener]) -> Callable[[Event | Filed], None]:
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


def _coordinate(coordinator: FindingDirector[Any], pool: Pool) -> Ended:
    try:
        outcome, message = outcome_of(lambda: loop.run(coordinator, pool))
    finally:
        # Idle workers are left alone, since the pool may have another job to run.
        if coordinator.running:
            pool.stop()
    slow = coordinator.abandoned() if outcome == "complete" else []
    abandoned = tuple(Target(op=op, dtype=dtype, mode=mode) for op, dtype, mode in dict.fromkeys(slow))
    coordinator.file_the_rest()
    return Ended(outcome=outcome, message=message, seconds=round(coordinator.clock.elapsed, 1), abandoned=abandoned)


def outcome_of(work: Callable[[], None]) -> tuple[Literal["complete", "interrupted", "failed"], str]:
    """With the message for a failure. A full disk and a wrong call are raised, as no report can follow them."""
    try:
        work()
    except KeyboardInterrupt:
        return "interrupted", ""
    except JobError as error:
        return "failed", str(error)
    except (OSError, UsageError):
        raise
    except Exception:
        return "failed", f"{traceback.format_exc()}{OUR_BUG}"
    return "complete", ""
