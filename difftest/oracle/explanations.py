"""Lists the named behaviours, such as flushed subnormals, under which a difference from the truth is no defect.

An explanation accepts nothing by itself. It supplies other references, and the backend must agree with one of them by
the same test as with the truth.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from difftest.dtypes import Precision
from difftest.oracle import agreement, bounds, chains, devices, limits, overflows, singularities, subnormals
from difftest.oracle.alternatives import Alternatives
from difftest.oracle.outcomes import Ledger, Outcome
from difftest.oracle.suspects import Suspects


@dataclass(frozen=True)
class Explanation:
    name: str
    alternatives: Callable[[Suspects, Precision], Alternatives]


def unexplained(suspects: Suspects, explanations: Iterable[Explanation], ledger: Ledger) -> Suspects:
    """Tries each explanation, notes the outcomes, and returns the suspects that are still failing or unjudged."""
    precision = suspects.rules.precision
    if precision is None or not suspects.rules.excuses:
        return suspects
    for explanation in explanations:
        if not len(suspects):
            break
        for rebased, widens, has_truth in explanation.alternatives(suspects, precision):
            if not len(rebased := rebased.keep(ledger.of(rebased) < Outcome.EXPLAINED)):
                continue
            if widens:
                rebased = bounds.widen(rebased, thorough=not rebased.reference.behaviours)
            ledger.note(rebased, agreement.outcomes_of(rebased) if has_truth else Outcome.UNJUDGED, explanation.name)
            if (ledger.of(suspects) >= Outcome.EXPLAINED).all():
                break
        suspects = suspects.keep(ledger.of(suspects) < Outcome.EXPLAINED)
    return suspects


FLUSHED = "subnormals flushed"
NO_SIGNED_ZERO = "the device has no signed zero"
UNDERFLOW = "an intermediate underflows"
OVERFLOW = "an intermediate overflows"
COMPLEX_SPECIAL = "a complex infinity or NaN of another form"
REFERENCE_WRONG = "NumPy is wrong, and mpmath agrees with the backend"

WHOLE_COMPLEX = (Explanation(COMPLEX_SPECIAL, singularities.complex_infinity),)
"""These explanations are tried on whole complex values, before the parts are judged apart."""

QUICK = (
    Explanation("the device emulates float64", devices.emulated_float64),
    Explanation(FLUSHED, subnormals.flushed_result),
    Explanation(FLUSHED, subnormals.flushed_input),
    Explanation(UNDERFLOW, subnormals.tiny_error),
    Explanation(OVERFLOW, overflows.overflow_to_infinity),
)
"""These explanations are common and cheap, so they are tried before the bound is widened."""

THOROUGH = (
    Explanation(FLUSHED, subnormals.flushed_result),
    Explanation("the device multiplies in reduced precision, such as TF32", devices.narrow_products),
    Explanation("the device accumulates in a narrow type", devices.narrow_accumulator),
    Explanation(NO_SIGNED_ZERO, devices.unsigned_zero),
    Explanation("the graph is ill-conditioned there", chains.ill_conditioned),
    Explanation(UNDERFLOW, subnormals.underflow),
    Explanation(OVERFLOW, overflows.overflow),
    Explanation("a square within a derivative is out of range", overflows.square_out_of_range),
    Explanation(UNDERFLOW, subnormals.near_underflow),
    Explanation("NumPy gives NaN, and the backend the limit", limits.limit),
    Explanation("an intermediate rounds across a jump", singularities.rounding_at_a_jump),
    Explanation("singular to working precision", singularities.singular),
    Explanation(COMPLEX_SPECIAL, singularities.uncertain_phase),
)

BY_MPMATH = (Explanation(FLUSHED, subnormals.flushed_input_by_mpmath),)
"""These explanations are slow, so they are tried only on the few elements that mpmath is asked about."""
