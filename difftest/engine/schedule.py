"""The order in which units run."""

from collections import Counter, deque
from collections.abc import Collection, Iterable
from typing import TypeAlias

from difftest.engine.units import Unit
from difftest.records import Key, UnitDone

Finished: TypeAlias = Collection[tuple[Key, tuple[int, ...]]]
"""The key and place of each unit that a run had done before it was resumed."""


class Schedule:
    """A fixed list of units."""

    def __init__(self, units: Iterable[Unit], finished: Finished = ()) -> None:
        self.waiting = deque(unit for unit in units if (unit.key, unit.place) not in finished)
        self.left = Counter(unit.key for unit in self.waiting)
        self.dropped: set[str] = set()
        self.unreached = {unit.key for unit in self.waiting if unit.draws is not None}
        """The targets of which no random program has been handed out."""
        self.unreached -= {key for key, (_, is_drawn, _) in finished if is_drawn}

    def take(self) -> Unit | None:
        """Returns the next unit, or None if there is nothing to run until a unit is done."""
        unit = self.waiting.popleft() if self.waiting else None
        if unit and unit.draws is not None:
            self.unreached.discard(unit.key)
        return unit

    def note(self, done: UnitDone) -> None:
        self.left[done.key] -= 1

    def is_through(self, key: Key) -> bool:
        return not self.left[key] or key[0] in self.dropped

    def drop(self, op: str) -> None:
        self.dropped.add(op)
        self.waiting = deque(unit for unit in self.waiting if unit.key[0] != op)
        self.unreached = {key for key in self.unreached if key[0] != op}
