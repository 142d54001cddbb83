"""The behaviours of arithmetic at the ends of a dtype's range, where values underflow or overflow."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.reference.behaviours import COMPARISONS, Dice, root_mean_square
from difftest.reference.survey import term_count, term_size
from difftest.reference.trace import Behaviour, Kind, Step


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
class UnderflowOfOneStep(Behaviour):
    """The results of one step become zero below `threshold`, as when one op flushes and its neighbours don't."""

    threshold: float
    step: int | None = None
    candidates: list[int] = field(default_factory=list)
    """Without a `step`, this collects the steps that have such a result."""

    splits_ufuncs = True

    def result(self, value: Array, step: Step) -> Array:
        if self.step is None and any(numbers.is_subnormal(part, self.threshold).any() for part in numbers.parts(value)):
            self.candidates.append(step.number)
        return numbers.flush(value, self.threshold) if step.number == self.step else value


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
        reach = np.minimum(root_mean_square(value, axes), self.threshold)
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
        if self.dice and self.dice.roll(step.number) > 0:
            return value
        if self.signs:
            value = self._in_the_worst_order(value, step)
        most = (self.precision.accumulator if step.accumulating else self.precision).max
        return numbers.by_part(lambda part: np.where(np.abs(part) > most, part * np.inf, part), value)

    def _in_the_worst_order(self, value: Array, step: Step) -> Array:
        most = self.precision.accumulator.max
        if step.kind is Kind.PRODUCT:
            # A product that is taken in a complex dtype overflows to NaN.
            stays_in_range = np.abs(step.redo(lambda x: np.fmax(np.abs(x), 1))) <= self.precision.max
            return np.where(stays_in_range, value, value * np.inf if len(self.signs) == 1 else np.nan)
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
