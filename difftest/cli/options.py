"""The options that choose the backend under test."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

_LONGEST_TIMEOUT = 7 * 24 * 3600


def _device(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"[\w-]+(:[0-9]{1,6})?", value):
        raise click.BadParameter("name a JAX platform, with an index if need be: cpu, gpu, cuda:1.")
    return value and value.lower()


def _flags(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    """XLA takes a value without dashes for the name of a file."""
    return tuple(value if value.startswith("-") else f"--{value}" for value in values)


def _seconds(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise click.BadParameter("it must be more than 0.")
    return value and min(value, _LONGEST_TIMEOUT)


def backend_options(command: Command) -> Command:
    options = [
        click.option("--python", metavar="EXE", help="The backend's interpreter. It needs JAX, not difftest."),
        click.option("--device", metavar="NAME", callback=_device, help="Such as cpu, gpu or cuda:1."),
        click.option(
            "--xla-flag",
            "xla_flags",
            metavar="F",
            multiple=True,
            callback=_flags,
            help="Added to XLA_FLAGS. Repeatable.",
        ),
        click.option(
            "--timeout",
            type=float,
            metavar="SECONDS",
            callback=_seconds,
            help="Limit for one compile or one case.  [default: 60]",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, ())}
