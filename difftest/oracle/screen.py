"""Applies the cheapest test to whole arrays. It passes most elements, and none that a later test would fail."""

from functools import cached_property

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle import bounds
from difftest.oracle.suspects import Rules

_MOST_ULPS = 1e300


class Screen:
    """One output of some cases, with a row for each case."""

    def __init__(self, got: Array, target: Array, rules: Rules) -> None:
        self.got, self.target, self.rules = got, target, rules
        precision = None if rules.is_discrete else rules.precision
        self.rounded = numbers.cast(target, dtypes.like(target.dtype, precision.dtype)) if precision else target
        self.finite = np.isfinite(self.rounded) if precision else np.ones(got.shape, bool)
        self.differing = got != self.rounded
        if not self.finite.all() or (precision is None and dtypes.is_inexact(target.dtype)):
            self.differing = ~numbers.identical(got, self.rounded)
        self.doubtful = self.differing
        if precision and rules.tolerance.kind != "exact" and self.differing.any():
            self.doubtful = self.differing & ~self._is_close()

    @cached_property
    def _difference(self) -> Array:
        difference = self.got.astype(self.target.dtype)
        difference -= self.target
        return difference

    @cached_property
    def _errors(self) -> Array:
        return np.asarray(np.abs(self._difference))

    @cached_property
    def _sizes(self) -> Array:
        return np.asarray(np.abs(self.target))

    @cached_property
    def _ulps(self) -> Array:
        assert self.rules.precision is not None
        return np.asarray(self._errors / self.rules.precision.ulp(self._sizes))

    def _is_close(self) -> Array:
        """Returns where the error is strictly within the bound, which leaves out every infinity and NaN."""
        rules = self.rules
        if dtypes.is_complex(self.target.dtype) and rules.elementwise and not rules.normwise:
            pairs = zip(numbers.parts(self._difference), numbers.parts(self.target), strict=True)
            real, imag = (np.abs(part) < self._passing_error(np.abs(true)) for part, true in pairs)
            return np.asarray(real & imag & self.finite)
        if (
            rules.tolerance.kind == "ulp"
            and rules.precision
            and rules.tolerance.ulp <= bounds.close_ulps(rules, rules.precision)
        ):
            return np.asarray((self._ulps < rules.tolerance.ulp) & self.finite)
        return np.asarray((self._errors < self._passing_error(self._sizes)) & self.finite)

    def _passing_error(self, sizes: Array) -> Array:
        rules, bound = self.rules, bounds.least_bound(self.rules, sizes)
        # With 16 bits or more, the least bound of `auto` never lets a gross error through.
        if rules.is_auto and rules.precision and rules.precision.dtype.itemsize > 1:
            return bound
        return np.asarray(np.minimum(bound, bounds.gross_error(rules, sizes)))

    def worst_ulps(self, measured: Array) -> Array:
        """Returns the worst error of each case in ULP, or NaN if none of the case's elements is measured.

        Unless the op is elementwise, that is in ULP of the output's largest element.
        """
        worst = np.zeros(len(self.got))
        if self.rules.is_discrete or self.rules.precision is None:
            return worst * np.nan
        if (counted := measured & self.differing).any():
            worst = _finite_maxima(self._ulps if self.rules.elementwise else self._errors, counted)
            if not self.rules.elementwise:
                worst = worst / self.rules.precision.ulp(_finite_maxima(self._sizes, self.finite))
        return np.where(measured.any(1), np.minimum(worst, _MOST_ULPS), np.nan).astype(float)


def _finite_maxima(rows: Array, counted: Array) -> Array:
    # An infinity or a NaN that is left out becomes NaN, which fmax passes over.
    maxima = np.fmax.reduce(rows * counted, axis=1, initial=0)
    return np.asarray(maxima if np.isfinite(maxima).all() else np.where(counted & np.isfinite(rows), rows, 0).max(1))
