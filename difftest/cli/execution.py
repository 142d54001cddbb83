"""Runs a job in a terminal: with a progress bar, a closing table and an exit code."""

import signal
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import click

from difftest.errors import Exit
from difftest.jobs import execution
from difftest.jobs.preparation import Job
from difftest.records import Record
from difftest.report import terminal
from difftest.workers.pool import open_pool


class _Terminal(execution.Observer):
    def note(self, text: str) -> None:
        click.echo(text)

    def progress(
        self, total: float, *, is_seconds: bool, start: float
    ) -> AbstractContextManager[Callable[[Record], None]]:
        # From here on a cancelled CI job keeps what it finished, as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        return terminal.progress(total, is_seconds=is_seconds, start=start)


def start(job: Job, out: Path | None, workers: int | None, scheduler: str | None, began: float) -> Exit:
    """`began` is the time that the budget counts from."""
    with open_pool(job.started.options, workers, scheduler) as pool:
        results, folder = execution.start(job, pool, out, began, _Terminal())
    terminal.show(results, folder)
    return results.exit_code


def resume(
    folder: Path,
    options: dict[str, Any],
    workers: int | None,
    scheduler: str | None,
    began: float,
    *,
    command: str,
) -> Exit:
    results = execution.resume(folder, options, workers, scheduler, began, _Terminal(), command=command)
    terminal.show(results, folder)
    return results.exit_code
