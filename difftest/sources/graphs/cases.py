"""Draws the cases of a graph: moderate values, on which every op in it is defined."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from numpy.random import Generator

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.ir.program import Case, Operand, Program
from difftest.sources import floats, integers
from difftest.sources.builder import build
from difftest.sources.cases import assemble
from difftest.sources.domain import Domain
from difftest.sources.graphs import spec_writer
from difftest.sources.graphs.graph import Graph
from difftest.sources.graphs.grower import sample
from difftest.sources.preferred import Preferred
from difftest.sources.stream import Stream
from difftest.spec import scope
from difftest.spec.loader import unfiled_spec
from difftest.spec.model import FUZZ

_FLOATS = (floats.small_integers, floats.ordinary, floats.halves, floats.ramp, floats.ties, floats.near_one)
_INTEGERS = (integers.uniform, integers.limits, integers.small)
_ATTEMPTS = 4


def _values(rng: Generator, operand: Operand, domain: Domain, turn: int) -> Array:
    size = math.prod(operand.shape)
    if turn % 2 or dtypes.is_complex(operand.dtype) or rng.random() < 0.25:
        return sample(rng, operand.shape, domain)
    if dtypes.is_float(operand.dtype):
        return floats.draw(rng, size, domain, floats.CLASSES.index(_FLOATS[turn // 2 % len(_FLOATS)])).reshape(
            operand.shape
        )
    return integers.draw(rng, size, domain, integers.CLASSES.index(_INTEGERS[turn // 2 % len(_INTEGERS)])).reshape(
        operand.shape
    )


def is_defined(case: Case) -> bool:
    spec = case.program.spec
    inputs = {name: numbers.widened(values, dtypes.FLOAT64) for name, values in case.inputs.items()}
    try:
        return not scope.evaluate(spec, ("output", "undefined"), spec.output.undefined, inputs)
    except SpecError:
        return False


@dataclass(frozen=True)
class GraphStream(Stream):
    """Its spec is a graph's, and so has one program."""

    first: Mapping[str, Array] = field(default_factory=dict)
    """Inputs on which the graph is known to be defined."""

    def program(self, index: int, *, instead: bool = False) -> Program:
        return build(self.spec, self.dtype, self.mode, Preferred({}))

    def case(self, program: Program, index: int, draw: int, domains: dict[str, Domain] | None = None) -> Case:
        rng = self.rng("values", index, draw)
        for attempt in range(_ATTEMPTS if draw else 0):
            turn = draw + 2 * index if attempt == 0 else 1
            case = assemble(program, lambda _, operand, domain: _values(rng, operand, domain, turn), domains)  # noqa: B023
            if is_defined(case):
                return replace(case, draw=draw)
        return replace(assemble(program, lambda name, *_: self.first[name], domains), draw=draw)


def stream_for(graph: Graph, first: Mapping[str, Array], like: Stream) -> GraphStream:
    """`like` has the run's seed and folders."""
    return GraphStream(
        unfiled_spec(FUZZ, spec_writer.spec_data(graph), like.spec), graph.dtype, "jit", like.seed, first=first
    )
