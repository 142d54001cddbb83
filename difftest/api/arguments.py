"""Checks the keywords that `check`, `run` and the plugin share, as click does the command's options."""

import operator
import shlex
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from difftest.backends import watchdog
from difftest.errors import UsageError, abbreviate
from difftest.jobs import flags
from difftest.spec import shorthand

_RANGES = {"seed": (None, None), "programs": (0, flags.MOST_PROGRAMS), "draws": (1, None), "jobs": (1, flags.MOST_JOBS)}
_LISTS: dict[str, Callable[[Iterable[str]], tuple[str, ...]]] = {"dtypes": flags.dtypes_in, "modes": flags.modes_in}
_FLAGS = {"dtypes": "dtype", "modes": "mode"}


def checked(**values: Any) -> dict[str, Any]:
    """Returns the keywords that are not None, in the form that a job takes. Raises UsageError."""
    found = {}
    for name, value in ((name, value) for name, value in values.items() if value is not None):
        try:
            found[name] = _read(name, value)
        except (TypeError, ValueError) as error:
            raise UsageError(f"{name}: {error}") from None
    return found


def timeout_or_the_sessions(timeout: float | None) -> float | None:
    """Returns a call's own limit, or else that of --difftest-timeout."""
    return watchdog.session.seconds if timeout is None and watchdog.session else timeout


def _read(name: str, value: Any) -> Any:
    if name in _LISTS:
        if not (items := value if isinstance(value, list | tuple) else [value]):
            raise ValueError("name at least one, or leave it out.")
        return _LISTS[name](str(shorthand.plain(item)) for item in items)
    if name == "skip":
        names = tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)
        if not all(isinstance(each, str) for each in names):
            raise ValueError(f"it must be the name of an op, or a list of names, not {abbreviate(repr(value))}.")
        return names
    if name in _RANGES:
        return _whole_number(value, *_RANGES[name])
    if name == "timeout":
        if not isinstance(value, int | float) or not value > 0:
            raise ValueError(f"it must be a number of seconds above 0, not {abbreviate(repr(value))}.")
        return min(value, flags.LONGEST_TIMEOUT)
    return str(value)


def _whole_number(value: Any, low: int | None, high: int | None) -> int:
    number = operator.index(value)
    if low is not None and number < low:
        raise ValueError(f"it must be at least {low}, not {number}.")
    if high is not None and number > high:
        raise ValueError(f"it must be at most {high:,}, not {number}.")
    return number


def command(targets: Sequence[str], given: dict[str, Any]) -> str:
    """Returns the `difftest run` command with these targets and options."""
    words = ["difftest", "run", *(f"./{target}" if target.startswith("-") else target for target in targets)]
    for name, value in given.items():
        for item in value if isinstance(value, tuple) else [value]:
            words += [f"--{_FLAGS.get(name, name)}", str(item)] * (name != "jobs")
    return shlex.join(words).encode(errors="backslashreplace").decode()
