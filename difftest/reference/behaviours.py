"""The ways in which a sound kernel's arithmetic departs from the reference's."""

import itertools
import math
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision, Shape
from difftest.reference.survey import Survey, term_size
from difftest.reference.trace import Behaviour, Kind, Step

COMPARISONS = frozenset({"equal", "not_equal", "less", "less_equal", "greater", "greater_equal"})

_TABLE_SIZE = 65537
_PIECE = 2**13
_PRODUCTS = frozenset({"matmul", "dot", "einsum", "tensordot"})
_MOST_FACTORS = 8


@cache
def _table() -> Array:
    rng = np.random.default_rng(0)
    return np.tile(rng.choice([-1, 1], _TABLE_SIZE) * rng.uniform(0.5, 1, _TABLE_SIZE), 2)


@dataclass(frozen=True)
class Dice:
    """Fixed pseudo-random numbers of either sign, from 1/2 to 1 in size, for each step of an evaluation."""

    sample: int
    uniform: bool
    """The same for every element, so that in an elementwise op the verdict on one doesn't depend on its place."""

    def roll(self, number: int, shape: Shape = (), part: int = 0) -> Any:
        start = hash((self.sample, number, part)) % _TABLE_SIZE
        if self.uniform or not shape:
            return _table()[start]
        size = math.prod(shape)
        rolls = _table()[start : start + min(size, _TABLE_SIZE)]
        return rolls.reshape(shape) if size <= _TABLE_SIZE else np.resize(rolls, shape)

    def shake(self, value: Array, number: int, error_of: Any, shared: Any = 0.0) -> Array:
        """Moves each part of `value` by up to `error_of(part) + shared`."""
        parts = numbers.parts(value)
        moved = [self._shaken(part, number, index, error_of, shared) for index, part in enumerate(parts)]
        return numbers.join(*moved) if len(moved) == 2 else moved[0]

    def _shaken(self, part: Array, number: int, index: int, error_of: Any, shared: Any) -> Array:
        def moved(values: Array, rolls: Any, more: Any) -> Array:
            # Where the error is not finite, nor is the value, which must then stay as it is.
            shifted = values + rolls * (error_of(np.abs(values)) + more)
            return np.where(np.isfinite(shifted) & (shifted != values), shifted, values)

        if self.uniform or part.size <= _TABLE_SIZE or np.ndim(shared):
            return moved(part, self.roll(number, part.shape, index), shared)
        # The rolls repeat, and a piece at a time stays in the processor's cache.
        flat, rolls = part.reshape(-1), np.tile(self.roll(number, (_TABLE_SIZE,), index), 2)
        pieces = (flat[start : start + _PIECE] for start in range(0, flat.size, _PIECE))
        starts = (start % _TABLE_SIZE for start in range(0, flat.size, _PIECE))
        each = [
            moved(piece, rolls[start : start + piece.size], shared) for piece, start in zip(pieces, starts, strict=True)
        ]
        return np.concatenate(each).reshape(part.shape)


def root_mean_square(value: Array, axes: tuple[int, ...] | None) -> Array:
    size = np.abs(value)
    top = size.max(axes, keepdims=True, initial=0)
    return np.asarray(top * np.sqrt(((size / top) ** 2).mean(axes, keepdims=True)))


@dataclass
class _Product:
    """A product of arrays, with the result that its users are given."""

    step: Step
    exact: Array
    given: Array
    users: int = 0


@dataclass(frozen=True)
class Jitter(Behaviour):
    """Monte Carlo arithmetic: each result moves by `share` of the error that a sound kernel may make there."""

    precision: Precision
    ulps: float
    share: float
    dice: Dice
    survey: Survey
    moves_inputs: bool = True
    moves_results: bool = True
    only_input: int | None = None
    """Counted from 1."""
    first_step: int = 0
    _products: dict[Shape, _Product] = field(default_factory=dict, init=False, compare=False, repr=False)
    """The latest product of each shape."""

    keeps_width = True

    def _error(self, size: Array) -> Array:
        rounding = self.ulps * self.precision.eps * size
        return self.share * (rounding + np.minimum(size, self.precision.smallest_subnormal))

    def given(self, value: Array, number: int) -> Array:
        if not self.moves_inputs or self.only_input not in (None, number):
            return value
        return self._rounded(value, number)

    def _rounded(self, value: Array, number: int) -> Array:
        return self.dice.shake(value, number, lambda size: self.share * self.ulps * self.precision.eps * size)

    def _recomputed(self, operand: Any, number: int) -> Any:
        """Gives each further user of a product that product of operands with errors of their own.

        A kernel may compute a product twice, or regroup it for one user, as FlashAttention's backward pass does.
        """
        if not isinstance(operand, np.ndarray) or not (product := self._products.get(operand.shape)):
            return operand
        is_same = operand == product.given
        # A mask may have been applied on the way.
        if not is_same.any() or not dtypes.is_inexact(operand.dtype) or operand[~is_same].any():
            return operand
        product.users += 1
        if product.users == 1:
            return operand
        rolls = itertools.count(-_MOST_FACTORS * (number + 1))
        again = product.step.redo(lambda x: self._rounded(x, next(rolls)) if dtypes.is_inexact(x.dtype) else x)
        return np.where(is_same & np.isfinite(change := again - product.exact), operand + change, operand)

    def constant(self, value: float, number: int) -> float:
        if not 0 < abs(value) < self.precision.tiny:
            return value
        reach = min(abs(value), self.precision.smallest_subnormal)
        return value + float(self.share * reach * self.dice.roll(number, part=2))

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        values = [self._recomputed(value, number) for value in values] if self._products else values
        # The exponent of a negative base stays whole while a slope is measured, since NaN would hide the slope.
        if name not in ("power", "float_power") or self.share >= 1 or any(map(np.iscomplexobj, values)):
            return values
        base, exponent, *rest = values
        is_rounded = isinstance(exponent, np.ndarray) and dtypes.is_float(exponent.dtype)
        return [base, np.where(base < 0, np.rint(exponent), exponent), *rest] if is_rounded else values

    def whole_operand(self, value: Array, axes: tuple[int, ...] | None, number: int) -> Array:
        return self.dice.shake(value, number, np.zeros_like, self._error(root_mean_square(value, axes)))

    def result(self, value: Array, step: Step) -> Array:
        if step.kind is Kind.EXACT or not self.moves_results or step.number < self.first_step:
            return value
        order = self.survey.slack(step, value, self.precision.accumulator)
        moved = self.dice.shake(value, step.number, self._error, self.share * order)
        if step.name in _PRODUCTS:
            self._products[value.shape] = _Product(step, value, moved)
        return moved


@dataclass(frozen=True)
class Rescaling(Behaviour):
    """Scales each input and result by a factor of up to 1.4, so that terms no longer cancel."""

    dice: Dice
    direction: int
    """With -1, each factor is the inverse of that with 1."""

    keeps_width = True

    def given(self, value: Array, number: int) -> Array:
        rolls = (self.dice.roll(number, value.shape, index) for index in range(2))
        return numbers.by_part(lambda part: part * 2 ** (self.direction * next(rolls) / 2), value)

    def result(self, value: Array, step: Step) -> Array:
        return value if step.kind is Kind.EXACT else self.given(value, step.number)


@dataclass(frozen=True)
class Rounding(Behaviour):
    """Each result is rounded to the precision: to nearest, or with `dice` to a neighbour. Exact ones stay."""

    precision: Precision
    survey: Survey
    dice: Dice | None = None

    def _nearest(self, value: Array) -> Array:
        rounded = numbers.round_to(value, self.precision.dtype)
        in_range = (np.abs(value) >= self.precision.tiny) & np.isfinite(rounded)
        return np.where(in_range, rounded, value)

    def constant(self, value: float, number: int) -> float:
        return float(self._nearest(np.array(value)))

    def result(self, value: Array, step: Step) -> Array:
        if step.kind is Kind.EXACT:
            return value
        nearest = self._nearest(value)
        if self.dice is None:
            return nearest
        if step.name == "divide" and self.dice.roll(step.number, part=2) > 0:
            # Compilers multiply by the reciprocal instead.
            return self._nearest(np.asarray(step.operands[0] * self._nearest(1 / np.asarray(step.operands[1]))))
        order = self.survey.slack(step, value, self.precision.accumulator) / 2
        reach = np.where(nearest == value, 0, self.precision.eps) * abs(self.dice.roll(step.number, part=3)) ** 2
        return self._nearest(self.dice.shake(value, step.number, lambda size: 2 * reach * size, order))


@dataclass(frozen=True)
class Absorption(Behaviour):
    """A sum that cancels to less than its terms' rounding is exactly zero, as (1e-30 + 2) - 2 is."""

    precision: Precision

    def result(self, value: Array, step: Step) -> Array:
        if step.kind is not Kind.SUM:
            return value
        return np.where(np.abs(value) < self.precision.accumulator.eps / 4 * term_size(step), 0, value)


@dataclass(frozen=True)
class NarrowProducts(Behaviour):
    """The operands of each product of arrays keep only so many bits of their fraction."""

    bits: int
    rounding: np.ufunc
    of_inputs: bool = False
    """Whether to narrow the reference's inputs instead."""

    def _narrowed(self, value: Array) -> Array:
        def narrowed(part: Array) -> Array:
            fraction, exponent = np.frexp(part)
            return np.asarray(np.ldexp(self.rounding(np.ldexp(fraction, self.bits + 1)), exponent - self.bits - 1))

        return numbers.by_part(narrowed, value) if dtypes.is_inexact(value.dtype) else value

    def given(self, value: Array, number: int) -> Array:
        return self._narrowed(value) if self.of_inputs else value

    def result(self, value: Array, step: Step) -> Array:
        is_product = step.kind is Kind.SUM and step.name not in ("add", "subtract")
        return step.redo(self._narrowed) if is_product and not self.of_inputs else value


@dataclass(frozen=True)
class OtherZeros(Behaviour):
    """Gives the other zero where its sign is an accident of the formula: at every such step, or at some."""

    survey: Survey
    dice: Dice | None = None

    def result(self, value: Array, step: Step) -> Array:
        if self.dice and self.dice.roll(step.number) > 0:
            return value
        return numbers.by_part(lambda part: np.where((part == 0) & self._is_open(value, step), -part, part), value)

    def _is_open(self, value: Array, step: Step) -> Any:
        is_compound = len(self.survey.kinds) > 1
        if step.name in ("maximum", "minimum", "fmax", "fmin", "clip"):
            zeros = [(np.asarray(x) == 0, np.signbit(x)) for x in step.operands if np.isrealobj(x)]
            return sum(zero & (negative != np.signbit(value.real)) for zero, negative in zeros) > 0
        if dtypes.is_complex(value.dtype):
            # XLA promises nothing here, and StableHLO's own test vectors depart from C's signs.
            return step.kind is not Kind.EXACT
        if step.name == "sign" or (step.kind is Kind.ROUNDED and not hasattr(np, step.name)):
            # NumPy's sign(-0) is +0, and so are some of SciPy's odd functions.
            return np.signbit(np.real(step.operands[0])) & ~np.signbit(value)
        # A kernel may well compute a - b as -(b - a).
        return is_compound and step.name in ("add", "subtract")
