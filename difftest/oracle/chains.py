"""The explanation for a chain of ops, in which the error of one may carry the next across a jump."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, finite_size
from difftest.oracle.variants import none
from difftest.reference.chains import Coincidence, Operands, Recomputation
from difftest.reference.evaluation import Reference
from difftest.reference.tracing import Behaviour

_SAMPLES = 36
_LATE_STARTS = 12


def _disturbed(suspects: Suspects, precision: Precision) -> Iterator[Reference]:
    reference, plain = suspects.reference, Operands()
    suspects.output_of(reference.under(plain))
    for sample in range(_SAMPLES):
        jitter = replace(bounds.jitter_for(suspects, precision, sample, 1), moves_inputs=False)
        others = Behaviour(), Recomputation(precision, jitter.dice), Coincidence(plain)
        yield reference.under(jitter, others[sample % len(others)])
    # A step that is exact in truth may jump once it is disturbed, and wipe out the errors of those after it.
    steps = sorted(plain.by_step)
    for sample, first in enumerate(steps[:: -max(len(steps) // _LATE_STARTS, 1)] * 2):
        yield reference.under(
            replace(bounds.jitter_for(suspects, precision, sample, 1), moves_inputs=False, first_step=first)
        )


def ill_conditioned(suspects: Suspects, precision: Precision) -> Array:
    """Errors of the allowed size in the steps move an element by about as much as it is off.

    Unlike a slope, this sees a floor, a comparison or an index that depends on a rounded value.
    """
    explained, reach = none(suspects), np.zeros(len(suspects))
    if suspects.reference.formula.spec.output.error != "compound" or not suspects.rules.is_auto:
        return explained
    for variant in _disturbed(suspects, precision):
        if (values := suspects.values_of(variant)) is None:
            continue
        if suspects.rules.is_discrete:
            explained |= ~numbers.identical(values, suspects.truth)
        else:
            reach = np.maximum(reach, finite_size(values - suspects.truth))
            explained |= (np.isfinite(suspects.truth) & ~np.isfinite(values)) | suspects.near(suspects.truth, 2 * reach)
        if explained.all():
            break
    return explained
