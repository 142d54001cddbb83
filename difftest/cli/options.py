"""Options that several commands share."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from difftest.errors import UsageError
from difftest.jobs.flags import DEVICE, LONGEST_TIMEOUT, MOST_JOBS, MOST_PROGRAMS, dtypes_in, modes_in, with_dashes

Command = TypeVar("Command", bound=Callable[..., Any])


jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    help="Workers.  [default: one for each core, up to 8, if the device has room]",
)
out_option = click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="[default: a new folder under reports/]"
)
baseline_option = click.option(
    "--baseline", metavar="FILE", help="Findings that it accepts are known, and don't fail the run."
)
exclude_option = click.option("--exclude", metavar="OP", multiple=True, help="An op, a glob or a family. Repeatable.")
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")


def _complete_target(context: click.Context, parameter: click.Parameter, start: str) -> list[CompletionItem]:
    """Offers the shell the catalog's ops that begin so, or else its own completion of paths."""
    from difftest.spec.files import catalog_by_stem

    ops = [CompletionItem(op) for op in sorted(catalog_by_stem()) if op.startswith(start)]
    return ops or [CompletionItem(start, type="file")]


def targets_argument(name: str = "targets", **keywords: Any) -> Callable[[Command], Command]:
    defaults: dict[str, Any] = {"nargs": -1, "metavar": "[OP | GLOB | FILE | DIR]..."}
    return click.argument(name, shell_complete=_complete_target, **defaults | keywords)


def _device(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(DEVICE, value):
        raise click.BadParameter("name a JAX platform, with an index if need be: cpu, gpu, cuda:1.")
    return value and value.lower()


def _seconds(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise click.BadParameter("it must be more than 0.")
    return value and min(value, LONGEST_TIMEOUT)


def timeout_option(text: str) -> Callable[[Any], Any]:
    return click.option("--timeout", type=float, metavar="SECONDS", callback=_seconds, help=text)


def backend_options(command: Command) -> Command:
    options = [
        click.option(
            "--backend",
            metavar="NAME",
            help="A profile from difftest.toml, which other options override; or iree, or interpreter.",
        ),
        click.option(
            "--python", metavar="EXE", help="The backend's interpreter. It needs JAX or its own library, not difftest."
        ),
        click.option("--device", metavar="NAME", callback=_device, help="Such as cpu, gpu or cuda:1."),
        click.option(
            "--xla-flag",
            "xla_flags",
            metavar="F",
            multiple=True,
            callback=lambda _, __, values: with_dashes(values),
            help="Added to XLA_FLAGS. Repeatable.",
        ),
        timeout_option("Limit for one compile or one case.  [default: 60]"),
    ]
    return _with(options, command)


def _dtypes(context: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return dtypes_in(texts)
    except ValueError as error:
        raise UsageError(f"{parameter.opts[0]}: {error}") from None


def dtype_option(text: str) -> Callable[[Command], Command]:
    return click.option("--dtype", "dtypes", metavar="D", multiple=True, callback=_dtypes, help=text)


def _modes(context: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return modes_in(texts)
    except ValueError as error:
        raise UsageError(f"--mode: {error}") from None


def mode_option(default: str) -> Callable[[Command], Command]:
    text = "jit, eager, const, vmap, grad, hessian, layout, donate, sharded, a stack such as grad+vmap, or all."
    text += " Repeatable."
    return click.option(
        "--mode", "modes", metavar="M", multiple=True, callback=_modes, help=f"{text}  [default: {default}]"
    )


def run_options(*, modes: str, programs: str) -> Callable[[Command], Command]:
    """Adds the options of `run` and `sweep`, which differ in two defaults."""
    return job_options(
        mode_option(modes),
        click.option(
            "--last-good",
            metavar="PROFILE | PYTHON",
            help="Run each failure on this backend too. One that it shares is old, and doesn't fail the run.",
        ),
        click.option(
            "--programs",
            type=click.IntRange(0, MOST_PROGRAMS),
            metavar="N",
            help=f"Programs for each op, dtype and mode; 0 runs the examples alone.  [default: {programs}]",
        ),
        dtypes="the spec's",
        draws="Cases for each program.  [default: 32, fewer for large programs and in const]",
    )


def job_options(*more: Callable[[Any], Any], dtypes: str, draws: str) -> Callable[[Command], Command]:
    """Adds the options that `run`, `sweep` and `fuzz` share."""
    options = [
        targets_argument(),
        dtype_option(f"A dtype or group. Repeatable.  [default: {dtypes}]"),
        *more,
        click.option("--seed", type=int, metavar="N", help="[default: random, and printed]"),
        click.option("--draws", type=click.IntRange(min=1), metavar="N", help=draws),
        exclude_option,
        click.option(
            "--skip-dtype",
            "skip_dtypes",
            metavar="D",
            multiple=True,
            callback=_dtypes,
            help="Use it in no program. Repeatable.",
        ),
        click.option("--max-elements", type=click.IntRange(min=0), metavar="N", help="In any one input."),
        click.option("--max-rank", type=click.IntRange(min=0), metavar="N", help="Of any input."),
        jobs_option,
        backend_options,
        click.option(
            "--against", metavar="NAME", help="Compare with this backend's results, not with the reference's."
        ),
        click.option("--bitwise", is_flag=True, default=None, help="With --against: any difference is a finding."),
        baseline_option,
        click.option(
            "--fail-fast", is_flag=True, default=None, help="Stop as soon as one new finding has been shrunk."
        ),
        long_run_options,
        out_option,
    ]
    return lambda command: _with(options, command)


_SECONDS_IN = {"d": 86400, "h": 3600, "m": 60, "s": 1, "": 1}


_AMOUNT = r"(\d{1,9}(?:\.\d*)?|\.\d+)\s*(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|$)\s*"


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


def budget_option(count: str) -> Callable[[Command], Command]:
    """Adds --budget. `count` names the option that limits the run by an amount of work instead."""
    text = f"Such as 90s, 10m or 2h, shrinking included.  [default: 10m, or none with {count}]"
    return click.option("--budget", metavar="TIME", callback=_duration, help=text)


def shard_option(text: str) -> Callable[[Command], Command]:
    return click.option("--shard", metavar="I/N", callback=_shard, help=text)


def long_run_options(command: Command) -> Command:
    """Adds the options that split a run up, or go on with one."""
    options = [
        shard_option("Run one part of N, from 1. Give all the same --seed. `difftest report` merges the parts."),
        click.option("--resume", is_flag=True, help="Go on with the run in --out, or else the latest unfinished one."),
        scheduler_option,
    ]
    return _with(options, command)


def _with(options: Sequence[Callable[[Any], Any]], command: Command) -> Command:
    for option in reversed(options):
        command = option(command)
    return command
