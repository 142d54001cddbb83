"""The first of a program's three steps: lowering it. A backend takes the other two, compiling and running."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from difftest.dtypes import Array
from difftest.frontend.source import Source
from difftest.records import Record


class TraceSummary(Record):
    """What JAX makes of a program before it lowers it."""

    primitives: frozenset[str]
    """The names of the primitives in the program, with those that its mode adds."""
    digest: str
    """A hash that is the same for two programs that trace alike."""
    may_narrow_products: bool
    """The program has a product or a convolution, and none of them asks for the highest precision."""


class Frontend(Protocol):
    """A JAX that traces and lowers source for the types of some inputs. Both methods raise KernelError."""

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary: ...

    def lower(self, source: Source, inputs: Sequence[Array]) -> str:
        """Returns the program as StableHLO text."""


@dataclass(frozen=True)
class Module:
    """What a backend is given to compile. It takes the JAX source or the StableHLO, which is made on demand."""

    source: Source
    inputs: Sequence[Array]
    """The inputs of one case, which have the types of all."""
    frontend: Frontend

    @cached_property
    def stablehlo(self) -> str:
        return self.frontend.lower(self.source, self.inputs)
