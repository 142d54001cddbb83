"""The outcome and the error of each element of one real result."""

import sys
from dataclasses import dataclass

import numpy as np

from difftest import dtypes, numbers
from difftest.commands.accuracy.records import LAST_BIN, Outcome
from difftest.dtypes import FLOAT64, Array, DType
from difftest.reference.evaluation import LONG_DOUBLE

OUTCOMES = tuple(Outcome)
CODES = {outcome: code for code, outcome in enumerate(OUTCOMES)}


@dataclass(frozen=True)
class Scores:
    """The outcome and the error of each element of a block."""

    codes: Array
    """The position in OUTCOMES of each element's outcome."""
    ulps: Array
    """The error of each element, which means something only where the outcome is MEASURED."""
    is_right: Array

    def where(self, *outcomes: Outcome) -> Array:
        found: Array = np.logical_or.reduce([self.codes == CODES[outcome] for outcome in outcomes])
        return found

    def bins(self, where: Array) -> Array:
        fraction, exponent = np.frexp(np.maximum(self.ulps[where], 1))
        return np.where(self.is_right[where], 0, np.minimum(exponent + (fraction > 0.5), LAST_BIN))


def working_dtype(result: DType) -> DType:
    return LONG_DOUBLE if result.itemsize == 8 else FLOAT64


def rounded(truth: Array, dtype: DType) -> Array:
    """Rounds to the nearest value of `dtype`, ties to even, and keeps the wide dtype.

    A cast would round twice on its way to the types of ml_dtypes.
    """
    if dtype.itemsize > 2:
        return truth.astype(dtype).astype(truth.dtype)
    precision = dtypes.precision(dtype)
    gaps = precision.ulp(truth)
    nearest: Array = np.rint(truth / gaps) * gaps
    # The type says what becomes of an overflow, and whether it has two zeros.
    special = np.flatnonzero((nearest == 0) | (np.abs(nearest) > precision.max))
    nearest[special] = nearest[special].astype(dtype)
    return nearest


def same(a: Array, b: Array) -> Array:
    """Returns where two arrays are equal. All NaNs count as equal, but the two zeros differ."""
    found: Array = ((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b))
    return found


def score(got: Array, truth: Array, scale: Array | None = None) -> Scores:
    """Scores each element. A ULP is the gap between the result's values at the truth, or at `scale` if given."""
    if not dtypes.is_float(got.dtype):
        return _score_whole_numbers(got, truth)
    precision, wide = dtypes.precision(got.dtype), working_dtype(got.dtype)
    values, truth = got.astype(wide), truth.astype(wide, copy=False)
    expected = rounded(truth, got.dtype)
    is_right = same(values, expected)
    if got.dtype == FLOAT64:
        # Long double has so few further bits that a truth which is only near a tie often lands on it.
        is_right |= (values != expected) & np.isfinite(values) & (values - truth == truth - expected)
    gaps = precision.ulp(truth if scale is None else np.where(np.isfinite(scale), scale, truth))
    ulps = np.minimum(np.abs(values - truth) / gaps, sys.float_info.max).astype(FLOAT64, copy=False)
    codes = np.where(np.isfinite(expected), CODES[Outcome.MEASURED], CODES[Outcome.RIGHT_NON_FINITE]).astype(np.int8)
    wrong = np.flatnonzero(~is_right)
    values, truth, expected = values[wrong], truth[wrong], expected[wrong]
    outcomes = {
        Outcome.WRONG_NAN: np.isnan(values) | np.isnan(expected),
        Outcome.WRONG_INFINITY: np.isinf(values) | np.isinf(expected),
        Outcome.WRONG_ZERO_SIGN: values == expected,
        Outcome.FLUSHED_RESULT: (values == 0) & numbers.is_subnormal(truth, precision.tiny),
    }
    codes[wrong] = np.select(list(outcomes.values()), [CODES[outcome] for outcome in outcomes], CODES[Outcome.MEASURED])
    return Scores(codes, ulps, is_right)


def _score_whole_numbers(got: Array, truth: Array) -> Scores:
    """Scores integers or booleans, for which a ULP is 1."""
    is_right = got == truth
    ulps, wrong = np.zeros(len(got)), np.flatnonzero(~is_right)
    ulps[wrong] = np.maximum(np.abs(got[wrong].astype(LONG_DOUBLE) - truth[wrong].astype(LONG_DOUBLE)), 1)
    codes = np.where(np.isfinite(ulps), CODES[Outcome.MEASURED], CODES[Outcome.UNDEFINED]).astype(np.int8)
    return Scores(codes, ulps, is_right)
