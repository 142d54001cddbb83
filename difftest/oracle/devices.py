"""References that do what a device documents, or what its profile declares."""

from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Precision
from difftest.oracle import bounds
from difftest.oracle.alternatives import Alternative, Alternatives, altered
from difftest.oracle.overflows import ORDERS_OF_A_SUM
from difftest.oracle.suspects import Suspects
from difftest.reference.behaviours import NarrowProducts, Overflow
from difftest.reference.trace import Kind

_FRACTION_BITS = {"TF32": 10, "bfloat16": 7}
_NARROW_ULPS_PER_STEP = 3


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
    """Yields the reference with its sums kept in the declared type, so that their order moves them further."""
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
