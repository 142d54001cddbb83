"""Runs a job in a terminal: with a progress bar, a closing table and an exit code."""

import shlex
import signal
import sys
import time
from typing import TYPE_CHECKING, Any

import click

from difftest.errors import printable
from difftest.jobs.flags import given

if TYPE_CHECKING:
    from difftest.jobs.options import Options

IMPORTED_AT = time.monotonic()
"""A budget counts from here, before the slow imports."""


_NOT_REPEATED = ("targets", "out", "jobs", "resume", "scheduler")


def _command_that_repeats(seed: int) -> str:
    context = click.get_current_context()
    values = given(context.params | {"seed": seed})
    targets = (f"./{target}" if target.startswith("-") else target for target in context.params["targets"])
    words = ["difftest", str(context.command.name), *targets]
    spellings = {"budget": "{:g}s".format, "shard": lambda shard: f"{shard[0]}/{shard[1]}"}
    for option in context.command.params:
        if option.name in values and option.name not in _NOT_REPEATED:
            for value in values[option.name] if option.multiple else [values[option.name]]:
                words += [option.opts[0], spellings.get(option.name, str)(value)][: 1 if value is True else 2]
    # A path need not be UTF-8, and the journal is.
    return shlex.join(words).encode(errors="backslashreplace").decode()


def options_of(values: dict[str, Any]) -> "Options":
    """Returns the options of the command that is running, from the values of its flags."""
    from difftest.jobs.options import Options

    return Options.of(str(click.get_current_context().command.name), values, _command_that_repeats)


def keep_work_on_sigterm() -> None:
    """Treats SIGTERM as Ctrl-C, so that a cancelled CI job keeps what it has finished."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def execute(values: dict[str, Any]) -> None:
    from difftest.jobs.execution import Observer, carry_out
    from difftest.report import console, terminal

    options = options_of(values)
    keep_work_on_sigterm()
    observer = Observer(
        lambda text: click.echo(printable(text)), console.progress, terminal.preview if sys.stderr.isatty() else None
    )
    results, folder = carry_out(options, IMPORTED_AT, observer)
    terminal.show(results, folder)
    sys.exit(results.exit_code)
