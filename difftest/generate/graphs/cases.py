"""Draws the cases of a graph, from the value classes on which every op in it is defined."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from difftest import dtypes, numbers
from difftest.dtypes import Array, Shape
from difftest.errors import SpecError
from difftest.generate import values
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain
from difftest.generate.graphs.in_modes import without_mode
from difftest.generate.stream import Stream
from difftest.program.program import Case, Operand, Program
from difftest.records import Limits
from difftest.reference.evaluator import Evaluator

_SMALLEST, _LARGEST = 1e-9, 1e6
"""The range of an operand's finite values, apart from zero. Past it, reordered arithmetic could leave the dtype's."""


def sample(rng: Generator, shape: Shape, domain: Domain) -> Array:
    """Draws values uniformly over the domain."""
    if not dtypes.is_inexact(domain.dtype):
        return domain.clip(rng.integers(domain.low, domain.high, shape, domain.dtype, endpoint=True))
    parts = [np.asarray(rng.uniform(domain.low, domain.high, shape)) for _ in range(1 + (domain.dtype.kind == "c"))]
    return domain.clip(numbers.join(*parts) if len(parts) == 2 else parts[0])


def _in_range(part: Array) -> Array:
    wide = part.astype(float)
    kept = np.where(np.abs(wide) < _SMALLEST, 0, np.clip(wide, -_LARGEST, _LARGEST))
    return numbers.cast(np.where(np.isfinite(wide), kept, wide), part.dtype)


def _near(like: Array, domain: Domain, *, is_wider: bool) -> Domain:
    """Returns the part of a domain that lies about some values, or also as far as 4 on the sides that they reach."""
    domain = replace(domain, each_between=None)
    if not dtypes.is_inexact(domain.dtype):
        return domain
    parts = np.nan_to_num(np.array(numbers.parts(like), float), posinf=0, neginf=0)
    low, high = float(parts.min()), float(parts.max())
    low, high = (min(low, 0.25 if low > 0 else -4), max(high, 4)) if is_wider else (low, high)
    low, high = (min(max(end, domain.low), domain.high) for end in (low, high))
    return replace(domain, low=low, high=high, nan=False)


def _sources(first: Case, rng: Generator, turn: int) -> Iterator[Callable[[str, Operand, Domain], Array]]:
    """Yields ways to draw the inputs, from the boldest to the one that is likeliest to be within every domain."""
    earlier: list[Array] = []
    chosen = list(first.inputs)[rng.integers(len(first.inputs))]

    def of_a_class(name: str, operand: Operand, domain: Domain) -> Array:
        drawn = values.draw(rng, operand.shape, domain, turn, earlier)
        earlier.append(numbers.by_part(_in_range, drawn) if dtypes.is_inexact(operand.dtype) else drawn)
        return earlier[-1]

    def one_of_a_class(name: str, operand: Operand, domain: Domain) -> Array:
        earlier.clear()
        return of_a_class(name, operand, domain) if name == chosen else first.inputs[name]

    def uniform(*, is_wider: bool) -> Callable[[str, Operand, Domain], Array]:
        return lambda name, operand, domain: sample(
            rng, operand.shape, _near(first.inputs[name], domain, is_wider=is_wider)
        )

    yield from (of_a_class, one_of_a_class) if turn % 4 != 1 else ()
    yield from (uniform(is_wider=True), uniform(is_wider=False))


def drawn(first: Case, rng: Generator, turn: int) -> Case:
    """Draws other inputs for a graph. If it is defined on none of a few draws, this returns `first`."""
    reference = Evaluator(first.program)
    for source in _sources(first, rng, turn):
        with contextlib.suppress(SpecError), np.errstate(all="ignore"):
            case = assemble(first.program, source)
            if all(reference.is_defined(member.inputs) for member in without_mode(case)):
                return case
    return first


@dataclass(frozen=True, kw_only=True)
class GraphStream(Stream):
    """The cases of one graph, which exists already."""

    first: Case
    """The graph, with inputs on which it is known to be defined."""

    @classmethod
    def of(cls, first: Case, seed: int = 0, limits: Limits | None = None) -> "GraphStream":
        program = first.program
        return cls(program.spec, program.dtype.name, program.mode, seed, limits or Limits(), first=first)

    @property
    def op(self) -> str:
        return self.first.program.name

    def program(self, index: int, *, instead: bool = False) -> Program:
        return self.first.program

    def case(self, program: Program, index: int, draw: int, domains: dict[str, Domain] | None = None) -> Case:
        case = drawn(self.first, self.rng("values", index, draw), self.turn_of(index, draw)) if draw else self.first
        return replace(case, draw=draw)
