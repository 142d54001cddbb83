"""Behaviours that model what can happen to a rounded value on its way from one op to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, Precision
from difftest.reference.behaviours import COMPARISONS, Dice
from difftest.reference.trace import Behaviour

# A quotient has its pole where an operand is zero. These functions have theirs elsewhere.
_NEAREST_POLE: dict[str, Callable[[Array], Array]] = {
    "tan": lambda x: (np.floor(x / np.pi) + 0.5) * np.pi,
    "gamma": lambda x: np.minimum(np.rint(x), 0),
    "psi": lambda x: np.minimum(np.rint(x), 0),
}
_MOST_OF_THE_WAY = 1 - 2**-20


def _is_float(value: Any) -> bool:
    return isinstance(value, np.ndarray) and dtypes.is_inexact(value.dtype)


def _rounding_reach(moved: Any, plain: Any) -> Any:
    """Returns twice the distance, or 0 between whole numbers, where it comes from a jump and not from rounding."""
    return np.where((moved == np.rint(moved)) & (plain == np.rint(plain)), 0, 2 * np.abs(moved - plain))


@dataclass(frozen=True)
class Recomputation(Behaviour):
    """Rounds an operand differently for each step that uses it.

    A compiler may compute a value again for each user, and fuse it into a multiply-add for some of them only.
    """

    precision: Precision
    dice: Dice

    keeps_width = True

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        return [
            self.dice.shake(value, -8 * number - place, lambda size: self.precision.eps * size)
            if _is_float(value)
            else value
            for place, value in enumerate(values)
        ]


@dataclass(frozen=True)
class Operands(Behaviour):
    """Records the operands of each step, and alters nothing."""

    by_step: dict[int, list[Any]] = field(default_factory=dict)

    keeps_width = True

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        self.by_step[number] = values
        return values


@dataclass(frozen=True)
class Coincidence(Behaviour):
    """Snaps an operand to zero, a pole or its comparand, if other behaviours have moved it by as much as that distance.

    Rounding lands on such points, where a sign, an equality or a quotient has a special value. Noise never does.
    """

    plain: Operands
    side: int = 0
    """With 1 or -1, every such operand lies just above or just below instead."""

    keeps_width = True

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        before = self.plain.by_step.get(number, [])
        if list(map(np.shape, filter(_is_float, before))) != list(map(np.shape, filter(_is_float, values))):
            return values
        moves = [_rounding_reach(new, old) if _is_float(new) else 0 for new, old in zip(values, before, strict=False)]
        if name in COMPARISONS and any(map(_is_float, values)):
            reach = moves[0] + moves[1]
            return [
                np.where(np.abs(values[0] - values[1]) < reach, values[1] + self.side * reach, values[0]),
                values[1],
            ]
        if name in _NEAREST_POLE and _is_float(values[0]) and not np.iscomplexobj(values[0]):
            offset = values[0] - _NEAREST_POLE[name](values[0])
            # It stops just short of the pole, where the result is huge and still has its sign.
            values = [np.where(np.abs(offset) < moves[0], values[0] - offset * _MOST_OF_THE_WAY, values[0])]
        pairs = zip(values, moves, strict=False)
        return [
            np.where(np.abs(operand) < move, self.side * move, operand) if _is_float(operand) else operand
            for operand, move in pairs
        ]
