"""Judges the sign of zero, which counts only in elementwise ops and where the reference leaves no doubt."""

import numpy as np

from difftest.dtypes import Array
from difftest.oracle.devices import with_paired_inputs
from difftest.oracle.subnormals import with_flushed_inputs
from difftest.oracle.suspects import Suspects
from difftest.reference.behaviours import Dice, OtherZeros
from difftest.reference.ranges import Underflow


def is_settled(suspects: Suspects) -> Array:
    """Returns which of the zeros with the wrong sign are beyond doubt: every sound evaluation has the truth's sign."""
    reference, precision = suspects.reference, suspects.rules.precision
    assert precision is not None
    variants = [
        reference.in_width(None),
        *with_flushed_inputs(reference, suspects.rules),
        with_paired_inputs(suspects) or reference,
        reference.under(Underflow(precision.tiny)),
        *(reference.under(OtherZeros(reference.survey, dice)) for dice in [None, *(Dice(n, True) for n in range(6))]),
    ]
    # Under `auto`, a zero of either sign is within the bound of a truth that is merely tiny.
    settled = suspects.truth == 0 if suspects.rules.is_auto else np.ones(len(suspects), bool)
    for variant in variants:
        if settled.any() and (values := suspects.values_of(variant)) is not None:
            settled &= (np.abs(values) <= precision.tiny) & (np.signbit(values) == np.signbit(suspects.truth))
    return np.asarray(settled)
