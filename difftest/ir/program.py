"""What gets compiled, and a case of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeAlias

import numpy as np

from difftest.dtypes import Array, DType, Shape
from difftest.errors import DifftestError, SpecError
from difftest.spec.model import Input, OpSpec

Axis: TypeAlias = tuple[str, int | None]
"""A term of a shape, and the position within it if it is variadic."""

BATCH = "vmap.size"
"""The dim that vmap adds. It is the last axis of every input, and is 1 in those that are not mapped."""


@dataclass(frozen=True)
class Operand:
    dtype: DType
    axes: tuple[Axis, ...]
    shape: Shape
    entry: Input = field(repr=False, compare=False)
    """What its values are drawn by."""


@dataclass(frozen=True)
class Program:
    """What gets compiled."""

    spec: OpSpec = field(repr=False, compare=False)
    dtype: DType
    mode: str
    dims: dict[str, int | Shape]
    attrs: dict[str, Any]
    operands: dict[str, Operand]
    output_dtypes: tuple[DType | None, ...]
    x64: bool
    settings: dict[str, Any] = field(default_factory=dict)
    """The choices that the mode made."""

    @property
    def statics(self) -> dict[str, Any]:
        """The names that have a value before any input is drawn."""
        return {"dtype": self.dtype, **self.dims, **self.attrs}

    @cached_property
    def size(self) -> int:
        return sum(math.prod(operand.shape) for operand in self.operands.values())

    @cached_property
    def work(self) -> int:
        """A rough measure of what a case costs: a product's is far more than the size of its inputs."""
        spanned = math.prod(int(np.prod(size)) for size in self.dims.values())
        return max(spanned // 4, *(math.prod(operand.shape) for operand in self.operands.values()))

    def output_dtype(self, index: int) -> DType | None:
        """The declared dtype of one output. A single one stands for them all."""
        declared = self.output_dtypes
        if self.settings.get("grad.direction") == "reverse":
            return self.operands[self.settings["grad.by"]].dtype
        return declared[0] if len(declared) == 1 else declared[index] if index < len(declared) else None


@dataclass(frozen=True)
class Case:
    program: Program
    inputs: dict[str, Array]
    drawn: dict[str, Array] | None = None
    """The values before `prepare`. None if they are not known, as in an example of such a spec."""
    example: int | None = None
    """The number of the spec's example that the case is, or was shrunk from."""
    is_verbatim: bool = False
    """The case is that example as it was written, and not one that was made from it."""
    draw: int | None = None
    """The number of the draw, if the case was drawn at random."""

    def __str__(self) -> str:
        facts = [f"{name}: {array.dtype}{list(array.shape)}" for name, array in self.inputs.items()]
        choices = self.program.attrs | self.program.settings
        return ", ".join([*facts, *(f"{name} = {value}" for name, value in choices.items())])


class Chooser(Protocol):
    """Makes each choice in a program. `slot` is the position within a tuple, or None for a single value."""

    def rank(self, name: str, low: int, high: int) -> int: ...
    def size(self, name: str, slot: int | None, low: int, high: int) -> int: ...
    def integer(self, name: str, slot: int | None, low: int, high: int) -> Any: ...
    def real(self, name: str, slot: int | None, low: float, high: float) -> Any: ...
    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any: ...

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        """Of an input's broadcasting axes, sets some to 1 and leaves out up to `droppable` leading ones."""


class DeadEndError(SpecError):
    """The choices so far leave no valid way on. Other choices may."""


class NotApplicableError(DifftestError):
    """The mode makes no sense for this program. The message says why."""
