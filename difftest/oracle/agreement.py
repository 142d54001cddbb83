"""Tests whether the backend agrees with a reference, be it the truth or an explanation's reference."""

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds, spread
from difftest.oracle.alternatives import dice_for
from difftest.oracle.outcomes import Outcome
from difftest.oracle.suspects import Suspects, finite_size
from difftest.reference.behaviours import Jitter, Rescaling
from difftest.reference.survey import Survey
from difftest.reference.trace import Behaviour

_FIRST_ORDER_HOLDS = 1 / 16
"""Up to this share of the truth, an error is small enough for the first-order bound to be trusted."""
_SCALE_SAMPLES = 6
_TERMS_PER_GROWTH = 3
"""Rescaling moves a term by about a third of the term's size."""
_MOST_GROWTH = 16
"""Rescaling leaves a sum of products below this many times the sum of its terms' magnitudes."""


def is_plainly_near(suspects: Suspects) -> Array:
    """Returns where a float is within its bound, and so near the truth that it passes with no further test."""
    return np.asarray(
        suspects.near(suspects.truth) & (suspects.errors() <= _FIRST_ORDER_HOLDS * finite_size(suspects.truth))
    )


def outcomes_of(suspects: Suspects) -> Array:
    """Returns whether each suspect passes, fails or is unjudged, given the suspect's truth and bound."""
    rules, precision = suspects.rules, suspects.rules.precision
    is_inside = suspects.near(suspects.truth)
    outcomes = np.where(is_inside, Outcome.PASS, Outcome.FAIL).astype(np.int8)
    if rules.is_discrete or precision is None:
        return outcomes
    errors, size = suspects.errors(), finite_size(suspects.truth)
    if rules.is_auto:
        plain = suspects.output_of(suspects.reference) if rules.normwise and not rules.elementwise else None
        least = bounds.least_bound(rules, size if plain is None else suspects.size_of(plain))
        trusted = np.maximum(_FIRST_ORDER_HOLDS * size, least)
        if (far := np.flatnonzero(is_inside & (errors > trusted))).size:
            outcomes[far[~spread.reaches(suspects.keep(far), precision)]] = Outcome.FAIL
    if not np.isfinite(suspects.got).all():
        # Rounding can carry the largest floats over the edge, but an infinity does not resemble them.
        has_overflowed = ~np.isfinite(suspects.got) & np.isfinite(numbers.round_to(suspects.truth, precision.dtype))
        outcomes[has_overflowed & (outcomes == Outcome.PASS)] = Outcome.UNJUDGED
    if (gross := np.flatnonzero((outcomes == Outcome.PASS) & (errors > bounds.gross_error(rules, size)))).size:
        outcomes[gross[~_is_close_to_what_cancelled(suspects.keep(gross), precision)]] = Outcome.UNJUDGED
    return outcomes


def _is_close_to_what_cancelled(suspects: Suspects, precision: Precision) -> Array:
    """Returns where the truth cancels to about zero, and the value is within a few ULP of the terms that cancelled.

    Their scale shows in what the result grows to when each input and step is rescaled, whichever way. A result
    that is merely ill-conditioned, such as exp(-80) or sin(1e12), does not grow both ways. And a square of what
    cancelled grows too fast, so errors of a few ULP must also be seen to move the result that far.
    """
    reference, errors = suspects.reference, suspects.errors()
    ulps, plain = bounds.close_ulps(suspects.rules, precision), suspects.output_of(reference)
    if plain is None:
        return np.zeros(len(suspects), bool)
    is_close = (errors <= ulps * precision.ulp(suspects.size_of(plain))) & suspects.rules.normwise
    if not (reference.survey.can_cancel or dtypes.is_complex(plain.dtype)):
        return np.asarray(is_close)
    is_hopeless = np.zeros(len(suspects), bool)
    if suspects.term_size is not None:
        is_hopeless = errors > ulps * precision.ulp(_TERMS_PER_GROWTH * _MOST_GROWTH * suspects.term_size)

    def under(behaviour: Behaviour) -> Array:
        output = suspects.output_of(reference.under(behaviour))
        return np.full_like(plain, np.nan) if output is None else output

    scale, reach = np.zeros(len(suspects)), np.zeros(len(suspects))
    for dice in dice_for(suspects, _SCALE_SAMPLES):
        if (is_close | is_hopeless).all():
            break
        grown = np.minimum(*(suspects.size_of(under(Rescaling(dice, direction))) for direction in (1, -1)))
        scale = np.maximum(scale, _TERMS_PER_GROWTH * grown)
        reach = np.maximum(reach, suspects.size_of(under(Jitter(precision, ulps, 1, dice, Survey())) - plain))
        is_close |= (errors <= np.minimum(ulps * precision.ulp(scale), reach)) & ~is_hopeless
    return np.asarray(is_close)
