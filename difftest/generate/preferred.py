"""Makes a program's choices from given values, as for an example or a replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from difftest import dtypes
from difftest.program.program import Axis


@dataclass(frozen=True)
class Preferred:
    """A chooser that takes the given value of each choice, or the simplest if none is given."""

    values: Mapping[str, Any]
    """The preferred dims, attrs and settings, by name."""
    layouts: Mapping[str, Mapping[Axis, int]] = field(default_factory=dict)
    """For an input, the axes that it has and their sizes, which show where it broadcasts."""
    fixed: frozenset[str] = frozenset()
    """The attrs to take as given, even outside the spec's range."""

    def _given(self, name: str, slot: int | None, default: Any) -> Any:
        value = self.values.get(name, default)
        if slot is not None and isinstance(value, tuple):
            return value[slot] if slot < len(value) else default
        return value

    def _clamped(self, name: str, slot: int | None, low: Any, high: Any, default: Any) -> Any:
        value = self._given(name, slot, default)
        return value if name in self.fixed else min(max(value, low), high)

    def rank(self, name: str, low: int, high: int) -> int:
        return min(max(len(self.values.get(name, ())), low), high)

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        return int(self._clamped(name, slot, low, high, 1))

    def integer(self, name: str, slot: int | None, low: int, high: int) -> Any:
        return self._clamped(name, slot, low, high, 0)

    def real(self, name: str, slot: int | None, low: float, high: float) -> Any:
        return float(self._clamped(name, slot, low, high, 0.0))

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        value = self._given(name, slot, options[0])
        if hasattr(options[0], "itemsize") and isinstance(value, str):
            return dtypes.named(value)
        return value

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        layout = self.layouts.get(name, sizes)
        axes = list(sizes)
        dropped = next((index for index, axis in enumerate(axes[:droppable]) if axis in layout), droppable)
        return {axis: 1 if layout.get(axis, 1) == 1 else sizes[axis] for axis in axes[dropped:]}
