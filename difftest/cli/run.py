"""`difftest run` and `difftest sweep`."""

import re
import shlex
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from difftest.cli.options import Command, chosen, run_options, scheduler_option
from difftest.jobs.options import given

IMPORTED_AT = time.monotonic()
"""A budget counts from here, before the slow imports."""
_NOT_REPEATED = ("targets", "out", "jobs", "resume", "scheduler")
_SECONDS_IN = {"d": 86400, "h": 3600, "m": 60, "s": 1, "": 1}
_AMOUNT = r"(\d{1,9}(?:\.\d*)?|\.\d+)\s*(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|$)\s*"


@click.command()
@run_options(modes="jit", programs="16")
@click.option("--inputs", metavar="FILE.npz", help="Captured tensors, by input name, in place of random ones.")
def run(out: Path | None, **options: Any) -> None:
    """Compare ops with their NumPy references.

    With no op, it runs the whole catalog briefly: 3 programs of 8 draws.
    """
    from difftest.cli import execution
    from difftest.jobs.preparation import prepare

    options = chosen(options)
    job = prepare(options, command_that_repeats, is_sweep=False)
    sys.exit(execution.start(job, out, options.get("jobs"), None, IMPORTED_AT))


def _duration(context: click.Context, parameter: click.Parameter, value: str | None) -> float | None:
    if value is None:
        return None
    text = value.strip().lower()
    seconds = sum(float(amount) * _SECONDS_IN[unit[:1]] for amount, unit in re.findall(_AMOUNT, text))
    if re.sub(_AMOUNT, "", text) or not seconds:
        raise click.BadParameter(f"{value!r} is not a length of time, such as 90s, 10m or 1h30m.")
    return seconds


def _shard(context: click.Context, parameter: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", value)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter(f"{value!r} is not I/N with I from 1 to N, such as 1/4.")
    return int(match[1]), int(match[2])


def shard_option(text: str) -> Callable[[Command], Command]:
    return click.option("--shard", metavar="I/N", callback=_shard, help=text)


def budget_option(count: str) -> Callable[[Command], Command]:
    """`count` is the option that says how much to do instead."""
    text = f"Such as 90s, 10m or 2h, shrinking included.  [default: 10m, or none with {count}]"
    return click.option("--budget", metavar="TIME", callback=_duration, help=text)


@click.command()
@run_options(modes="all", programs="until the budget is spent")
@budget_option("--programs")
@shard_option("Run one part of N, from 1. Give all the same --seed.")
@click.option("--repeat", metavar="RUN_DIR", help="Run exactly the programs that the sweep in this folder finished.")
@click.option("--resume", is_flag=True, help="Go on with the sweep in --out, or else the latest unfinished one.")
@scheduler_option
def sweep(out: Path | None, resume: bool, scheduler: str | None, **options: Any) -> None:
    """Run every op, dtype and mode until the time is spent.

    Each runs once before any runs twice. With --baseline, only what is new fails it.
    """
    from difftest.cli import execution
    from difftest.jobs.execution import folder_to_resume
    from difftest.jobs.preparation import prepare

    options = chosen(options)
    jobs = options.pop("jobs", None)
    if resume and (folder := folder_to_resume(out, options)):
        sys.exit(execution.resume(folder, options, jobs, scheduler, IMPORTED_AT, command="sweep"))
    job = prepare(options, command_that_repeats, is_sweep=True)
    sys.exit(execution.start(job, out, jobs, scheduler, IMPORTED_AT))


def command_that_repeats(seed: int) -> str:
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
