"""A time limit on a spec's own code."""

import math
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from difftest.errors import SpecError
from difftest.spec.model import OpSpec

_LEAST_PATIENCE = 10


class StuckError(SpecError):
    """The spec's own code did not finish."""


class _Alarm(BaseException):
    """Not an Exception, which the code around a reference would take for the reference's own."""


_is_listening = False


def _ring(*_: Any) -> None:
    raise _Alarm


def _is_limited(seconds: float) -> bool:
    """Without a limit, the signal handler and the timer are left to whoever has them."""
    return seconds != math.inf and threading.current_thread() is threading.main_thread()


@contextmanager
def listening(seconds: float) -> Iterator[None]:
    """Around many time limits, it spares each of them setting the handler."""
    global _is_listening
    if _is_listening or not _is_limited(seconds):
        yield
        return
    previous, _is_listening = signal.signal(signal.SIGALRM, _ring), True
    try:
        yield
    finally:
        signal.signal(signal.SIGALRM, previous)
        _is_listening = False


@contextmanager
def time_limit(spec: OpSpec, seconds: float) -> Iterator[None]:
    if not _is_limited(seconds):
        yield
        return
    with nullcontext() if _is_listening else listening(seconds):
        seconds = max(seconds, _LEAST_PATIENCE)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        except _Alarm:
            cause = f"the NumPy side took over {seconds:g} s on one case. Bound its `dims`, or raise --timeout."
            raise StuckError(spec.problem(("impl", "numpy"), cause)) from None
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
