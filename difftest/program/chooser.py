"""The choices that make a program of a spec: its ranks, sizes and attrs, and what its mode adds."""

from collections.abc import Sequence
from typing import Any, Protocol

from difftest.errors import DifftestError, SpecError
from difftest.program.program import Axis


class Chooser(Protocol):
    """Makes each choice in a program. `slot` is the position within a tuple, or None for a single value."""

    def rank(self, name: str, low: int, high: int) -> int: ...
    def size(self, name: str, slot: int | None, low: int, high: int) -> int: ...
    def integer(self, name: str, slot: int | None, low: int, high: int) -> Any: ...
    def real(self, name: str, slot: int | None, low: float, high: float) -> Any: ...
    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any: ...

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        """Returns an input's broadcasting axes, with some set to 1 and up to `droppable` leading ones left out."""


class DeadEndError(SpecError):
    """The choices so far lead to no valid program. Other choices may."""


class NotApplicableError(DifftestError):
    """The mode makes no sense for this program. The message says why."""
