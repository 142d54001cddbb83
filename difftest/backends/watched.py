"""Runs the caller's code under a watchdog, and gives the watchdog a description of each case."""

import contextlib
import textwrap
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from difftest.backends.watchdog import HangError, Watchdog
from difftest.errors import JobError, abbreviate, printable

_MOST_VALUES = 32
_MOST_CODE = 1000


@contextlib.contextmanager
def case(watchdog: Watchdog, subject: str, inputs: Mapping[str, Any], code: str = "") -> Iterator[None]:
    """Watches one case. Raises JobError if the case hangs."""
    lines = [f"{subject}, on this case:", *(f"  {name} = {_written(value)}" for name, value in inputs.items())]
    lines += [textwrap.indent(abbreviate(code, _MOST_CODE), "  ")] if code else []
    try:
        with watchdog.watching(printable("\n".join(lines))):
            yield
    except HangError as error:
        raise JobError(str(error)) from None


def function(watchdog: Watchdog, subject: str, called: Callable[..., Any]) -> Callable[..., Any]:
    """Returns a function whose every call is a case."""

    def watched(*args: Any, **keywords: Any) -> Any:
        with case(watchdog, subject, {f"argument {number}": arg for number, arg in enumerate(args, 1)} | keywords):
            return called(*args, **keywords)

    return watched


def _written(value: Any) -> str:
    """Returns a short text for a value. It runs for every case, so it is cheap however large an array is."""
    if isinstance(value, tuple):
        return f"({', '.join(map(_written, value))})"
    if isinstance(value, np.ndarray):
        values = np.ndarray.view(value, np.ndarray).flat[:_MOST_VALUES].tolist()
        return f"{value.dtype}{list(value.shape)} {values}{' and more' if value.size > _MOST_VALUES else ''}"
    return f"an array of the shape {list(value.shape)}" if getattr(value, "shape", None) else abbreviate(repr(value))
