"""The values that a task tries come in blocks, which are small enough to stay in the processor's cache."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np

from difftest.dtypes import Array, DType

BLOCK = 2**16
RAMP = np.arange(BLOCK, dtype=np.uint32)

Inputs: TypeAlias = dict[str, Array]


@dataclass(frozen=True)
class Block:
    inputs: Inputs
    """Vectors of one length, within the spec's domain."""
    outside: int = 0
    """How many values were left out for being outside it."""


@dataclass(frozen=True)
class Ramps:
    """Whole blocks of consecutive bit patterns of one 32-bit input. The backend can make them for itself."""

    name: str
    dtype: DType
    starts: Array

    def inputs(self, start: np.uint32) -> Inputs:
        return {self.name: (RAMP + start).view(self.dtype)}


class Space(Protocol):
    """The values to try for one program."""

    @property
    def tasks(self) -> int: ...

    def blocks(self, task: int) -> Iterator[Block | Ramps]: ...


def length_of(inputs: Inputs) -> int:
    return len(next(iter(inputs.values())))


def taken(inputs: Inputs, where: Array | slice) -> Inputs:
    return {name: values[where] for name, values in inputs.items()}
