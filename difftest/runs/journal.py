"""The journal: one JSON record a line, and the only state that a run has."""

import contextlib
import fcntl
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import TypeAdapter

from difftest.errors import UsageError
from difftest.records import FORMAT, Event, Record, Started

NAME = "journal.jsonl"
RESULTS_FORMAT = 1

_ACCURACY = b'{"event":"accuracy"'
_Event = TypeVar("_Event")


class Journal:
    def __init__(self, folder: Path, *, resuming: bool = False) -> None:
        self.file = (folder / NAME).open("a+b" if resuming else "xb", buffering=0)
        try:
            fcntl.flock(self.file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"another difftest is still writing to {folder}.") from None
        except OSError:  # Some network file systems have no locks.
            pass
        self.size = _length_of_whole_lines(folder / NAME)
        self.file.truncate(self.size)

    def append(self, record: Record) -> None:
        """Whole or not at all, so that a record that still fits on a full disk doesn't follow half a one."""
        line = rest = record.model_dump_json().encode() + b"\n"
        try:
            while rest:
                rest = rest[os.pwrite(self.file.fileno(), rest, self.size + len(line) - len(rest)) :]
        except BaseException:
            self.file.truncate(self.size)
            raise
        self.size += len(line)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()


def _length_of_whole_lines(path: Path) -> int:
    with path.open("rb") as file:
        return sum(len(line) for line in file if line.endswith(b"\n"))


def has_begun(folder: Path) -> bool:
    return (folder / NAME).is_file() and _length_of_whole_lines(folder / NAME) > 0


def _refuse_if_newer(path: Path, found: Any, most: int) -> None:
    if found > most:
        raise UsageError(f"{path} has format {found}. This difftest reads up to {most}: upgrade it.")


def is_of_accuracy(folder: Path) -> bool:
    """Whether `difftest accuracy` wrote it. Such a journal has records of its own."""
    with contextlib.suppress(OSError), (folder / NAME).open("rb") as file:
        return file.read(len(_ACCURACY)) == _ACCURACY
    return False


def command_that_resumes(folder: Path) -> str:
    with contextlib.suppress(UsageError):
        if isinstance(started := next(read(folder)), Started):
            return started.request.resumed_by
    return "accuracy" if is_of_accuracy(folder) else "sweep"


def read(folder: Path) -> Iterator[Event]:
    """That of a run or a sweep."""
    if is_of_accuracy(folder):
        raise UsageError(
            f"{folder} was made by `difftest accuracy`, and holds measurements, not findings. "
            "`difftest report` writes its files again, and `difftest accuracy --resume --out` goes on with it."
        )
    return records(folder, TypeAdapter(Event), Started, FORMAT)


def records(folder: Path, adapter: TypeAdapter[_Event], first: type[Record], newest: int) -> Iterator[_Event]:
    """A last line that was cut short, by a kill or a full disk, is left out."""
    path, number = folder / NAME, 0
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        _refuse_if_newer(results := folder / "results.json", json.loads(results.read_bytes())["format"], RESULTS_FORMAT)
    try:
        file = path.open("rb")
    except OSError as error:
        raise UsageError(f"{folder} is not a run's folder: can't read {NAME} ({error.strerror}).") from None
    with file:
        for number, line in enumerate((line for line in file if line.endswith(b"\n")), 1):
            try:
                if number == 1:
                    _refuse_if_newer(path, json.loads(line)["format"], newest)
                event = adapter.validate_json(line)
                if isinstance(event, first) is not (number == 1):
                    raise ValueError
            except (ValueError, KeyError, TypeError):
                raise UsageError(f"{path}:{number}: the journal is damaged.") from None
            yield event
    if not number:
        raise UsageError(f"{path}:1: the journal is empty or damaged.")
