"""Parses the options that the command line, the API and profiles share. `--help` imports it, so it must stay light."""

from collections.abc import Iterable, Mapping
from typing import Any

DEVICE = r"[\w-]+(:[0-9]{1,6})?"
LONGEST_TIMEOUT = 7 * 24 * 3600
MOST_PROGRAMS = 100_000
MOST_JOBS = 1024


def with_dashes(values: tuple[str, ...]) -> tuple[str, ...]:
    """Puts dashes before each flag that has none, which XLA would otherwise read as the name of a file."""
    return tuple(value if value.startswith("-") else f"--{value}" for value in values)


def dtypes_in(texts: Iterable[str]) -> tuple[str, ...]:
    """Expands comma-separated dtypes and groups. Raises ValueError for an unknown name."""
    from difftest.dtypes import expand_all

    return expand_all(name for text in texts for name in text.split(","))


def modes_in(texts: Iterable[str]) -> tuple[str, ...]:
    """Expands comma-separated modes, stacks and "all". Raises ValueError for an invalid one."""
    from difftest.program.modes.stack import EVERY_MODE, stack_of

    names = [name.strip().lower() for text in texts for name in text.split(",")]
    stacks = [stack_of(mode) for name in names for mode in (EVERY_MODE if name == "all" else [name])]
    return tuple(dict.fromkeys(stack.name for stack in stacks))


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, ())}
