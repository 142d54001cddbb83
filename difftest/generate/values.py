"""Draws the values of one input, from one value class for each part."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Shape
from difftest.generate import floats, integers
from difftest.generate.domain import Domain

_SAME_CLASS = 0.6
_EQUAL_OPERANDS = 0.12


def draw(rng: Generator, shape: Shape, domain: Domain, turn: int, earlier: Sequence[Array]) -> Array:
    """Draws an input. The first takes the value class whose turn it is, and the others share that class or take any."""
    size = math.prod(shape)
    if size == 0:
        return np.empty(shape, domain.dtype)
    with np.errstate(all="ignore"):
        values = _fresh(rng, size, domain, turn, is_first=not earlier).reshape(shape)
        peers = [array for array in earlier if array.dtype == domain.dtype and array.size]
        if peers and rng.random() < _EQUAL_OPERANDS:
            return np.where(rng.random(shape) < 0.8, _alike(rng, peers[rng.integers(len(peers))], shape), values)
    return values


def class_name(dtype: DType, turn: int) -> str:
    classes = (floats if dtypes.is_inexact(dtype) else integers).CLASSES
    return str(classes[turn % len(classes)].__name__)


def with_special_points(rng: Generator, values: Array, domain: Domain, earlier: Sequence[Array]) -> Array:
    """Moves some elements exactly to zero, to a breakpoint or to another operand, where formulas change branch."""
    if not dtypes.is_inexact(domain.dtype) or not values.size:
        return values
    points = numbers.cast(rng.choice(np.real([0, 0, 1, *domain.breakpoints]), values.shape), domain.dtype)
    if peers := [array for array in earlier if array.dtype == domain.dtype and array.size]:
        points = np.where(rng.random(values.shape) < 0.5, _repeated(peers[-1], values.shape), points)
    return np.where(rng.random(values.shape) < rng.choice([0.3, 1]), points, values)


def _fresh(rng: Generator, size: int, domain: Domain, turn: int, *, is_first: bool) -> Array:
    family = floats if dtypes.is_inexact(domain.dtype) else integers
    parts = []
    for index in range(2 if dtypes.is_complex(domain.dtype) else 1):
        leads = is_first and index == 0
        part = family.draw(rng, size, domain, turn if leads or rng.random() < _SAME_CLASS else int(rng.integers(2**30)))
        # Two sweeps in step would only ever try the diagonal.
        if not leads and rng.random() >= 0.5:
            rng.shuffle(part)
        parts.append(part)
    if len(parts) == 2 and rng.random() < 0.5:
        parts.reverse()
    return (numbers.join(*parts) if len(parts) == 2 else parts[0]).astype(domain.dtype, copy=False)


def _alike(rng: Generator, other: Array, shape: Shape) -> Array:
    """Returns another operand's values: as they are, negated, or a few ULP away."""
    values = _repeated(other, shape)
    roll = rng.random()
    if roll < 0.5 or dtypes.native(values.dtype).kind in "bu":
        return values
    if roll < 0.75 or not dtypes.is_inexact(values.dtype):
        return np.asarray(-values)
    nudge = 1 + rng.integers(-4, 5, shape) * dtypes.precision(values.dtype).eps
    return numbers.by_part(lambda part: numbers.cast(part.astype(float) * nudge, part.dtype), values)


def _repeated(values: Array, shape: Shape) -> Array:
    """Does what `np.resize` does, which takes long where it repeats a few values many times."""
    size = math.prod(shape)
    return np.tile(values.reshape(-1), -(-size // values.size))[:size].reshape(shape)
