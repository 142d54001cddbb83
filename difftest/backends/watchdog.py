"""Names the case during which the caller's own process hangs or dies.

A thread can do neither, since native code may hold the GIL and a crash ends every thread. So each case is written to
a file, which a small process watches. That process runs this module as a script, and needs only the standard library.
"""

import contextlib
import os
import select
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Iterator
from types import FrameType
from typing import NamedTuple, Self

_HEADER = struct.Struct("QQ")
"""The number of the case that is running and the length of its text. Between cases both are 0."""
_NUDGE = signal.SIGURG
"""Python's libraries leave this signal alone, and a process that has no handler for it ignores it."""
_TICK_SECONDS = 0.25
_GRACE_SECONDS = 5
_DEBUGGERS = ("bdb", "pydevd", "_pydevd_bundle")


class PytestSession(NamedTuple):
    """What pytest's plugin tells each watchdog."""

    stderr: int
    """The descriptor of the terminal, since what pytest has captured is lost with its process."""
    seconds: float | None


session: PytestSession | None = None


class _Interruption(BaseException):
    """A case outlasted its limit. It is no Exception, which the code that hangs might catch."""


class HangError(Exception):
    """A case hung, and was interrupted. The message names it."""


class Watchdog:
    """Interrupts a case that hangs. If that fails, it names the case, and in a test session ends the process."""

    def __init__(self, seconds: float, repeat: str) -> None:
        self.seconds = seconds
        test = os.environ.get("PYTEST_CURRENT_TEST")
        self._ending = f"\nRepeat: {repeat}" + (f"\nTest: {test.removesuffix(' (call)')}" if test else "")
        self._number, self._deadline, self._hang = 0, float("inf"), ""
        self._exits = contextlib.ExitStack()

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as exits:
            self._file = exits.enter_context(tempfile.TemporaryFile()).fileno()
            self._write(b"")
            if threading.current_thread() is threading.main_thread():
                exits.callback(signal.signal, _NUDGE, signal.signal(_NUDGE, self._interrupt) or signal.SIG_DFL)
            arguments = os.getpid(), self._file, self.seconds, int(session is not None)
            watcher = subprocess.Popen(
                [sys.executable, "-I", "-S", __file__, *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=session.stderr if session else None,
                pass_fds=[self._file],
                # It has to outlive a signal that is sent to the whole group.
                start_new_session=True,
            )
            exits.enter_context(watcher)
            exits.callback(watcher.kill)
            self._exits = exits.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    @contextlib.contextmanager
    def watching(self, case: str) -> Iterator[None]:
        """Raises HangError if the case hangs. So does each later use, since the device may still be busy."""
        if not self._hang:
            self._number, self._deadline = self._number + 1, time.monotonic() + self.seconds
            try:
                try:
                    self._write((case + self._ending).encode(errors="backslashreplace"))
                    yield
                finally:
                    self._rest()
                return
            except _Interruption:
                self._hang = f"{_late(self.seconds)}{case}{self._ending}"
        raise HangError(self._hang)

    def _write(self, text: bytes) -> None:
        os.pwrite(self._file, _HEADER.pack(self._number if text else 0, len(text)) + text, 0)

    def _rest(self) -> None:
        self._deadline = float("inf")
        self._write(b"")

    def _interrupt(self, _: int, frame: FrameType | None) -> None:
        if time.monotonic() >= self._deadline:
            self._rest()
            modules = (str(each.f_globals.get("__name__")) for each, _ in traceback.walk_stack(frame))
            if not any(module.partition(".")[0] in _DEBUGGERS for module in modules):
                raise _Interruption


def _late(seconds: float) -> str:
    return f"no answer within {seconds:g} s (a longer timeout may help) from "


def _running(file: int) -> tuple[int, str]:
    number, length = _HEADER.unpack(os.pread(file, _HEADER.size, 0))
    return number, os.pread(file, length, _HEADER.size).decode(errors="replace")


def _watch(pid: int, file: int, seconds: float, *, may_abort: bool) -> None:
    """Watches the process `pid` until it ends. Time is counted in ticks, so that sleep doesn't look like a hang."""
    seen, waited, has_nudged, has_spoken = 0, 0.0, False, False
    # Nothing is ever written to the pipe, so it is readable when the other process has gone.
    while not select.select([sys.stdin], [], [], _TICK_SECONDS)[0] and os.getppid() == pid:
        number, case = _running(file)
        if number != seen or not number:
            seen, waited, has_nudged, has_spoken = number, 0.0, False, False
        elif (waited := waited + _TICK_SECONDS) >= seconds and not has_nudged:
            os.kill(pid, _NUDGE)
            has_nudged = True
        elif waited >= seconds + _GRACE_SECONDS and not has_spoken:
            print(f"\ndifftest: {_late(seconds)}{case}", file=sys.stderr, flush=True)
            has_spoken = True
            if may_abort:
                os.kill(pid, signal.SIGABRT)
                return
    if case := _running(file)[1]:
        print(f"\ndifftest: the process died in {case}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    _watch(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]), may_abort=sys.argv[4] == "1")
