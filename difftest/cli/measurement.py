"""Runs a measurement in a terminal: with a progress bar, closing tables and an exit code."""

import signal
from pathlib import Path
from typing import Any

import click

from difftest.accuracy import execution, resumption
from difftest.accuracy.records import MeasurementRequest, TaskDone
from difftest.cli.run import command_that_repeats
from difftest.errors import Exit, JobError, UsageError
from difftest.jobs import seeds
from difftest.jobs.accuracy_plan import MeasurementPlan, plan
from difftest.records import BackendOptions, Resumed
from difftest.report.accuracy import files, terminal
from difftest.report.plurals import plural
from difftest.report.terminal import progress_bar
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.measurements import Measurements, read
from difftest.workers.pool import Pool, open_pool


def start(options: dict[str, Any], out: Path | None, workers: int | None, scheduler: str | None) -> Exit:
    if "targets" not in options or "dtypes" not in options:
        raise UsageError("name an op and a dtype, as in `difftest accuracy exp --dtype float32`.")
    if "exhaustive" in options and "samples" in options:
        raise UsageError("--exhaustive tries every value, so it takes no --samples.")
    request, backend = MeasurementRequest.model_validate(options), BackendOptions.model_validate(options)
    seed = seeds.chosen(options)
    planned = plan(request, seed, backend.timeout)
    results = Measurements(execution.begin(planned, request, seed, backend, command_that_repeats(seed)))
    with open_pool(backend, workers, scheduler) as pool:
        folder = run_folder.create(out)
        click.echo(f"Measuring {plural(len({target.op for target in planned.targets}), 'op')} with seed {seed}.")
        with journal.Journal(folder) as log:
            log.append(results.begun)
            _execute(planned, results, log, pool, folder)
    return _conclude(_as_recorded(results, folder), folder)


def resume(folder: Path, options: dict[str, Any], workers: int | None, scheduler: str | None) -> Exit:
    results = read(folder)
    planned = resumption.plan_again(results.begun, options)
    with journal.Journal(folder, resuming=True) as log:
        if results.outcome == "complete" and all(results.has_done(task.place) for task in planned.tasks()):
            click.echo(f"The measurement in {folder} is finished.")
        else:
            click.echo(f"Resuming the measurement in {folder}, which has run for {results.clock:,.0f} s.")
            with open_pool(results.begun.options, workers, scheduler) as pool:
                log.append(resumed := Resumed(budget=None))
                results.add(resumed)
                _execute(planned, results, log, pool, folder)
    return _conclude(_as_recorded(results, folder), folder)


def report_on(folder: Path) -> tuple[Exit, tuple[int, int] | None, str]:
    """Writes and shows a measurement's reports. Returns its exit code, its shard, and the word for its kind of run."""
    results = read(folder)
    return _conclude(results, folder), results.begun.request.shard, "measurement"


def _execute(planned: MeasurementPlan, results: Measurements, log: journal.Journal, pool: Pool, folder: Path) -> None:
    # A cancelled CI job keeps what it finished, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    done = sum(len(measurement.done) for measurement in results)
    with progress_bar(sum(1 for _ in planned.tasks()), done, as_share=True) as update:

        def advance(task: TaskDone) -> None:
            nonlocal done
            update(done := done + 1, f"{task.op} {task.dtype}")

        try:
            execution.execute(planned, results, log, pool, advance)
        except OSError as error:
            advice = f"What was finished is kept. To go on: difftest accuracy --resume --out {folder}"
            raise JobError(f"the job could not be done: {error}\n{advice}") from None


def _as_recorded(results: Measurements, folder: Path) -> Measurements:
    """Ctrl-C may have come in the middle of adding a record."""
    return read(folder) if results.outcome == "interrupted" else results


def _conclude(results: Measurements, folder: Path) -> Exit:
    files.write_all(results, folder)
    terminal.show(results, folder)
    return results.exit_code
