"""Value classes for integers and booleans. Each gives `size` values, which may wrap into the dtype."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from difftest import dtypes
from difftest.dtypes import Array
from difftest.generate.domain import Domain


def _among(rng: Generator, size: int, domain: Domain, values: Iterable[int]) -> Array:
    inside = [value for value in values if domain.low <= value <= domain.high]
    return rng.choice(np.array(inside or [domain.low, domain.high], domain.dtype), size)


def uniform(rng: Generator, size: int, domain: Domain) -> Array:
    return rng.integers(domain.low, domain.high, size, domain.dtype, endpoint=True)


def small(rng: Generator, size: int, domain: Domain) -> Array:
    most = int(rng.choice([2, 10, 70]))
    return _among(rng, size, domain, range(-most, most + 1))


def log_uniform(rng: Generator, size: int, domain: Domain) -> Array:
    if domain.dtype.kind == "b":
        return uniform(rng, size, domain)
    return uniform(rng, size, domain) >> rng.integers(0, 8 * domain.dtype.itemsize, size, domain.dtype)


def limits(rng: Generator, size: int, domain: Domain) -> Array:
    low, high = domain.low, domain.high
    return _among(rng, size, domain, [low, low, low + 1, high, high, high - 1, -2, -1, 0, 1, 2])


def powers_of_two(rng: Generator, size: int, domain: Domain) -> Array:
    """Powers of two and their neighbours, where sign bits, carries and narrower types end."""
    values = (sign * 2**power + step for power in range(65) for sign in (1, -1) for step in (-1, 0, 1))
    return _among(rng, size, domain, values)


def ramp(rng: Generator, size: int, domain: Domain) -> Array:
    return np.arange(size)


def ties(rng: Generator, size: int, domain: Domain) -> Array:
    return rng.choice(log_uniform(rng, int(rng.integers(1, 4)), domain), size)


def one_different(rng: Generator, size: int, domain: Domain) -> Array:
    """One limit among equal values, such as the only True."""
    values = np.repeat(small(rng, 1, domain), size)
    values[rng.choice([0, size - 1, int(rng.integers(size))])] = limits(rng, 1, domain)[0]
    return values


def breakpoints(rng: Generator, size: int, domain: Domain) -> Array:
    points = [int(point.real) for point in domain.breakpoints if abs(point) <= 2**64]
    if not points:
        return small(rng, size, domain)
    return _among(rng, size, domain, (point + step for point in points for step in (-1, 0, 0, 1)))


CLASSES: tuple[Callable[[Generator, int, Domain], Array], ...] = (
    *(small, uniform, limits, log_uniform, breakpoints, powers_of_two),
    *(one_different, ramp, ties, uniform, one_different),
)


def draw(rng: Generator, size: int, domain: Domain, turn: int) -> Array:
    # NumPy can't draw 4-bit integers, so they are drawn as bytes within the same bounds.
    domain = replace(domain, dtype=dtypes.native(domain.dtype))
    values = CLASSES[turn % len(CLASSES)](rng, size, domain).astype(domain.dtype)
    inside = domain.holds(values)
    return values if inside.all() else np.where(inside, values, uniform(rng, size, domain))
