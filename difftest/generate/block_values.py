"""Value classes for kernels that go along an axis block by block, as attention does along its keys.

Each gives the values of one float input. `role` is the input's place among those that have such an axis, which in
attention are the queries, the keys and the values, in that order.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from difftest.dtypes import Array, Shape
from difftest.generate import block_sizes


class Role(NamedTuple):
    shape: Shape
    axis: int
    """The input's long axis."""
    is_first: bool
    is_last: bool

    @property
    def positions(self) -> Array:
        """The index along the long axis, in a shape that broadcasts to the input's."""
        return np.arange(self.shape[self.axis]).reshape(-1, *[1] * (len(self.shape) - self.axis - 1))


def normal(rng: Generator, role: Role) -> Array:
    return rng.standard_normal(role.shape)


def late_peak(rng: Generator, role: Role) -> Array:
    """Values that grow along the axis, with one late peak, so that a running maximum has to be rescaled for."""
    if role.is_last and not role.is_first:
        return normal(rng, role)
    length = role.shape[role.axis]
    peak = role.positions == length - 1 - rng.integers(max(length // 4, 1))
    return np.asarray(normal(rng, role) * (0.5 + role.positions / length + 3 * peak))


def long_sums(rng: Generator, role: Role) -> Array:
    """Even weights on terms that add up for half the axis and then cancel, where a narrow accumulator loses most."""
    if not role.is_last:
        return rng.uniform(0.5, 1.5, role.shape) / 16
    return rng.uniform(0.5, 1.5, role.shape) * np.where(2 * role.positions < role.shape[role.axis], 1, -1)


def one_differs(rng: Generator, role: Role) -> Array:
    """Keys that are all the same but for one, at the end of the axis or of a block, which a slip in a mask misses."""
    if role.is_first != role.is_last:
        return normal(rng, role)
    length, values = role.shape[role.axis], normal(rng, role)
    place = rng.choice([length - 1, *(edge for end in range(64, length, 64) for edge in (end - 1, end))])
    return np.where(role.positions == place, 3 * values, values.take([0], role.axis))


CLASSES = (normal, long_sums, late_peak, one_differs)


def class_of(index: int, draw: int) -> Callable[[Generator, Role], Array] | None:
    """Returns the class of a case, or None if it takes one of the classes that every op has.

    A program begins with all of these classes. The others are slow to judge, so a kernel that has time for only a few
    draws meets them in its cheapest programs, which begin with two.
    """
    if index % len(block_sizes.SCHEDULE) in block_sizes.CHEAP:
        return CLASSES[(2 * index + draw) % len(CLASSES)] if draw < 2 else None
    return CLASSES[draw] if draw < len(CLASSES) else None
