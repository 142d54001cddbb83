"""The explanation for a chain of ops, in which the error of one may carry the next across a jump."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, finite_size
from difftest.oracle.variants import none
from difftest.reference.behaviours import Dice, Jitter
from difftest.reference.chains import Coincidence, Operands, Recomputation
from difftest.reference.evaluation import Reference

_SAMPLES = 12
_LATE_STARTS = 12
_SHARES_FOR_INTEGERS = (1, 1 / 8, 1, 1, 1, 1, 1, 1 / 2, 1 / 4)
"""The size of the errors in each round of trials. A small error may give an integer that all the large ones skip."""
_TOO_MANY_TO_LIST = 8
"""An integer that rounding can give this many values can have others between them that no trial has met."""


def _disturbed(
    suspects: Suspects, precision: Precision, round_number: int = 0, share: float = 1
) -> Iterator[Reference]:
    reference, plain = suspects.reference, Operands()
    suspects.output_of(reference.under(plain))

    def jitter(sample: int, *, is_uniform: bool = False, first: int = 0) -> Jitter:
        given = bounds.jitter_for(suspects, precision, sample, share)
        return replace(given, dice=Dice(sample, is_uniform), moves_inputs=False, first_step=first)

    for sample in range(round_number * _SAMPLES, (round_number + 1) * _SAMPLES):
        yield reference.under(jitter(4 * sample))
        recomputation = Recomputation(precision, Dice(sample, uniform=False))
        yield reference.under(jitter(4 * sample + 1), recomputation)
        if sample % 4 == 0:
            # A function near its root is moved as far as zero only by errors in its operands.
            yield reference.under(jitter(4 * sample + 1), recomputation, Coincidence(plain))
        yield reference.under(jitter(4 * sample + 2), Coincidence(plain, side=(0, 1, 0, -1)[sample % 4]))
        # Equal values round alike, so all may jump the same way. In a sum that is far more than noise gives.
        yield reference.under(jitter(4 * sample + 3, is_uniform=True))
    # A step that is exact in truth may jump once it is disturbed, and wipe out the errors of those after it.
    steps = sorted(plain.by_step)
    for sample, first in enumerate(steps[:: -max(len(steps) // _LATE_STARTS, 1)] * 2, 64 * round_number):
        yield reference.under(jitter(sample, first=first))


def _keeps_guards(variant: Reference) -> bool:
    """Whether x - max(x) stays at or below zero, and the like. A trial that breaks a guard can't excuse a NaN."""
    return not any(
        isinstance(behaviour, Recomputation) or (isinstance(behaviour, Coincidence) and behaviour.side)
        for behaviour in variant.behaviours
    )


def ill_conditioned(suspects: Suspects, precision: Precision) -> Array:
    """Returns where errors of the allowed size in the steps move an element by about as much as it is off.

    Unlike a slope, this sees a floor, a comparison or an index that depends on a rounded value.
    """
    explained, reach = none(suspects), np.zeros(len(suspects))
    if suspects.reference.formula.program.output.error != "compound" or not suspects.rules.is_auto:
        return explained
    if suspects.rules.is_discrete:
        return _is_a_possible_integer(suspects, precision)
    for variant in _disturbed(suspects, precision):
        if (values := suspects.values_of(variant)) is None:
            continue
        reach = np.maximum(reach, finite_size(values - suspects.truth))
        # The dice move a step by as little as half of what is allowed.
        explained |= suspects.near(suspects.truth, 2 * reach)
        if _keeps_guards(variant):
            # Beside a pole a result may have any size. Beside the edge of a domain it may be NaN, but nothing else.
            is_undetermined = np.isinf(values) | (np.isnan(values) & ~np.isfinite(suspects.got))
            explained |= np.isfinite(suspects.truth) & is_undetermined
        if explained.all():
            break
    return explained


def _is_a_possible_integer(suspects: Suspects, precision: Precision) -> Array:
    """Returns where the backend gives a value that a trial gives too, or one amid the many that the trials give."""
    explained, outcomes = none(suspects), [suspects.truth.astype(float)]
    for round_number, share in enumerate(_SHARES_FOR_INTEGERS):
        for variant in _disturbed(suspects, precision, round_number, share):
            if (values := suspects.values_of(variant)) is not None:
                explained |= numbers.identical(values, suspects.got)
                outcomes.append(values.astype(float))
            if explained.all():
                return explained
        ordered = np.sort(outcomes, axis=0)
        distinct = 1 + np.count_nonzero(np.diff(ordered, axis=0), axis=0)
        gap = (ordered[-1] - ordered[0]) / distinct
        is_amid = (suspects.got >= ordered[0] - gap) & (suspects.got <= ordered[-1] + gap)
        explained |= (distinct >= _TOO_MANY_TO_LIST) & is_amid
        # An element counts as fixed only when neither large nor small errors have moved it.
        if round_number > 0 and (explained | (distinct == 1)).all():
            break
    return explained
