"""Supplies references for inputs at a jump, a singular matrix or a complex infinity, where slopes say nothing."""

import itertools

import numpy as np

from difftest.dtypes import Precision
from difftest.oracle import bounds
from difftest.oracle.alternatives import Alternatives, altered, at_a_kink, dice_for, with_values, without_a_truth
from difftest.oracle.suspects import Suspects, finite_size
from difftest.reference.behaviours import Absorption, Rounding
from difftest.reference.trace import Kind


def rounding_at_a_jump(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the results with each inexact step rounded, which can land on the other side of a floor or a pole."""
    reference = suspects.reference
    if suspects.rules.is_auto and reference.survey.rounding_steps:
        nearest = reference.under(Rounding(precision, reference.survey))
        at_random = (reference.under(Rounding(precision, reference.survey, dice)) for dice in dice_for(suspects, 16))
        yield from altered(suspects, itertools.chain([nearest], at_random), widens=False)
        yield from at_a_kink(suspects, nearest)
        if Kind.SUM in reference.survey.kinds:
            yield from altered(suspects, [reference.under(Absorption(precision))], widens=False)


def singular(suspects: Suspects, precision: Precision) -> Alternatives:
    """Leaves unjudged a factorization that has broken down, if the matrix is ill-conditioned enough to cause that."""
    if not suspects.rules.is_auto or suspects.rules.is_discrete or np.isfinite(suspects.got).all():
        return
    survey = suspects.reference.survey
    if Kind.NORMWISE in survey.kinds and not any("fft" in name for name in survey.names):
        has_no_certain_digit = bounds.widen(suspects, until_cleared=False).bound > finite_size(suspects.truth).max() / 2
        yield from without_a_truth(suspects, ~np.isfinite(suspects.got) & has_no_certain_digit.any())


def uncertain_phase(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the infinities that nearby inputs give. A complex infinity has a phase, which may be ill-conditioned."""
    both_infinite = np.isinf(suspects.got) & np.isinf(suspects.truth)
    if suspects.rules.is_auto and suspects.imaginary is not None and both_infinite.any():
        infinite = suspects.keep(both_infinite)
        ways = (bounds.jitter_for(infinite, precision, sample, 1) for sample in range(12))
        yield from altered(infinite, map(infinite.reference.under, ways), widens=False)


def complex_infinity(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the one infinity of the complex plane, for whole complex values of an elementwise op.

    C lets inf + nan j stand for any complex infinity, and XLA promises no more than that. Where neither part of an
    input is finite, StableHLO's own tests expect NaN in place of C's limit. NumPy's complex arithmetic turns an
    infinite input into NaN where C gives a limit, so that is no truth.
    """
    inputs = suspects.reference.at(suspects.positions).inputs.values()
    some_part = np.any([~np.isfinite(x) for x in inputs], axis=0)
    no_part = np.any([~np.isfinite(x.real) & ~np.isfinite(x.imag) for x in inputs], axis=0)
    has_nan = np.isnan(suspects.truth)
    is_infinite = has_nan | (some_part & np.isinf(suspects.truth)) | (no_part & np.isnan(suspects.got))
    yield from with_values(suspects, np.full_like(suspects.truth, np.inf), is_infinite)
    yield from without_a_truth(suspects, has_nan & np.any([np.isinf(x) for x in inputs], axis=0))
