"""Draws the cases of a graph: moderate values, on which every op in it is defined."""

import contextlib
import math
from dataclasses import dataclass, replace
from functools import partial

from numpy.random import Generator

from difftest import dtypes
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.ir.program import Case, Operand, Program
from difftest.reference.graph import GraphReference
from difftest.sources import floats, integers
from difftest.sources.cases import assemble
from difftest.sources.domain import Domain
from difftest.sources.graphs.grower import sample
from difftest.sources.stream import Stream

_FLOATS = (floats.small_integers, floats.ordinary, floats.halves, floats.ramp, floats.ties, floats.near_one)
_INTEGERS = (integers.uniform, integers.limits, integers.small)
_ATTEMPTS = 4


def _values(rng: Generator, turn: int, name: str, operand: Operand, domain: Domain) -> Array:
    size = math.prod(operand.shape)
    if turn % 2 or dtypes.is_complex(operand.dtype) or rng.random() < 0.25:
        return sample(rng, operand.shape, domain)
    kind, classes = (floats, _FLOATS) if dtypes.is_float(operand.dtype) else (integers, _INTEGERS)
    values: Array = kind.draw(rng, size, domain, kind.CLASSES.index(classes[turn // 2 % len(classes)]))
    return values.reshape(operand.shape)


def drawn(first: Case, rng: Generator, turn: int) -> Case:
    """Draws other inputs for a graph. If it is defined on none of a few draws, this returns `first`."""
    reference = GraphReference(first.program)
    for attempt in range(_ATTEMPTS):
        case = assemble(first.program, partial(_values, rng, 1 if attempt else turn))
        with contextlib.suppress(SpecError):
            if reference.is_defined(case.inputs):
                return case
    return first


@dataclass(frozen=True, kw_only=True)
class GraphStream(Stream):
    """The cases of one graph. The stream's `spec` stands for all the graphs of the run."""

    first: Case
    """The graph, with inputs on which it is known to be defined."""

    def program(self, index: int, *, instead: bool = False) -> Program:
        return self.first.program

    def case(self, program: Program, index: int, draw: int, domains: dict[str, Domain] | None = None) -> Case:
        case = drawn(self.first, self.rng("values", index, draw), draw + 2 * index) if draw else self.first
        return replace(case, draw=draw)
