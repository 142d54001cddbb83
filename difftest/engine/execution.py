"""Runs a campaign. Its events go to a journal, or stay in memory, and are folded into results."""

import math
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from difftest.engine import loop
from difftest.engine.campaign import AnyReport, Campaign
from difftest.engine.loop import Clock, Director
from difftest.engine.pool import Pool
from difftest.errors import OUR_BUG, JobError, UsageError
from difftest.records import Done, Ended, Event, Failures, Key, Record, Resumed, Target
from difftest.report.base import Report
from difftest.runs import folder as run_folder
from difftest.runs import journal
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
    preview: Callable[[Key, Failures], None] | None = None


SILENT = Observer()


def start(campaign: Campaign[AnyReport], began: float, observer: Observer = SILENT) -> tuple[AnyReport, Path]:
    """Runs a campaign from its beginning, in a new folder. `began` is the time that the budget counts from."""
    options = campaign.started.options
    with campaign.open_pool() as pool:
        folder, limit = run_folder.create(options.out), f", for {options.budget:,g} s" if options.budget else ""
        observer.note(f"{campaign.announcement}{limit}.")
        with journal.Journal(folder) as log:
            log.append(campaign.started)
            _in_folder(campaign, folder, log, report := campaign.report.read(folder), pool, began, observer)
    return _concluded(campaign, report, folder, observer), folder


def resume(
    campaign: Campaign[AnyReport], folder: Path, budget: float | None, began: float, observer: Observer = SILENT
) -> AnyReport:
    """Goes on with the run in a folder, if it is unfinished or `budget` is larger than its own."""
    with journal.Journal(folder, resuming=True) as log:
        report = campaign.report.read(folder)
        results, noun = report.results, campaign.started.options.noun
        if results.is_finished and (budget or 0) <= (results.budget or 0):
            advice = " A larger --budget would go on with it." if results.budget else ""
            observer.note(f"The {noun} in {folder} is finished.{advice}")
        else:
            observer.note(f"Resuming the {noun} in {folder}, which has run for {results.clock:,.0f} s.")
            with campaign.open_pool() as pool:
                log.append(resumed := Resumed(budget=results.budget_on_resuming(budget)))
                results.add(resumed)
                _in_folder(campaign, folder, log, report, pool, began - results.clock, observer)
    return _concluded(campaign, report, folder, observer)


def _concluded(campaign: Campaign[AnyReport], report: AnyReport, folder: Path, observer: Observer) -> AnyReport:
    # Ctrl-C may have come in the middle of adding a record to the results.
    report = campaign.report.read(folder) if report.results.outcome == "interrupted" else report
    if campaign.conclude:
        observer.note(campaign.conclude(report))
    report.write(folder)
    return report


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


def in_memory(campaign: Campaign[AnyReport], pool: Pool) -> tuple[AnyReport, Unsaved]:
    """Runs a campaign without writing any file."""
    unsaved, clock = Unsaved([campaign.started]), Clock(time.monotonic(), campaign.started.options.budget or math.inf)
    record = _recorder(campaign, unsaved.files.__setitem__, [unsaved.events.append])
    record(_direct(campaign.director((), clock, record), pool))
    return campaign.report(campaign.report.results_type(unsaved.events)), unsaved


def _in_folder(
    campaign: Campaign[Any],
    folder: Path,
    log: journal.Journal,
    report: Report,
    pool: Pool,
    began: float,
    observer: Observer,
) -> None:
    results = report.results

    def same_backend(event: Event) -> None:
        """Raises JobError if the backend's version or device has changed, as it may on resuming or on a cluster."""
        now = event.backend if isinstance(event, Done) else None
        if now and results.backend and now != results.backend and now.identity != results.backend.identity:
            raise JobError(f"the run began with {results.backend.identity}, and this backend is {now.identity}.")

    finished = {
        (each.key, each.place) for each in results.events_in(folder) if isinstance(each, Done) and each.is_final
    }
    is_timed, clock = not campaign.started.units, Clock(began, results.budget or math.inf)
    total, start = (clock.budget, clock.elapsed) if is_timed else (campaign.started.units, len(finished))
    with observer.progress(total, is_seconds=is_timed, start=start) as advance:
        record = _recorder(
            campaign, partial(run_folder.write, folder), [same_backend, log.append, results.add, advance]
        )
        director = campaign.director(finished, clock, record)
        director.preview = observer.preview
        director.recall(results.events_in(folder))
        try:
            record(_direct(director, pool))
        except OSError as error:
            advice = f"What was finished is kept. {report.how_to_resume(folder)}"
            raise JobError(f"the job could not be done: {error}\n{advice}") from None


def _recorder(
    campaign: Campaign[Any], write: Writer, listeners: Iterable[Callable[[Event], None]]
) -> Callable[[Event | Filed], None]:
    uncopied = {spec.op: spec for spec in campaign.plan.required}

    def record(item: Event | Filed) -> None:
        if isinstance(item, Filed):
            if not item.finding.spec and (spec := uncopied.pop(item.finding.op, None)):
                write(run_folder.spec_copy(spec.op), full_text(spec).encode())
            for name, content in item.files.items():
                write(name, content)
        for listener in listeners:
            listener(item.finding if isinstance(item, Filed) else item)

    return record


def _direct(director: Director[Any], pool: Pool) -> Ended:
    """Runs the loop and returns how it ended. OSError and UsageError are raised, since no report can follow them."""
    outcome: Literal["complete", "interrupted", "failed"] = "complete"
    message, lost_before = "", pool.lost_workers()
    try:
        loop.run(director, pool)
    except KeyboardInterrupt:
        outcome = "interrupted"
    except (OSError, UsageError):
        raise
    except Exception as error:
        outcome, message = "failed", str(error) if isinstance(error, JobError) else f"{traceback.format_exc()}{OUR_BUG}"
    finally:
        lost = pool.lost_workers() - lost_before
        # Idle workers are left alone, since the pool may have another job to run.
        if director.running:
            pool.stop()
    # Once a worker has been lost, a task that is late may only have waited for another.
    slow = director.abandoned() if outcome == "complete" and not lost else []
    abandoned = tuple(Target(op=op, dtype=dtype, mode=mode) for op, dtype, mode in dict.fromkeys(slow))
    director.file_the_rest()
    seconds = round(director.clock.elapsed, 1)
    return Ended(outcome=outcome, message=message, seconds=seconds, abandoned=abandoned, lost_workers=lost)
