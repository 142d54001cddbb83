"""Supplies references whose intermediates leave the dtype's range, as those of a sound kernel may."""

import itertools
from dataclasses import replace

import numpy as np

from difftest import dtypes
from difftest.dtypes import Precision
from difftest.oracle.alternatives import (
    Alternatives,
    altered,
    at_a_kink,
    dice_for,
    with_errors,
    with_values,
    without_a_truth,
)
from difftest.oracle.subnormals import with_flushed_inputs
from difftest.oracle.suspects import Suspects, finite_size
from difftest.reference.ranges import Breakdown, Overflow, Underflow
from difftest.reference.trace import Kind

ORDERS_OF_A_SUM = [(1,), (-1,), (1, -1)]
"""Depending on the order of a sum, the partial sums reach infinities of these signs."""


def overflow(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the results with intermediates limited to the dtype's range.

    A spec with an mpmath entry gets none. It asks for the function's true value, whatever its formula runs into.
    Nor does `exact`, under which the reference has the dtype's range already.
    """
    rules, reference = suspects.rules, suspects.reference
    if (rules.has_arbiter and not rules.is_derivative) or rules.tolerance.kind == "exact":
        return
    if rules.elementwise:
        ways = [Overflow(precision), *(Overflow(precision, dice=dice) for dice in dice_for(suspects))]
    else:
        ways = [Overflow(precision, signs) for signs in [(), *ORDERS_OF_A_SUM]]
    flushed = next(with_flushed_inputs(reference, rules), reference)
    also_flushed = (
        flushed.under(way, Underflow(precision.tiny)) for way in ways[:4] if rules.may_flush(precision.dtype)
    )
    yield from altered(suspects, itertools.chain(map(reference.under, ways), also_flushed))
    if not rules.elementwise and reference.survey.kinds.count(Kind.SUM) > 1 and np.isnan(suspects.got).any():
        # An early sum that need not overflow hides, if it does, the infinities of both signs in a later one.
        at_some_sums = (reference.under(Overflow(precision, (1, -1), dice)) for dice in dice_for(suspects))
        yield from altered(suspects.keep(np.isnan(suspects.got)), at_some_sums, widens=False)
    if rules.is_derivative and not rules.elementwise and not reference.is_multilinear:
        # A sum that overflows may come out with the other sign, and so on the other side of a kink.
        for signs in ORDERS_OF_A_SUM:
            yield from at_a_kink(suspects, reference.under(Overflow(precision, signs)))
    if Kind.NORMWISE in reference.survey.kinds and not rules.is_discrete:
        yield from _after_a_breakdown(suspects, precision)
    if not rules.is_discrete and reference.survey.hides_steps:
        # The hidden steps can only be made to overflow by running them in the narrow dtype.
        narrow = suspects.values_of(reference.in_width(precision.accumulator.dtype))
        if narrow is not None and dtypes.is_inexact(narrow.dtype):
            yield from with_values(suspects, narrow, ~np.isfinite(narrow))
            has_overflowed = ~np.isfinite(narrow) & np.isfinite(suspects.truth)
            yield from without_a_truth(suspects, has_overflowed & ~np.isfinite(suspects.got))


def _after_a_breakdown(suspects: Suspects, precision: Precision) -> Alternatives:
    """Leaves unjudged the results of a factorization that may overflow, since it can still give finite values."""
    breakdown = Breakdown(precision)
    if (values := suspects.values_of(suspects.reference.under(breakdown))) is not None and breakdown.steps:
        yield from without_a_truth(suspects, np.isnan(values))


def overflow_to_infinity(suspects: Suspects, precision: Precision) -> Alternatives:
    if (chosen := ~np.isfinite(suspects.got)).any():
        yield from overflow(suspects.keep(chosen), precision)


def square_out_of_range(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields a derivative without the intermediates whose squares overflow or are flushed.

    The rules of differentiation square what they divide by, and in an op of several steps a kernel's are not the
    reference's. So it may lose any part of what those intermediates add.
    """
    if not suspects.rules.is_derivative or not suspects.reference.is_compound or suspects.reference.is_multilinear:
        return
    roots = replace(precision, max=precision.max**0.5)
    least = (precision.smallest_subnormal if precision.is_cramped else precision.tiny) ** 0.5
    for way in (Overflow(roots), Underflow(least)):
        variant = suspects.reference.under(way)
        if (values := suspects.values_of(variant)) is not None:
            yield from altered(suspects, [variant], widens=False)
            lost = np.where(np.isfinite(values), finite_size(values - suspects.truth), finite_size(suspects.truth))
            yield from with_errors(suspects, 2 * lost)
