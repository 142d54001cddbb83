"""The values that a task tries come in blocks, which are small enough to stay in the processor's cache."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeAlias

import numpy as np

from difftest.commands.accuracy import binades
from difftest.dtypes import FLOAT32, FLOAT64, Array, DType

BLOCK = 2**16
RAMP = np.arange(BLOCK, dtype=np.uint32)
_WIDE_RAMP = RAMP.astype(np.uint64) << np.uint64(52 - 23)

Inputs: TypeAlias = dict[str, Array]


@dataclass(frozen=True)
class Block:
    """Some values for each input of a program."""

    inputs: Inputs
    """The inputs, as vectors of one length within the spec's domain."""
    outside: int = 0
    """How many values were left out for being outside the domain."""


@dataclass(frozen=True)
class Ramps:
    """Whole blocks of consecutive bit patterns of one 32-bit input. The backend can make them for itself."""

    name: str
    dtype: DType
    starts: Array

    def inputs(self, start: int, length: int = BLOCK) -> Inputs:
        return {self.name: (RAMP[:length] + np.uint32(start)).view(self.dtype)}

    def binade(self, start: int) -> tuple[int | None, bool]:
        """Returns the key of a block's binade, or None if it spans several, and whether its values are subnormal."""
        is_subnormal = self.dtype == FLOAT32 and start & 2**31 - 1 < 2**23
        return _keys(self.dtype)[start // BLOCK], is_subnormal

    def wide_inputs(self, start: int) -> Inputs:
        """Returns a block with floats as float64. Normal numbers take one pass, since their bits only move."""
        if self.dtype != FLOAT32:
            return self.inputs(start)
        if not 0 < start >> 23 & 0xFF < 0xFF:
            return {self.name: self.inputs(start)[self.name].astype(FLOAT64)}
        first = np.float64(np.uint32(start).view(FLOAT32)).view(np.uint64)
        return {self.name: (_WIDE_RAMP + first).view(FLOAT64)}


@cache
def _keys(dtype: DType) -> list[int | None]:
    starts = np.arange(0, 2**32, BLOCK).astype(np.uint32)
    firsts, lasts = (binades.keys_of((starts + offset).view(dtype)).tolist() for offset in RAMP[[0, -1]])
    return [first if first == last else None for first, last in zip(firsts, lasts, strict=True)]


class Space(Protocol):
    """The values to try for one program."""

    @property
    def tasks(self) -> int: ...

    def blocks(self, task: int) -> Iterator[Block | Ramps]: ...


def length_of(inputs: Inputs) -> int:
    return len(next(iter(inputs.values())))


def taken(inputs: Inputs, where: Array | slice) -> Inputs:
    return {name: values[where] for name, values in inputs.items()}
