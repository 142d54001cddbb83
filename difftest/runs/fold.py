"""What the results of every kind of run have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, Self

from difftest.errors import Exit
from difftest.records import BackendInfo, Done, Ended, Event, Resumed
from difftest.runs import journal
from difftest.runs.started import Started


class Fold(ABC):
    """The sum of a journal's events, which is the same whatever the order in which tasks finished."""

    started_type: ClassVar[type[Started]] = Started
    event_types: ClassVar[tuple[type[Event], ...]] = ()
    """The kinds of event that the command adds to the journal, or extends."""

    @classmethod
    def events_in(cls, folder: Path) -> Iterator[Event]:
        return journal.read(folder, cls.started_type, cls.event_types)

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(cls.events_in(folder))

    def __init__(self, events: Iterable[Event]) -> None:
        events = iter(events)
        started = next(events)
        assert isinstance(started, Started)
        self.started = started
        self.budget = started.options.budget
        self.ended: Ended | None = None
        self.clock = 0.0
        self.backend: BackendInfo | None = None
        self.begin()
        for event in events:
            self.add(event)

    @abstractmethod
    def begin(self) -> None:
        """Sets up the sums, before any event is added."""

    def add(self, event: Event) -> None:
        match event:
            case Done():
                self.backend, self.clock = event.backend or self.backend, max(self.clock, event.clock)
            case Resumed():
                self.ended, self.budget = None, event.budget
            case Ended():
                self.ended, self.clock = event, event.seconds

    @property
    def outcome(self) -> str:
        return self.ended.outcome if self.ended else "interrupted"

    @property
    def lost_workers(self) -> int:
        return self.ended.lost_workers if self.ended else 0

    def budget_on_resuming(self, given: float | None) -> float | None:
        """Returns the budget of the whole run, if it is resumed with `given` as its --budget."""
        return given or self.budget

    @property
    @abstractmethod
    def is_finished(self) -> bool:
        """Whether resuming the run would find nothing to do."""

    @property
    @abstractmethod
    def exit_code(self) -> Exit: ...

    def to_json(self) -> dict[str, Any]:
        return {
            "format": journal.RESULTS_FORMAT,
            "seed": self.started.options.seed,
            "version": self.started.version,
            "command": self.started.command,
            "time": self.started.time,
            "seconds": self.ended.seconds if self.ended else None,
            "shard": self.started.options.shard,
            "outcome": self.outcome,
            "lost_workers": self.lost_workers,
            "exit_code": int(self.exit_code),
            "backend": self.backend.model_dump() if self.backend else None,
            "skipped": self.started.skipped,
        }
