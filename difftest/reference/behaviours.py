"""The ways in which a sound kernel's arithmetic departs from the reference's."""

import math
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision, Shape
from difftest.reference.survey import Survey, term_count, term_size
from difftest.reference.trace import Behaviour, Kind, Step

COMPARISONS = frozenset({"equal", "not_equal", "less", "less_equal", "greater", "greater_equal"})

_TABLE_SIZE = 65537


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
        moved = []
        for index, part in enumerate(numbers.parts(value)):
            # Where the error is not finite, nor is the value, which must then stay as it is.
            shifted = part + self.roll(number, value.shape, index) * (error_of(np.abs(part)) + shared)
            moved.append(np.where(np.isfinite(shifted) & (shifted != part), shifted, part))
        return numbers.join(*moved) if len(moved) == 2 else moved[0]


def _root_mean_square(value: Array, axes: tuple[int, ...] | None) -> Array:
    size = np.abs(value)
    top = size.max(axes, keepdims=True, initial=0)
    return np.asarray(top * np.sqrt(((size / top) ** 2).mean(axes, keepdims=True)))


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

    keeps_width = True

    def _error(self, size: Array) -> Array:
        rounding = self.ulps * self.precision.eps * size
        return self.share * (rounding + np.minimum(size, self.precision.smallest_subnormal))

    def given(self, value: Array, number: int) -> Array:
        if not self.moves_inputs or self.only_input not in (None, number):
            return value
        return self.dice.shake(value, number, lambda size: self.share * self.ulps * self.precision.eps * size)

    def constant(self, value: float, number: int) -> float:
        if not 0 < abs(value) < self.precision.tiny:
            return value
        reach = min(abs(value), self.precision.smallest_subnormal)
        return value + float(self.share * reach * self.dice.roll(number, part=2))

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        """Keeps the exponent of a negative base whole while a slope is measured, since NaN would hide the slope."""
        if name not in ("power", "float_power") or self.share >= 1 or any(map(np.iscomplexobj, values)):
            return values
        base, exponent, *rest = values
        is_rounded = isinstance(exponent, np.ndarray) and dtypes.is_float(exponent.dtype)
        return [base, np.where(base < 0, np.rint(exponent), exponent), *rest] if is_rounded else values

    def whole_operand(self, value: Array, axes: tuple[int, ...] | None, number: int) -> Array:
        return self.dice.shake(value, number, np.zeros_like, self._error(_root_mean_square(value, axes)))

    def result(self, value: Array, step: Step) -> Array:
        if step.kind is Kind.EXACT or not self.moves_results or step.number < self.first_step:
            return value
        order = self.survey.slack(step, value, self.precision.accumulator)
        return self.dice.shake(value, step.number, self._error, self.share * order)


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
class Underflow(Behaviour):
    """Results below `threshold` become zero: at every step, or with `dice` at some."""

    threshold: float
    dice: Dice | None = None
    reordered: bool = False
    """Divide by multiplying with the reciprocal, and take the factors of a product least first."""

    splits_ufuncs = True

    def constant(self, value: float, number: int) -> float:
        return value * 0 if abs(value) < self.threshold else value

    def result(self, value: Array, step: Step) -> Array:
        if self.reordered and step.name == "divide":
            value = np.where(np.abs(step.operands[1]) * self.threshold > 1, step.operands[0] * 0.0, value)
        if self.reordered and step.kind is Kind.PRODUCT:
            value = np.where(step.redo(lambda x: np.minimum(np.abs(x), 1)) < self.threshold, np.sign(value) * 0, value)
        flushed = numbers.flush(value, self.threshold)
        return np.where(self.dice.roll(step.number, value.shape) > 0, flushed, value) if self.dice else flushed


@dataclass(frozen=True)
class ComparedAsZero(Behaviour):
    """A value below `threshold` is zero to a comparison, and yet is handed on as it is."""

    threshold: float

    splits_ufuncs = True

    def operands(self, values: list[Any], name: str, number: int) -> list[Any]:
        if name not in COMPARISONS:
            return values
        arrays = map(np.asarray, values)
        return [numbers.flush(x, self.threshold) if dtypes.is_inexact(x.dtype) else x for x in arrays]


@dataclass(frozen=True)
class Dither(Behaviour):
    """Underflow as an absolute error: each input, step and term moves by up to `threshold`. Zeros stay."""

    threshold: float
    share: float
    dice: Dice

    keeps_width = True
    splits_ufuncs = True

    def given(self, value: Array, number: int) -> Array:
        return self.dice.shake(value, number, lambda size: self.share * np.minimum(size, self.threshold))

    def whole_operand(self, value: Array, axes: tuple[int, ...] | None, number: int) -> Array:
        reach = np.minimum(_root_mean_square(value, axes), self.threshold)
        return self.dice.shake(value, number, np.zeros_like, self.share * reach)

    def result(self, value: Array, step: Step) -> Array:
        if step.kind in (Kind.OPAQUE, Kind.NORMWISE):
            # Its hidden steps may be larger than its result.
            return self.dice.shake(value, step.number, np.zeros_like, self.share * self.threshold)
        if step.kind is not Kind.SUM:
            return value if step.kind is Kind.EXACT else self.given(value, step.number)
        # A mean may divide each term first.
        lost = self.threshold * term_count(step) ** (2 if step.accumulating else 1)
        return self.dice.shake(value, step.number, np.zeros_like, self.share * np.minimum(lost, step.redo(np.abs).real))


@dataclass(frozen=True)
class Overflow(Behaviour):
    """Results past the precision's range become infinite: at every step, or with `dice` at some."""

    precision: Precision
    signs: tuple[int, ...] = ()
    """Take the terms of sums in the order that overflows to the infinities of these signs, where there is one."""
    dice: Dice | None = None

    splits_ufuncs = True

    def constant(self, value: float, number: int) -> float:
        return value * np.inf if abs(value) > self.precision.max else value

    def result(self, value: Array, step: Step) -> Array:
        if self.signs:
            value = self._in_the_worst_order(value, step)
        if self.dice and self.dice.roll(step.number) > 0:
            return value
        most = (self.precision.accumulator if step.accumulating else self.precision).max
        return numbers.by_part(lambda part: np.where(np.abs(part) > most, part * np.inf, part), value)

    def _in_the_worst_order(self, value: Array, step: Step) -> Array:
        most = self.precision.accumulator.max
        if step.kind is Kind.PRODUCT:
            peak = step.redo(lambda x: np.maximum(np.abs(x), 1))
            return np.where(peak > self.precision.max, value * np.inf if len(self.signs) == 1 else np.nan, value)
        if step.kind is Kind.NORMWISE:
            sizes = [np.abs(x).sum() * 4 for x in (*step.operands, value) if isinstance(x, np.ndarray)]
            if all(size <= most for size in sizes):
                return value
            return np.full_like(value, sum(sign * np.inf for sign in self.signs))
        if step.kind is not Kind.SUM:
            return value
        size = term_size(step)
        if dtypes.is_complex(value.dtype):
            return np.where(size >= most, value * np.nan, value)
        total = step.redo(lambda x: np.nan_to_num(x, posinf=0, neginf=0))
        for sign in self.signs:
            one_sided = np.where(np.isinf(size), size, size * (0.5 + 2**-50) + sign * total / 2)
            value = np.where(one_sided > most, value + sign * np.inf, value)
        return value


@dataclass(frozen=True)
class Breakdown(Behaviour):
    """Gives NaN for an elimination or a QR factorization in which a pivot may overflow, and then be divided by.

    LAPACK scales a matrix before it looks for eigenvalues or singular values, but not for these.
    """

    precision: Precision
    steps: list[int] = field(default_factory=list)
    """The numbers of the steps that have broken down."""

    _UNSCALED = frozenset(["qr", "qr_multiply", "lu", "lu_factor", "solve", "inv", "det", "slogdet", "hessenberg"])

    def result(self, value: Array, step: Step) -> Array:
        matrix = np.asarray(step.operands[0]) if step.kind is Kind.NORMWISE and step.name in self._UNSCALED else None
        if matrix is None or matrix.ndim < 2:
            return value
        sizes = np.where(np.isfinite(matrix), np.abs(matrix / self.precision.max), 0)
        # A pivot is up to twice as large as the longest column.
        if (2 * np.linalg.norm(sizes, axis=-2) <= 1).all():
            return value
        self.steps.append(step.number)
        return value * np.nan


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
class Saturation(Behaviour):
    """Where the reference itself leaves its range, it gets the nearest value inside. A truth that changes was none."""

    sums_cancel: bool = False
    """Whether a sum that overflows is zero instead, since its later terms may bring it back."""

    _SHRINKING = frozenset(["exp", "exp2", "power", "square", "multiply", "erfc", "ndtr", "expit"])
    _GROWING = frozenset([*_SHRINKING, "expm1", "sinh", "cosh", "add", "subtract", "gamma", "i0", "i1"])

    def result(self, value: Array, step: Step) -> Array:
        if dtypes.is_complex(value.dtype):
            return value
        info = np.finfo(value.dtype)
        if step.kind in (Kind.SUM, Kind.PRODUCT):
            if np.isfinite(value).all():
                return value
            has_finite_terms = np.isfinite(step.redo(lambda x: np.where(np.isfinite(x), 0.0, np.nan)))
            cancels = self.sums_cancel and step.kind is Kind.SUM
            inside = np.where(np.isfinite(value), value, 0) if cancels else np.nan_to_num(value)
            return np.where(has_finite_terms, inside, value)
        if step.name not in self._GROWING or step.kind is not Kind.ROUNDED:
            return value
        is_regular = np.all(np.broadcast_arrays(*(np.isfinite(x) & (x != 0) for x in step.operands)), axis=0)
        least = info.tiny if step.name in self._SHRINKING else 0
        size = np.where(np.isinf(value), info.max, np.where(value == 0, least, np.abs(value)))
        return np.where(is_regular, np.copysign(size, value), value)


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
