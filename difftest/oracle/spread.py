"""Finds the values that errors of full size can really give, where the first-order bound is too large to mean much.

The slope of sin(1e12) allows any value, that of tan beside a pole allows 0, and that of a variance allows one below 0.
"""

import itertools
from dataclasses import replace

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects
from difftest.reference.behaviours import Jitter

_LINES = 12
_LINES_OF_A_VARIANT = 2
"""An explanation has dozens of altered references, so each gets fewer lines of samples than the truth does."""
_STRAIGHT_LINES = 8
_MARGIN = 1.25
"""A value is well outside the spread if it is past the last sample by this many times the outer quarter's range."""
_MARGIN_TOWARDS_ZERO = 4
"""Where errors can't take the result through zero, a value may be this many times smaller than any sample."""


def reaches(suspects: Suspects, precision: Precision) -> Array:
    """Returns where the backend's value is not well outside what the reference gives when it is disturbed.

    The samples lie on lines through the undisturbed point, at errors from half an ULP to twice the allowed size.
    """
    if suspects.truth_from == "mpmath":  # NumPy has been shown wrong here, so its samples say nothing.
        return np.ones(len(suspects), bool)
    spread, least = _Spread(suspects, precision), 0.5 / bounds.ulps_per_step(suspects.rules, precision)
    shares = [2, 1, least**0.5, least]
    count = _LINES_OF_A_VARIANT if suspects.reference.behaviours else _LINES
    if suspects.is_costly and _Spread(suspects, precision).is_settled_by_straight_lines():
        return np.ones(len(suspects), bool)
    lines, ends = [], []
    # Telling how far the samples can go takes more of them than telling how they get there.
    for sample in range(2 * count):
        line = {0.0: spread.truth}
        for share in shares if sample < count else shares[:2]:
            if spread.surrounds.all():
                return spread.surrounds
            jitter = bounds.jitter_for(suspects, precision, sample, share)
            line |= {side: spread.sample(replace(jitter, share=side)) for side in (share, -share)}
        ends += [values for share, values in line.items() if abs(share) >= 1]
        if sample < count:
            lines.append([line[share] for share in sorted(line)])
    # Errors in the inputs can hide those in the steps, as when they break a tie and a softmax saturates.
    for sample, share in itertools.product(range(count // 2), (2, -2)):
        if not spread.surrounds.all():
            spread.sample(replace(bounds.jitter_for(suspects, precision, sample, share), moves_inputs=False))
    for error in bounds.hidden_errors(suspects, precision):
        spread.include_values(suspects.around(error))
    return np.asarray(spread.surrounds | spread.holds_with_a_margin(np.array(lines), np.array(ends)))


class _Spread:
    """The range of the samples so far. Complex values and whole matrices count by their distance from the truth."""

    def __init__(self, suspects: Suspects, precision: Precision) -> None:
        self.suspects, self.precision = suspects, precision
        rules = suspects.rules
        self.by_distance = dtypes.is_complex(suspects.truth.dtype) or (rules.normwise and not rules.elementwise)
        self.truth = np.zeros(len(suspects)) if self.by_distance else suspects.truth
        unsaturated = np.where(np.isnan(suspects.got), np.sign(suspects.truth.real), suspects.got.real)
        overflowed = np.sign(unsaturated) * precision.max
        self.got = (
            suspects.errors() if self.by_distance else np.where(np.isfinite(suspects.got), suspects.got, overflowed)
        )
        self.low = self.high = self.truth
        self.least_size = np.abs(self.truth)
        self.negligible = precision.accumulator.eps * np.abs(self.truth)
        self.include_values(suspects.possible)

    def include_values(self, rows: tuple[Array, ...]) -> None:
        for values in rows:
            self._include(np.abs(values - self.suspects.truth) if self.by_distance else values)

    def _include(self, values: Array) -> None:
        self.low, self.high = np.fmin(self.low, values), np.fmax(self.high, values)
        self.least_size = np.fmin(self.least_size, np.abs(values))

    def sample(self, jitter: Jitter) -> Array:
        """Evaluates the disturbed reference, and widens the range to hold the values. They are NaN if it fails."""
        suspects = self.suspects
        moved, plain = suspects.output_of(suspects.reference.under(jitter)), suspects.output_of(suspects.reference)
        if moved is None or plain is None or not dtypes.is_inexact(moved.dtype):
            return np.full(len(suspects), np.nan)
        values = suspects.pick(moved)
        if self.by_distance:
            values = np.where(np.isfinite(values), suspects.size_of(moved - plain), np.abs(values))
        self._include(values)
        return values

    def is_settled_by_straight_lines(self) -> bool:
        """Whether a few samples at the full size of errors show that every one of the backend's values can be reached.

        That is so where the samples surround it, or where it lies on a straight stretch between two of them. In a sum
        of many terms, thousands of elements cancel to about zero, and tracing each one's way there would take long.
        """
        is_settled = self.surrounds
        for sample in range(_STRAIGHT_LINES):
            if is_settled.all():
                break
            above, below = (
                self.sample(bounds.jitter_for(self.suspects, self.precision, sample, side)) for side in (2, -2)
            )
            is_straight = np.abs(above + below - 2 * self.truth) <= np.abs(above - below) / 4
            is_between = (np.minimum(above, below) <= self.got) & (self.got <= np.maximum(above, below))
            is_settled |= self.surrounds | (is_straight & is_between & (not self.by_distance))
        return bool(is_settled.all())

    @property
    def surrounds(self) -> Array:
        """This mask is true where the backend's value lies among the samples, and not in a gap around zero."""
        return np.asarray((self.low <= self.got) & (self.got <= self.high) & self._is_as_large_as_a_sample())

    def _is_as_large_as_a_sample(self) -> Array:
        return np.asarray(np.abs(self.got) * _MARGIN_TOWARDS_ZERO >= self.least_size - self.negligible)

    def holds_with_a_margin(self, lines: Array, ends: Array) -> Array:
        """Returns where the backend's value is within a margin of the samples.

        `lines` has samples by line, by place along the line and by suspect. `ends` has those for errors of full size.
        """
        ordered = np.sort(ends, axis=0)
        lower, upper = ordered[len(ordered) // 4], ordered[-1 - len(ordered) // 4]
        # If the outermost samples lie far from the bulk, further ones would lie farther still.
        has_tails = np.maximum(ordered[-1] - upper, lower - ordered[0]) > 1.5 * (upper - lower)
        rounding = 4 * bounds.least_bound(self.suspects.rules, np.maximum(np.abs(self.low), np.abs(self.high)))
        # That is not so where they are all the same, as when a softmax saturates.
        is_open_below = has_tails & ~(ordered[2] - ordered[0] <= rounding)
        is_open_above = has_tails & ~(ordered[-1] - ordered[-3] <= rounding)
        low = np.where(is_open_below, -np.inf, self.low - _MARGIN * (lower - self.low) - rounding)
        high = np.where(is_open_above, np.inf, self.high + _MARGIN * (self.high - upper) + rounding)
        holds = ~(self.got < low) & ~(self.got > high)
        if not self.by_distance:
            has_the_sign = np.where(self.got < 0, self.low < 0, (self.got == 0) | (self.high > 0))
            has_root, has_pole = _roots_and_poles(lines)
            avoids_zero = ~has_root & (has_pole | (self.low > 0) | (self.high < 0))
            holds &= has_the_sign & (~avoids_zero | self._is_as_large_as_a_sample())
        # Towards the edge of its domain a function may go anywhere.
        return np.asarray(holds | np.isnan(lines).any((0, 1)) | np.isnan(ends).any(0))


def _roots_and_poles(lines: Array) -> tuple[Array, Array]:
    """Returns where some line may pass through or touch zero, and where one changes its sign by way of a pole."""
    sizes = np.abs(lines)
    crossings = np.sign(lines[:, :-1]) * np.sign(lines[:, 1:]) < 0
    padded = np.pad(sizes, [(0, 0), (1, 1), (0, 0)])
    at_a_pole = crossings & (sizes[:, :-1] > padded[:, :-3]) & (sizes[:, 1:] > padded[:, 3:])
    before, after = np.maximum.accumulate(sizes, 1), np.maximum.accumulate(sizes[:, ::-1], 1)[:, ::-1]
    dips = 2 * sizes < np.minimum(before, after)
    return np.asarray((crossings & ~at_a_pole).any((0, 1)) | dips.any((0, 1))), np.asarray(at_a_pole.any((0, 1)))
