"""Supplies references for a chain of ops, in which the error of one op may carry the next across a jump."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest.dtypes import Precision
from difftest.oracle import bounds
from difftest.oracle.alternatives import Alternative, Alternatives, with_values, without_a_truth
from difftest.oracle.suspects import Suspects, finite_size
from difftest.reference.behaviours import Dice, Jitter
from difftest.reference.chains import Coincidence, Operands, Recomputation
from difftest.reference.evaluation import Reference

_SAMPLES = 12
_LATE_STARTS = 12
_SHARES_FOR_INTEGERS = (1, 1 / 8, 1, 1, 1, 1, 1, 1 / 2, 1 / 4)
"""Each round of trials scales the errors by one of these. A small error may give an integer that large ones skip."""
_TOO_MANY_TO_LIST = 8
"""If the trials give an integer this many values, values between them that no trial has met are possible too."""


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
    """Whether a trial keeps guards such as x - max(x) <= 0. A trial that breaks a guard can't excuse a NaN."""
    return not any(
        isinstance(behaviour, Recomputation) or (isinstance(behaviour, Coincidence) and behaviour.side)
        for behaviour in variant.behaviours
    )


def ill_conditioned(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the reference with an error of the allowed size in each step, and a bound to match.

    Unlike a slope, such trials see a floor, a comparison or an index that depends on a rounded value.
    """
    if suspects.reference.formula.program.output.error != "compound" or not suspects.rules.is_auto:
        return
    if suspects.rules.is_discrete:
        yield from _possible_integers(suspects, precision)
        return
    reach, errors, trials = np.zeros(len(suspects)), suspects.errors(), []
    for variant in _disturbed(suspects, precision):
        if (values := suspects.values_of(variant)) is None:
            continue
        trials.append(values)
        reach = np.maximum(reach, finite_size(values - suspects.truth))
        is_undetermined = np.isfinite(suspects.truth) & ~np.isfinite(values) & _keeps_guards(variant)
        # Beside a pole a result may be as large as it likes. Beside the edge of a domain it may be NaN.
        reach = np.where(is_undetermined & np.isinf(values), np.inf, reach)
        yield from with_values(suspects, values, is_undetermined)
        yield from without_a_truth(suspects, is_undetermined & ~np.isfinite(suspects.got))
        if (np.isfinite(suspects.got) & (errors <= np.minimum(reach, finite_size(suspects.truth) / 16))).all():
            break
    # The dice move a step by as little as half of what is allowed.
    yield Alternative(replace(suspects, bound=np.maximum(suspects.bound, 2 * reach), possible=tuple(trials)))


def _possible_integers(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the integer that each trial gives. A value that lies amid very many such integers is unjudged."""
    results = [suspects.truth.astype(float)]
    for round_number, share in enumerate(_SHARES_FOR_INTEGERS):
        for variant in _disturbed(suspects, precision, round_number, share):
            if (values := suspects.values_of(variant)) is not None:
                yield from with_values(suspects, values, values != suspects.truth)
                results.append(values.astype(float))
        ordered = np.sort(results, axis=0)
        distinct = 1 + np.count_nonzero(np.diff(ordered, axis=0), axis=0)
        gap = (ordered[-1] - ordered[0]) / distinct
        is_amid = (
            (suspects.got >= ordered[0] - gap) & (suspects.got <= ordered[-1] + gap) & (distinct >= _TOO_MANY_TO_LIST)
        )
        yield from without_a_truth(suspects, is_amid)
        # An element counts as fixed only when neither large nor small errors have moved it.
        if round_number > 0 and (is_amid | (distinct == 1) | (ordered == suspects.got).any(0)).all():
            break
