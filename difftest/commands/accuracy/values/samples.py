"""Samples each binade of the first input's domain equally, and adds landmarks: values at which ops change."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from difftest import dtypes, numbers
from difftest.commands.accuracy.values.blocks import BLOCK, Block, taken
from difftest.commands.accuracy.values.programs import with_length
from difftest.dtypes import Array, DType
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain, domain_of
from difftest.generate.stream import Stream
from difftest.program.program import Operand, Program

_ORDINARY_EXPONENT = 6
_NEARBY_BINADES = 3


@dataclass(frozen=True)
class _Strata:
    """The binades of a domain in rising order, each as a range of magnitudes: for floats, of their bit patterns."""

    dtype: DType
    signs: Array
    exponents: Array
    firsts: Array
    sizes: Array

    def values(self, which: Array, offsets: Array) -> Array:
        magnitudes = self.firsts[which] + offsets
        if dtypes.is_float(self.dtype):
            values = magnitudes.astype(f"u{self.dtype.itemsize}").view(self.dtype)
            return np.where(self.signs[which] < 0, -values, values)
        return np.where(self.signs[which] < 0, -magnitudes, magnitudes).astype(self.dtype)

    def any_within(self, which: Array, rng: Generator) -> Array:
        return self.values(which, rng.integers(self.sizes[which], dtype=np.uint64))

    def beside(self, exponents: Array, rng: Generator) -> Array:
        """Draws a further input: a third from any binade, a third of ordinary size, and a third near `exponents`.

        Independent magnitudes alone would seldom cancel, and would send most powers to 0 or infinity.
        """
        count = len(exponents)
        near = exponents + rng.integers(-_NEARBY_BINADES, _NEARBY_BINADES + 1, count)
        ordinary = rng.integers(-_ORDINARY_EXPONENT, _ORDINARY_EXPONENT + 1, count)
        way, order = rng.integers(3, size=count), np.argsort(self.exponents, kind="stable")
        known = self.exponents[order]
        wanted = known[np.minimum(np.searchsorted(known, np.where(way == 0, near, ordinary)), len(known) - 1)]
        chosen = order[rng.integers(np.searchsorted(known, wanted), np.searchsorted(known, wanted, "right"))]
        return self.any_within(np.where(way == 2, rng.integers(len(known), size=count), chosen), rng)


@lru_cache(maxsize=16)
def _strata(dtype: DType, low: float, high: float) -> _Strata:
    is_float = dtypes.is_float(dtype)
    least, most = (dtypes.precision(dtype).smallest_subnormal, dtypes.precision(dtype).max) if is_float else (1, 2**64)

    def pattern(magnitude: float) -> int:
        return int(numbers.cast(magnitude, dtype).view(f"u{dtype.itemsize}")) if is_float else int(magnitude)

    rows = []
    for sign, (inner, outer) in ((-1, (-high, -low)), (1, (low, high))):
        inner, outer = max(inner, least), min(outer, most)
        for exponent in range(math.frexp(least)[1] - 1, math.frexp(most)[1]):
            if inner <= outer and 2**exponent <= outer and inner < 2 ** (exponent + 1):
                first = pattern(max(2**exponent if exponent < 64 else 2.0**exponent, inner))
                last = pattern(2.0 ** (exponent + 1)) - 1 if 2 ** (exponent + 1) <= outer else pattern(outer)
                rows.append((sign, exponent, first, last - first + 1))
    # Among floats, zero is one of the landmarks.
    rows += [(1, -1, 0, 1)] if not rows or (not is_float and low <= 0 <= high) else []
    signs, exponents, firsts, sizes = zip(*sorted(rows, key=lambda row: row[0] * row[2]), strict=True)
    return _Strata(dtype, np.array(signs), np.array(exponents), np.array(firsts, np.uint64), np.array(sizes, np.uint64))


def _strata_of(domain: Domain) -> _Strata:
    return _strata(dtypes.real_of(domain.dtype), domain.low, domain.high)


def _landmarks(domain: Domain) -> Array:
    real = dtypes.real_of(domain.dtype)
    if dtypes.is_float(real):
        limits = dtypes.precision(real)
        sizes = [0.0, limits.smallest_subnormal, limits.tiny, 0.5, 1, 2, limits.max, math.inf]
        points = numbers.cast([*domain.breakpoints, domain.low, domain.high], real)
        beside = [np.nextafter(points, real.type(side * limits.max)) for side in (-1, 1)]
        plain = numbers.cast([*sizes, *(-size for size in sizes), math.nan], real)
        values = np.concatenate([plain, points, *beside])
    else:
        near = [int(point) + step for point in (0, domain.low, domain.high, *domain.breakpoints) for step in (-1, 0, 1)]
        values = np.array([value for value in near if domain.low <= value <= domain.high], real)
    return np.unique(values[domain.holds(values)].view(f"u{real.itemsize}")).view(real)


class Sampled:
    """The sampled values of a program. Task 0 has the landmarks, in every combination that fits in a block."""

    def __init__(self, stream: Stream, program: Program, samples: int) -> None:
        self.stream = stream
        self.program = program
        name, operand = next(iter(program.operands.items()))
        self.strata = _strata_of(domain_of(program.spec, name, operand, program.statics))
        self.share = max(-(-samples // len(self.strata.sizes)), 2)
        self.size = self.share * len(self.strata.sizes)
        self.tasks = 1 + -(-self.size // BLOCK)
        self.is_unary = len(program.operands) == 1 and not dtypes.is_complex(operand.dtype)

    def blocks(self, task: int) -> Iterator[Block]:
        rng = self.stream.rng("accuracy", task)
        yield self._drawn(np.arange((task - 1) * BLOCK, min(task * BLOCK, self.size)), rng) if task else self._fixed()

    def _drawn(self, positions: Array, rng: Generator) -> Block:
        which, place = np.divmod(positions, self.share)
        first = (
            self._spread(which, place.astype(np.uint64), rng) if self.is_unary else self.strata.any_within(which, rng)
        )
        unused = [first]

        def source(name: str, operand: Operand, domain: Domain) -> Array:
            def part() -> Array:
                return unused.pop() if unused else _strata_of(domain).beside(self.strata.exponents[which], rng)

            return numbers.join(part(), part()) if dtypes.is_complex(operand.dtype) else part()

        return Block(assemble(with_length(self.program, len(first)), source).inputs)

    def _spread(self, which: Array, place: Array, rng: Generator) -> Array:
        """Draws one value from each of `share` equal cells of a binade, with both ends. No value comes twice."""
        narrow, wider = np.divmod(self.strata.sizes[which], np.uint64(self.share))
        widths = narrow + (place < wider)
        within = np.where(place == self.share - 1, widths - 1, rng.integers(np.maximum(widths, 1), dtype=np.uint64))
        offsets = place * narrow + np.minimum(place, wider) + within * (place > 0)
        return self.strata.values(which[widths > 0], offsets[widths > 0])

    def _fixed(self) -> Block:
        counter = np.arange(BLOCK)
        combinations = 1

        def part(domain: Domain) -> Array:
            nonlocal combinations
            values = _landmarks(domain)
            chosen: Array = values[counter // min(combinations, BLOCK) % len(values)]
            combinations *= len(values)
            return chosen

        def source(name: str, operand: Operand, domain: Domain) -> Array:
            return numbers.join(part(domain), part(domain)) if dtypes.is_complex(operand.dtype) else part(domain)

        inputs = assemble(with_length(self.program, BLOCK), source).inputs
        return Block(taken(inputs, slice(min(combinations, BLOCK))))
