"""Time limits on a spec's code.

A limit is an alarm, which interrupts Python code in the main thread. Native code can't be interrupted, so a worker
also publishes its deadline, and the process that started the worker kills it if the alarm goes unanswered.
"""

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.spec.schema import OpSpec

LEAST_SECONDS = 10.0

_default_seconds = ContextVar("default_seconds", default=60.0)
_deadline = math.inf
"""The earliest deadline of the limits that are in force, by time.monotonic."""
_published: Array | None = None
_is_handler_set = False


class StuckError(SpecError):
    """A spec's code did not finish in time."""


class _Alarm(BaseException):
    """Raised when time is up. It is no Exception, which the code around a reference would blame on the reference."""


def stuck(spec: OpSpec, seconds: float) -> StuckError:
    cause = f"the NumPy side took over {seconds:g} s on one case. Bound its `dims`, or raise --timeout."
    return StuckError(spec.problem(("impl", "numpy"), cause))


def publish_to(shared: Array) -> None:
    """Makes `shared` hold the deadline that is in force and the length of its limit, from now on."""
    global _published
    _published = shared


def default_seconds() -> float:
    return _default_seconds.get()


def is_in_force() -> bool:
    return _deadline < math.inf


@contextmanager
def default_limit(seconds: float) -> Iterator[None]:
    """Sets the default length of time limits, and installs the signal handler once for all of them."""
    token = _default_seconds.set(seconds)
    try:
        if _can_limit(seconds):
            with _alarm_handler():
                yield
        else:
            yield
    finally:
        _default_seconds.reset(token)


@contextmanager
def time_limit(spec: OpSpec, seconds: float | None = None) -> Iterator[None]:
    """Raises StuckError when the time is up. An enclosing limit keeps running, and raises if it ends first."""
    global _deadline
    seconds = max(_default_seconds.get() if seconds is None else seconds, LEAST_SECONDS)
    start, outer_deadline = time.monotonic(), _deadline
    if not _can_limit(seconds) or outer_deadline <= start + seconds:
        yield
        return
    with _alarm_handler():
        outer_published = None if _published is None else _published.copy()
        # The timer that was running may also be the caller's, such as that of pytest-timeout.
        outer_left, _ = signal.setitimer(signal.ITIMER_REAL, seconds)
        _deadline = start + seconds
        if _published is not None:
            _published[:] = _deadline, seconds
        try:
            yield
        except _Alarm:
            raise stuck(spec, seconds) from None
        finally:
            signal.setitimer(signal.ITIMER_REAL, outer_left and max(start + outer_left - time.monotonic(), 1e-3))
            _deadline = outer_deadline
            if _published is not None:
                _published[:] = outer_published


def _can_limit(seconds: float) -> bool:
    return seconds != math.inf and threading.current_thread() is threading.main_thread()


@contextmanager
def _alarm_handler() -> Iterator[None]:
    global _is_handler_set
    if _is_handler_set:
        yield
        return
    previous, _is_handler_set = signal.signal(signal.SIGALRM, _raise_alarm), True
    try:
        yield
    finally:
        signal.signal(signal.SIGALRM, previous)
        _is_handler_set = False


def _raise_alarm(*_: Any) -> None:
    raise _Alarm
