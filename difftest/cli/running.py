"""Ties a run together: the engine's records go to the journal and the progress bar, and then to the reports."""

import contextlib
import math
import signal
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import click

from difftest.cli import jobs
from difftest.cli.jobs import Job
from difftest.engine.coordinator import Clock, Coordinator
from difftest.engine.findings import Filed
from difftest.engine.pool import Pool, open_pool
from difftest.errors import OUR_BUG, Exit, JobError, UsageError
from difftest.records import Ended, Event, Resumed, UnitDone
from difftest.report import files, terminal, wording
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.results import Results
from difftest.spec.writing import full_text


def start(job: Job, out: Path | None, workers: int | None, scheduler: str | None, began: float) -> Exit:
    """`began` is the time that the budget counts from."""
    with open_pool(job.started.options, workers, scheduler) as pool:
        folder, budget = run_folder.create(out), job.started.request.budget
        within = f", for {budget:,g} s" if budget else ""
        click.echo(f"Running {wording.plural(len(job.plan.required), 'op')} with seed {job.plan.seed}{within}.")
        with journal.Journal(folder) as log:
            log.append(job.started)
            results = Results([job.started])
            _execute(job, folder, log, results, pool, began)
    return conclude(results, folder)


def folder_to_resume(out: Path | None, options: dict[str, Any]) -> Path | None:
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
            if (
                results := Results(journal.read(path.parent))
            ).started.request.is_sweep and results.outcome != "complete":
                return path.parent
    raise UsageError(f"there is no unfinished sweep under {run_folder.DEFAULT_PARENT}/. Name its folder with --out.")


def resume(folder: Path, options: dict[str, Any], workers: int | None, scheduler: str | None, began: float) -> Exit:
    results = Results(journal.read(folder))
    job = jobs.again(results.started, options)
    budget = options.get("budget", results.budget)
    with journal.Journal(folder, resuming=True) as log:
        if results.outcome == "complete" and not results.lost and (budget or 0) <= (results.budget or 0):
            click.echo(f"The sweep in {folder} is finished. A larger --budget would go on with it.")
            return conclude(results, folder)
        click.echo(f"Resuming the sweep in {folder}, which has run for {results.clock:,.0f} s.")
        with open_pool(job.started.options, workers, scheduler) as pool:
            log.append(resumed := Resumed(budget=budget))
            results.add(resumed)
            _execute(job, folder, log, results, pool, began - results.clock)
    return conclude(results, folder)


def conclude(results: Results, folder: Path) -> Exit:
    files.write_all(results, folder)
    terminal.show(results, folder)
    return results.exit_code


def _execute(job: Job, folder: Path, log: journal.Journal, results: Results, pool: Pool, began: float) -> None:
    # A cancelled CI job keeps what it finished, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    finished = {(event.key, event.place) for event in journal.read(folder) if isinstance(event, UnitDone)}
    is_timed, clock = not job.started.units, Clock(began, results.budget or math.inf)
    total, start = (clock.budget, clock.elapsed) if is_timed else (job.started.units, len(finished))
    with terminal.progress(total, is_seconds=is_timed, start=start) as advance:
        record = _recorder(job, folder, [log.append, results.add, advance])
        coordinator = Coordinator(job.plan, job.schedule(finished), job.started.options, clock, record)
        coordinator.recall(journal.read(folder))
        try:
            outcome, message = _coordinate(coordinator, pool)
            record(Ended(outcome=outcome, message=message, seconds=round(clock.elapsed, 1)))
        except OSError as error:
            advice = f"What was finished is kept. To go on: difftest sweep --resume --out {folder}"
            raise JobError(f"the job could not be done: {error}\n{advice}") from None


def _recorder(job: Job, folder: Path, listeners: list[Callable[[Event], None]]) -> Callable[[Event | Filed], None]:
    uncopied = {spec.op: spec for spec in job.plan.required}

    def record(item: Event | Filed) -> None:
        if isinstance(item, Filed):
            if spec := uncopied.pop(item.finding.op, None):
                run_folder.write(folder, run_folder.spec_copy(spec.op), full_text(spec).encode())
            for name, content in item.files.items():
                run_folder.write(folder, name, content)
        for listener in listeners:
            listener(item.finding if isinstance(item, Filed) else item)

    return record


def _coordinate(coordinator: Coordinator, pool: Pool) -> tuple[Literal["complete", "interrupted", "failed"], str]:
    outcome: Literal["complete", "interrupted", "failed"] = "complete"
    message = ""
    try:
        coordinator.run(pool)
    except KeyboardInterrupt:
        outcome = "interrupted"
    except JobError as error:
        outcome, message = "failed", str(error)
    except (OSError, UsageError):
        raise
    except Exception:
        outcome, message = "failed", f"{traceback.format_exc()}{OUR_BUG}"
    pool.stop()
    coordinator.file_the_rest()
    return outcome, message
