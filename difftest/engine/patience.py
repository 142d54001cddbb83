"""A time limit on a spec's own code."""

import math
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from difftest.errors import SpecError
from difftest.spec.model import OpSpec

_LEAST_PATIENCE = 10


class StuckError(SpecError):
    """The spec's own code did not finish."""


class _Alarm(BaseException):
    """Not an Exception, which the code around a reference would take for the reference's own."""


@contextmanager
def time_limit(spec: OpSpec, seconds: float) -> Iterator[None]:
    """Without a limit, the signal handler and the timer are left to whoever has them."""
    if seconds == math.inf or threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: Any) -> None:
        raise _Alarm

    seconds = max(seconds, _LEAST_PATIENCE)
    previous = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    except _Alarm:
        cause = f"the NumPy side took over {seconds:g} s on one case. Bound its `dims`, or raise --timeout."
        raise StuckError(spec.problem(("impl", "numpy"), cause)) from None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
