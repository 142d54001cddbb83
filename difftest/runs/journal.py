"""The journal: one JSON record a line, and the only state that a run has."""

import contextlib
import fcntl
import itertools
import json
import operator
import os
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field, TypeAdapter

from difftest.errors import UsageError
from difftest.records import Done, Ended, Event, Finding, Investigated, Lost, Record, Resumed, UnitDone, cause_in
from difftest.redaction import redactor
from difftest.runs.started import FORMAT, Started

NAME = "journal.jsonl"
RESULTS_FORMAT = 1

_Started = TypeVar("_Started", bound=Started)

_COMMON_EVENTS: tuple[type[Event], ...] = (UnitDone, Lost, Finding, Investigated, Resumed, Ended)
_QUOTING_A_BACKEND = ("message", "unsupported", "skipped", "cause", "causes", "regressions", "version", "device")
"""The fields of the records that may hold a backend's words."""


class Journal:
    """A journal that is open for writing. It is locked against other processes."""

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
        """Writes a record whole or not at all, so that on a full disk no record follows half of another."""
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


def _redactor_for(started: Started) -> Callable[[str], str] | None:
    """Returns a function that hides the private values which an earlier release recorded, or None if it has none."""
    secrets = list(started.options.backend.secrets())
    return redactor([*secrets, *((name, cause_in(value)) for name, value in secrets)]) if secrets else None


def _redacted(data: Any, redact: Callable[[str], str], *, is_quoting: bool = False) -> Any:
    if isinstance(data, dict):
        return {key: _redacted(data[key], redact, is_quoting=is_quoting or key in _QUOTING_A_BACKEND) for key in data}
    if isinstance(data, list):
        return [_redacted(item, redact, is_quoting=is_quoting) for item in data]
    return redact(data) if is_quoting and isinstance(data, str) else data


def _lines(folder: Path) -> Iterator[bytes]:
    """Yields the whole lines. A last one that was cut short, by a kill or a full disk, is left out."""
    try:
        file = (folder / NAME).open("rb")
    except OSError as error:
        raise UsageError(f"{folder} is not a run's folder: can't read {NAME} ({error.strerror}).") from None
    with file:
        yield from (line for line in file if line.endswith(b"\n"))


@contextlib.contextmanager
def reading_line(folder: Path, number: int) -> Iterator[None]:
    """Turns the errors that a malformed line causes into UsageError."""
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UsageError(f"{folder / NAME}:{number}: the journal is damaged.") from None


def first_line(folder: Path) -> dict[str, Any]:
    """Returns the first event as plain data. Raises UsageError if this release can't read the folder."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        _refuse_if_newer(results := folder / "results.json", json.loads(results.read_bytes())["format"], RESULTS_FORMAT)
    if (line := next(_lines(folder), None)) is None:
        raise UsageError(f"{folder / NAME}:1: the journal is empty or damaged.")
    with reading_line(folder, 1):
        first: dict[str, Any] = json.loads(line)
        _refuse_if_newer(folder / NAME, first["format"], FORMAT)
    return first


def started_in(folder: Path, kind: type[_Started]) -> _Started:
    first = first_line(folder)
    with reading_line(folder, 1):
        return kind.model_validate(first)


def read(folder: Path, first: type[Started] = Started, others: Iterable[type[Event]] = ()) -> Iterator[Event]:
    """Yields the events of a run. `first` and `others` are the kinds of event that its command adds or extends."""
    yield (started := started_in(folder, first))
    keys, redact = {target.key for target in started.targets}, _redactor_for(started)
    kinds = {kind.model_fields["event"].default: kind for kind in (*_COMMON_EVENTS, *others)}
    union: Any = Annotated[reduce(operator.or_, kinds.values()), Field(discriminator="event")]
    adapter = TypeAdapter[Event](union)
    for number, line in enumerate(itertools.islice(_lines(folder), 1, None), 2):
        with reading_line(folder, number):
            event = adapter.validate_json(json.dumps(_redacted(json.loads(line), redact)) if redact else line)
            if isinstance(event, Done) and event.key not in keys and started.lists_its_targets:
                raise ValueError
        yield event
