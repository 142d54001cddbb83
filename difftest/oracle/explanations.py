"""Differences that are not defects.

Each is a test that can fail: the reference is evaluated under some behaviour, and the backend must then agree.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds, chains, limits, subnormals
from difftest.oracle.suspects import Suspects, finite_size
from difftest.oracle.variants import agrees_with_any, dice_for, none
from difftest.records import Numerics
from difftest.reference.behaviours import NarrowProducts, Overflow, Rounding, Saturation, ScaledSums, Underflow
from difftest.reference.trace import Kind


@dataclass(frozen=True)
class Explanation:
    name: str
    test: Callable[[Suspects, Precision], Array]
    """Gives a mask of the suspects that it explains."""

    def is_open_to(self, numerics: Numerics) -> bool:
        return numerics.flushes_subnormals or self.name != FLUSHED


def overflow(suspects: Suspects, precision: Precision) -> Array:
    """A spec with an mpmath entry asks for the function's true value, whatever its NumPy formula runs into."""
    if suspects.rules.has_arbiter and not suspects.rules.is_derivative:
        return none(suspects)
    if suspects.rules.elementwise:
        ways = [Overflow(precision), *(Overflow(precision, dice=dice) for dice in dice_for(suspects))]
    else:
        ways = [Overflow(precision, signs) for signs in [(), (1,), (-1,), (1, -1)]]
    reference, flushes = suspects.reference, suspects.rules.numerics.flushes_subnormals
    flushed = next(subnormals.with_flushed_inputs(reference), reference)
    variants = itertools.chain(
        map(reference.under, ways), (flushed.under(way, Underflow(precision.tiny)) for way in ways[:4] if flushes)
    )
    explained = agrees_with_any(suspects, variants, nan_spreads=True)
    if Kind.NORMWISE in reference.survey.kinds and not explained.all():
        # Within a factorization or an FFT an overflow can turn into anything, since it may be divided by.
        spoiled = suspects.values_of(reference.under(ways[-1]))
        explained |= spoiled is not None and np.isnan(spoiled) & np.isfinite(suspects.truth)
    if not suspects.rules.is_discrete and reference.survey.hides_steps:
        narrow = suspects.values_of(reference.in_width(precision.accumulator.dtype))
        if narrow is not None:
            explained |= ~np.isfinite(narrow) & np.isfinite(suspects.truth) & ~np.isfinite(suspects.got)
            # An infinite input may meet a step that has overflowed, and give NaN where the truth is infinite.
            explained |= np.isnan(narrow) & np.isnan(suspects.got)
    return explained


def overflow_to_infinity(suspects: Suspects, precision: Precision) -> Array:
    explained, chosen = none(suspects), ~np.isfinite(suspects.got)
    explained[chosen] = overflow(suspects.keep(chosen), precision)
    return explained


def reference_overflows(suspects: Suspects, precision: Precision) -> Array:
    """There is no truth to compare with: log(1 + exp(1000)) is not infinite."""
    if suspects.rules.is_discrete or suspects.rules.has_arbiter or np.isfinite(suspects.truth).all():
        return none(suspects)
    explained = none(suspects)
    if Kind.SUM in suspects.reference.survey.kinds:
        explained = agrees_with_any(suspects, [suspects.reference.under(ScaledSums())])
    if (saturated := suspects.values_of(suspects.reference.under(Saturation()))) is not None:
        explained |= (np.abs(saturated) < precision.max / 2) & ~np.isnan(suspects.got)
    return np.asarray(explained & ~np.isfinite(suspects.truth))


def rounding_at_a_jump(suspects: Suspects, precision: Precision) -> Array:
    """An intermediate that can't be exact lands on the other side of a floor, a comparison or a pole."""
    reference = suspects.reference
    if not suspects.rules.is_auto or all(kind is Kind.EXACT for kind in reference.survey.kinds):
        return none(suspects)
    ways = (Rounding(precision, reference.survey, dice) for dice in [None, *dice_for(suspects, 16)])
    return agrees_with_any(suspects, map(reference.under, ways), widening=False)


def uncertain_phase(suspects: Suspects, precision: Precision) -> Array:
    """No bound can be put around an infinity, but a complex one has a phase, which may be ill-conditioned."""
    both_infinite = np.isinf(suspects.got) & np.isinf(suspects.truth) if suspects.imaginary is not None else False
    if not suspects.rules.is_auto or not np.any(both_infinite):
        return none(suspects)
    ways = (bounds.jitter_for(suspects, precision, sample, 1) for sample in range(12))
    return both_infinite & agrees_with_any(suspects, map(suspects.reference.under, ways), widening=False)


def singular(suspects: Suspects, precision: Precision) -> Array:
    """A factorization may break down where no digit of the result is certain."""
    if not suspects.rules.is_auto or suspects.rules.is_discrete or np.isfinite(suspects.got).all():
        return none(suspects)
    survey = suspects.reference.survey
    if Kind.NORMWISE not in survey.kinds or any("fft" in name for name in survey.names):
        return none(suspects)
    bound = bounds.widen(suspects, until_cleared=False).bound
    return np.asarray(~np.isfinite(suspects.got) & (bound > finite_size(suspects.truth).max() / 2).any())


def square_out_of_range(suspects: Suspects, precision: Precision) -> Array:
    """The rules of differentiation square what they divide by, and a kernel's steps are not the reference's.

    So in an op of several steps, an element may be as wrong as it gets when such squares overflow or are flushed.
    """
    if not suspects.rules.is_derivative or not suspects.reference.is_compound:
        return none(suspects)
    roots = replace(precision, max=precision.max**0.5)
    least = (precision.smallest_subnormal if precision.is_cramped else precision.tiny) ** 0.5
    explained = none(suspects)
    for way in (Overflow(roots), Underflow(least)):
        if (values := suspects.values_of(suspects.reference.under(way))) is not None:
            reach = 2 * np.abs(values - suspects.truth)
            explained |= ~np.isfinite(values) | suspects.near(suspects.truth, suspects.bound + reach)
    return explained


def narrow_products(suspects: Suspects, precision: Precision) -> Array:
    """The device documents that it rounds the float32 operands of a product, unless it is asked not to."""
    rules, reference = suspects.rules, suspects.reference
    bits = _FRACTION_BITS.get(rules.numerics.matmul_inputs)
    if bits is None or rules.is_discrete:
        return none(suspects)
    # A reference may take its products apart, or hide them. Their operands are then most likely the inputs.
    ways = (
        NarrowProducts(bits, rounding, of_inputs) for of_inputs in (False, True) for rounding in (np.rint, np.trunc)
    )
    explained = agrees_with_any(suspects, map(reference.under, ways))
    steps = sum(kind is not Kind.EXACT for kind in reference.survey.kinds)
    if rules.is_auto and not explained.all() and (rules.has_several_products or steps > 1):
        # The two sides have an intermediate only to within an ULP, so they may round it apart.
        ulps = bounds.ulps_per_step(rules, precision) + _NARROW_ULPS_PER_STEP * 2.0**-bits / precision.eps
        narrow = replace(rules, tolerance=replace(rules.tolerance, ulps_per_step=ulps))
        explained |= bounds.widen(replace(suspects, rules=narrow)).near(suspects.truth)
    return explained


def narrow_accumulator(suspects: Suspects, precision: Precision) -> Array:
    """The device is declared to add up in a narrow type, so the order of a sum may move it further."""
    declared = suspects.rules.numerics.accumulator
    if not declared or suspects.rules.is_discrete or Kind.SUM not in suspects.reference.survey.kinds:
        return none(suspects)
    narrow = replace(precision, accumulates_in=precision.dtype if declared == "input" else np.dtype(declared))
    widened = bounds.widen(replace(suspects, rules=replace(suspects.rules, precision=narrow)))
    overflows = (suspects.reference.under(Overflow(narrow, signs)) for signs in [(1,), (-1,), (1, -1)])
    return np.asarray(widened.near(suspects.truth) | agrees_with_any(suspects, overflows, nan_spreads=True))


def unsigned_zero(suspects: Suspects, precision: Precision) -> Array:
    """The device is declared to have no -0, so it takes one in an input for +0."""
    if suspects.rules.numerics.signed_zero:
        return none(suspects)
    inputs = suspects.reference.inputs
    unsigned = {name: numbers.by_part(lambda x: np.where(x == 0, np.zeros_like(x), x), inputs[name]) for name in inputs}
    return agrees_with_any(suspects, [suspects.reference.given(unsigned)], widening=False)


_FRACTION_BITS = {"TF32": 10, "bfloat16": 7}
_NARROW_ULPS_PER_STEP = 3

FLUSHED = "subnormals flushed"
NO_SIGNED_ZERO = "the device has no signed zero"
UNDERFLOW = "an intermediate underflows"
OVERFLOW = "an intermediate overflows"
COMPLEX_SPECIAL = "a complex infinity or NaN of another form"
REFERENCE_WRONG = "NumPy is wrong, and mpmath agrees with the backend"

QUICK = (
    Explanation(FLUSHED, subnormals.flushed_result),
    Explanation(FLUSHED, subnormals.flushed_input),
    Explanation(UNDERFLOW, subnormals.tiny_error),
)
"""Common and cheap, so tried before the bound is widened."""

NOT_FINITE = (Explanation(OVERFLOW, overflow_to_infinity),)
"""Likewise, for the elements that need it."""

THOROUGH = (
    Explanation(FLUSHED, subnormals.flushed_result),
    Explanation("the device multiplies in reduced precision, such as TF32", narrow_products),
    Explanation("the device accumulates in a narrow type", narrow_accumulator),
    Explanation(NO_SIGNED_ZERO, unsigned_zero),
    Explanation("the graph is ill-conditioned there", chains.ill_conditioned),
    Explanation("a square within a derivative is out of range", square_out_of_range),
    Explanation(UNDERFLOW, subnormals.near_underflow),
    Explanation(UNDERFLOW, subnormals.underflow),
    Explanation(OVERFLOW, overflow),
    Explanation("the reference overflows", reference_overflows),
    Explanation("NumPy gives NaN, and the backend the limit", limits.is_the_limit),
    Explanation("an intermediate rounds across a jump", rounding_at_a_jump),
    Explanation("singular to working precision", singular),
    Explanation(COMPLEX_SPECIAL, uncertain_phase),
)

BY_MPMATH = (Explanation(FLUSHED, subnormals.flushed_input_by_mpmath),)
"""Slow, so only for the few elements that go to arbitration."""
