"""The journal: one JSON record a line, and the only state that a run has."""

import contextlib
import fcntl
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter

from difftest.errors import UsageError
from difftest.records import FORMAT, Event, Key, Record, Started, UnitDone, cause_in
from difftest.records.accuracy import TaskDone
from difftest.redaction import redactor

NAME = "journal.jsonl"
RESULTS_FORMAT = 1

_QUOTING_A_BACKEND = ("message", "unsupported", "skipped", "cause", "causes", "regressions", "version", "device")
"""The fields of the records that may hold a backend's words."""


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


def _migrated(first: dict[str, Any]) -> dict[str, Any]:
    """Up to format 3, `difftest accuracy` began its journal with a record of its own."""
    if first["event"] != "accuracy":
        return first
    request, measured = first["request"], first["targets"]
    number, shards = request.get("shard") or (1, 1)
    return first | {
        "event": "started",
        "request": request | {"is_accuracy": True, "limits": {"skip_dtypes": request.get("skip_dtypes", ())}},
        "targets": [target | {"mode": "jit"} for target in measured],
        "measured": measured,
        "specs": {},
        "units": len(range(number - 1, sum(target["tasks"] for target in measured), shards)),
    }


def _redactor_for(started: Started) -> Callable[[str], str] | None:
    """An earlier release's journal has its profile's private values, and its messages may quote them."""
    secrets = list(started.options.secrets())
    return redactor([*secrets, *((name, cause_in(value)) for name, value in secrets)]) if secrets else None


def _redacted(data: Any, redact: Callable[[str], str], *, is_quoting: bool = False) -> Any:
    if isinstance(data, dict):
        return {key: _redacted(data[key], redact, is_quoting=is_quoting or key in _QUOTING_A_BACKEND) for key in data}
    if isinstance(data, list):
        return [_redacted(item, redact, is_quoting=is_quoting) for item in data]
    return redact(data) if is_quoting and isinstance(data, str) else data


def started_in(folder: Path) -> Started:
    started = next(read(folder))
    assert isinstance(started, Started)
    return started


def read(folder: Path) -> Iterator[Event]:
    """Yields the events of a run. A last line that was cut short, by a kill or a full disk, is left out."""
    adapter, keys = TypeAdapter[Event](Event), set[Key]()
    path, number, redact = folder / NAME, 0, None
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
                    _refuse_if_newer(path, (first := json.loads(line))["format"], FORMAT)
                    line = json.dumps(_migrated(first)).encode()
                event = adapter.validate_json(json.dumps(_redacted(json.loads(line), redact)) if redact else line)
                if isinstance(event, Started):
                    keys, redact = {target.key for target in event.targets}, _redactor_for(event)
                is_stray = isinstance(event, UnitDone | TaskDone) and event.key not in keys
                if is_stray or isinstance(event, Started) is not (number == 1):
                    raise ValueError
            except (ValueError, KeyError, TypeError):
                raise UsageError(f"{path}:{number}: the journal is damaged.") from None
            yield event
    if not number:
        raise UsageError(f"{path}:1: the journal is empty or damaged.")
