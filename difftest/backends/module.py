"""Defines the module that a backend compiles, and the frontend that traces and lowers a program to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from difftest.dtypes import Array, Shape
from difftest.program.mesh import Box
from difftest.program.source import Source
from difftest.records import Record


class TraceSummary(Record):
    """What JAX makes of a program before it lowers it."""

    primitives: frozenset[str]
    """The names of the primitives in the program, with those that its mode adds."""
    digest: str
    """A hash that is the same for two programs that trace alike."""
    may_narrow_products: bool
    """Whether a product or a convolution has float32 operands and does not ask for the highest precision."""
    has_several_products: bool


class StableHlo(Record):
    """A program that has been lowered."""

    text: str
    arguments: tuple[int, ...]
    """The positions of the case's inputs that `main` takes. The others have become constants."""
    inputs: tuple[tuple[str, Shape], ...]
    outputs: tuple[tuple[str, Shape], ...]
    """The dtype and the shape of each result."""


class Partitioning(Record):
    """How a program on a mesh was run."""

    partitioner: str
    boxes: tuple[dict[int, Box], ...]
    """For each output, the part that each device holds, by the device's place in `jax.devices()`."""


class Frontend(Protocol):
    """A JAX that traces and lowers source for the types of some inputs. Each method raises KernelError."""

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary: ...

    def lower(self, source: Source, inputs: Sequence[Array]) -> StableHlo: ...

    def partitioning(self, source: Source, inputs: Sequence[Array]) -> Partitioning: ...


@dataclass(frozen=True)
class Module:
    """What a backend is given to compile. It takes the JAX source or the StableHLO, which is made on demand."""

    source: Source
    inputs: Sequence[Array]
    """The inputs of one case, which have the types of all."""
    frontend: Frontend

    @cached_property
    def stablehlo(self) -> StableHlo:
        if (written := self.source.written) is None:
            return self.frontend.lower(self.source, self.inputs)
        sides = self.inputs[: written.arguments], written.results
        inputs, outputs = (tuple((each.dtype.name, each.shape) for each in side) for side in sides)
        return StableHlo(text=written.text, arguments=tuple(range(written.arguments)), inputs=inputs, outputs=outputs)
