"""Writes a line now and then to a log that is no terminal, so that a long command is not taken for one that hangs."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from difftest.errors import printable

PREFIX = "Still running"
_SECONDS_TO_THE_FIRST, _SECONDS_BETWEEN = 10, 30

_status = ""
_has_ended = threading.Event()


def is_fancy(stream: TextIO) -> bool:
    """Whether a stream is a terminal that can show colours and a progress bar."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def set_status(text: str) -> None:
    """Sets what the next lines say about the work."""
    global _status
    _status = text


def stop() -> None:
    _has_ended.set()


@contextmanager
def beating() -> Iterator[None]:
    global _has_ended
    stream, start = sys.stderr, time.monotonic()
    _has_ended = has_ended = threading.Event()

    def beat() -> None:
        pause = _SECONDS_TO_THE_FIRST
        while not has_ended.wait(pause):
            line = f"{PREFIX} after {time.monotonic() - start:,.0f} s{f': {_status}' if _status else ''}."
            stream.write(f"{printable(line)}\n")
            stream.flush()
            pause = _SECONDS_BETWEEN

    if not is_fancy(stream):
        threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        has_ended.set()
        set_status("")
