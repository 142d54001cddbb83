"""The journal: one JSON record a line, and the only state that a run has."""

import json
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from difftest.errors import UsageError
from difftest.records import FORMAT, Event, Record, Started

NAME = "journal.jsonl"


class Journal:
    def __init__(self, folder: Path) -> None:
        self.file = (folder / NAME).open("xb", buffering=0)

    def append(self, record: Record) -> None:
        line = record.model_dump_json().encode() + b"\n"
        while line:
            line = line[self.file.write(line) :]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()


def read(folder: Path) -> list[Event]:
    """A last line that was cut short, by a kill or a full disk, is left out."""
    path = folder / NAME
    try:
        lines = path.read_bytes().split(b"\n")[:-1]
    except OSError as error:
        raise UsageError(f"{folder} is not a run's folder: can't read {NAME} ({error.strerror}).") from None
    adapter: TypeAdapter[Event] = TypeAdapter(Event)
    events = []
    for number, line in enumerate(lines, 1):
        try:
            if number == 1 and (found := json.loads(line)["format"]) > FORMAT:
                raise UsageError(f"{path} has format {found}. This difftest reads up to {FORMAT}: upgrade it.")
            events.append(adapter.validate_json(line))
        except (ValueError, KeyError, TypeError):
            raise UsageError(f"{path}:{number}: the journal is damaged.") from None
    if not events or not isinstance(events[0], Started):
        raise UsageError(f"{path}:1: the journal is empty or damaged.")
    return events
