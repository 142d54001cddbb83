"""Turns the keywords of a call into the options of a command."""

import shlex
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from difftest.backends import watchdog
from difftest.commands.shared.options import parse
from difftest.errors import UsageError
from difftest.runs.options import Options

_Options = TypeVar("_Options", bound=Options)

_FLAGS = {"dtypes": "dtype", "modes": "mode"}


def options_from(keywords: Mapping[str, object], kind: type[_Options], repeat: Callable[[int], str] = str) -> _Options:
    """Returns the options. `repeat` says how to repeat the call with a seed. Raises UsageError."""
    options = parse(kind, keywords, repeat)
    for name in (name for name in _FLAGS if keywords.get(name) is not None and not getattr(options, name)):
        raise UsageError(f"{name}: name at least one, or leave it out.")
    return options


def timeout_or_the_sessions(timeout: float | None) -> float | None:
    """Returns a call's own limit, or else that of --difftest-timeout."""
    return watchdog.session.seconds if timeout is None and watchdog.session else timeout


def with_a_command_line(options: _Options, targets: Iterable[str], keywords: Mapping[str, object]) -> _Options:
    """Returns the options with the command line that has these targets, the keywords that were given, and the seed."""
    words = ["difftest", options.command, *(f"./{target}" if target.startswith("-") else target for target in targets)]
    for name, value in {**keywords, "seed": options.seed}.items():
        if value is not None:
            for item in getattr(options, name) if name in _FLAGS else [value]:
                words += [f"--{_FLAGS.get(name, name)}", str(item)]
    line = shlex.join(words).encode(errors="backslashreplace").decode()
    return options.changed(command_line=lambda _: line)
