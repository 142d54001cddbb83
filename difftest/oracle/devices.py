"""Supplies references that do what a device documents, is seen to do, or is declared to do."""

from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Precision
from difftest.oracle import bounds
from difftest.oracle.alternatives import Alternative, Alternatives, altered
from difftest.oracle.habits import Float32Pairs
from difftest.oracle.overflows import ORDERS_OF_A_SUM, overflow
from difftest.oracle.subnormals import flushed_result, near_underflow, underflow
from difftest.oracle.suspects import Suspects, finite_size
from difftest.reference.behaviours import NarrowProducts
from difftest.reference.evaluation import Reference
from difftest.reference.ranges import Overflow
from difftest.reference.trace import Kind
from difftest.spec.schema import Tolerance

_FRACTION_BITS = {"TF32": 10, "bfloat16": 7}
_NARROW_ULPS_PER_STEP = 3
_ULPS_OF_A_PAIR = 8
"""This is the error in ULP of dividing pairs of float32 values, the least accurate of the four basic operations."""


def narrow_products(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the results with the float32 operands of each product rounded, unless the program asks for better."""
    rules, reference = suspects.rules, suspects.reference
    bits = _FRACTION_BITS.get(rules.numerics.matmul_inputs)
    if bits is None or rules.is_discrete:
        return
    # A reference may take its products apart, or hide them. Their operands are then most likely the inputs.
    ways = (
        NarrowProducts(bits, rounding, of_inputs) for of_inputs in (False, True) for rounding in (np.rint, np.trunc)
    )
    yield from altered(suspects, map(reference.under, ways))
    if rules.is_auto and (rules.has_several_products or reference.survey.rounding_steps > 1):
        # The two sides have an intermediate only to within an ULP, so they may round it apart.
        ulps = bounds.ulps_per_step(rules, precision) + _NARROW_ULPS_PER_STEP * 2.0**-bits / precision.eps
        narrow = replace(rules, tolerance=replace(rules.tolerance, ulps_per_step=ulps))
        yield Alternative(replace(suspects, rules=narrow), widens=True)


def narrow_accumulator(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the reference with sums kept in the device's declared type, where the order of a sum matters more."""
    declared = suspects.rules.numerics.accumulator
    if not declared or suspects.rules.is_discrete or Kind.SUM not in suspects.reference.survey.kinds:
        return
    narrow = replace(precision, accumulates_in=precision.dtype if declared == "input" else np.dtype(declared))
    yield Alternative(replace(suspects, rules=replace(suspects.rules, precision=narrow)), widens=True)
    yield from altered(suspects, (suspects.reference.under(Overflow(narrow, signs)) for signs in ORDERS_OF_A_SUM))


def unsigned_zero(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the result for +0 in place of each -0 among the inputs, on a device that is declared to have no -0."""
    if suspects.rules.numerics.signed_zero:
        return
    inputs = suspects.reference.inputs
    unsigned = {name: numbers.by_part(lambda x: np.where(x == 0, np.zeros_like(x), x), inputs[name]) for name in inputs}
    yield from altered(suspects, [suspects.reference.given(unsigned)], widens=False)


def with_paired_inputs(suspects: Suspects) -> Reference | None:
    """Returns the reference on the inputs as the device holds them, if the device emulates float64."""
    reference, precision = suspects.reference, suspects.rules.precision
    named = [*(x.dtype for x in reference.inputs.values()), *([precision.dtype] if precision else [])]
    if dtypes.FLOAT64 not in map(dtypes.real_of, named) or not (pairs := suspects.rules.habits.float64_emulation()):
        return None
    return reference.given({name: pairs.held(values) for name, values in reference.inputs.items()})


def emulated_float64(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the result for the inputs as the device holds them, in the 48 bits and the range of two float32 values."""
    reference, rules = with_paired_inputs(suspects), suspects.rules
    if reference is None or (values := suspects.values_of(reference)) is None:
        return
    rebased = replace(suspects, reference=reference, truth=values)
    if not rules.is_discrete and precision.dtype == dtypes.FLOAT64:
        precision = Float32Pairs.precision
        # Arithmetic on such pairs is not correctly rounded.
        must_round = rules.tolerance.kind == "exact" and reference.survey.rounding_steps
        tolerance = Tolerance("ulp", ulp=_ULPS_OF_A_PAIR) if must_round else rules.tolerance
        # What lies past the range is for `overflow` to say.
        digits = replace(precision, max=dtypes.precision(dtypes.FLOAT64).max)
        rebased = replace(rebased, rules=replace(rules, precision=digits, tolerance=tolerance))
    if not rules.is_discrete:
        rebased = replace(rebased, bound=bounds.least_bound(rebased.rules, finite_size(values)))
    yield Alternative(rebased, widens=True)
    for at_the_ends_of_the_range in (flushed_result, overflow, underflow, near_underflow):
        yield from at_the_ends_of_the_range(rebased, precision)
