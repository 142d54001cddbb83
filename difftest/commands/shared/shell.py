"""Takes a command from its flags to its exit code, in a terminal. `--help` imports it, so its own imports are late."""

import shlex
import signal
import sys
import time
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import click

from difftest import commands
from difftest.errors import printable

if TYPE_CHECKING:
    from difftest.records import BackendOptions
    from difftest.runs.options import Options

_Options = TypeVar("_Options", bound="Options")

IMPORTED_AT = time.monotonic()
"""A budget counts from here, before the slow imports."""

_NOT_REPEATED = ("targets", "out", "jobs", "resume", "scheduler")


def note(text: str) -> None:
    click.echo(printable(text))


def flag_of(name: str) -> str:
    """Returns the running command's flag for a field of its options."""
    flags = {option.name: option.opts[0] for option in click.get_current_context().command.params}
    return flags.get(name, f"--{name.replace('_', '-')}")


def _command_line(command: click.Command, given: Mapping[str, object], seed: int) -> str:
    values = {name: value if isinstance(value, tuple) else (value,) for name, value in {**given, "seed": seed}.items()}
    targets = (f"./{target}" if target.startswith("-") else target for target in values.get("targets", ()))
    words = ["difftest", str(command.name), *targets]
    for option in (option for option in command.params if option.name not in _NOT_REPEATED):
        for value in values.get(option.name or "", ()):
            words += [option.opts[0]] if value is True else [option.opts[0], str(value)]
    # A path need not be UTF-8, and the journal is.
    return shlex.join(words).encode(errors="backslashreplace").decode()


def options_from(flags: Mapping[str, object], kind: type[_Options]) -> _Options:
    """Returns the running command's options. Raises UsageError."""
    from difftest.commands.shared.options import parse

    given = {name: value for name, value in flags.items() if value is not False and value not in (None, ())}
    return parse(kind, given, partial(_command_line, click.get_current_context().command, given), flag_of)


def backend_from(flags: Mapping[str, object]) -> "BackendOptions":
    """Returns the backend for a command that makes no run. Raises UsageError."""
    from difftest.runs.options import Options

    return options_from(flags, Options).backend


def keep_work_on_sigterm() -> None:
    """Treats SIGTERM as Ctrl-C, so that a cancelled CI job keeps what it has finished."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def execute(options: "Options") -> None:
    """Starts or resumes a run with a progress bar, prints its closing report, and exits."""
    from difftest.commands.shared import resumption
    from difftest.engine import execution
    from difftest.report import console, terminal

    keep_work_on_sigterm()
    observer = execution.Observer(note, console.progress, terminal.preview)
    if options.resume and (resumed := resumption.find(options, flag_of)):
        campaign, folder = resumed
        report = execution.resume(campaign, folder, options.budget, IMPORTED_AT, observer)
    else:
        campaign = commands.module_of(options.command, "job").prepare(options)
        resumption.refuse_to_overwrite(options.out)
        report, folder = execution.start(campaign, IMPORTED_AT, observer)
    report.show(folder)
    sys.exit(report.results.exit_code)
