"""Deals with elements whose reference left even the widest dtype's range on the way, as log(1 + exp(1e5)) does."""

from dataclasses import replace

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.oracle import bounds
from difftest.oracle.suspects import Rules, Suspects, finite_size
from difftest.reference.evaluation import Reference
from difftest.reference.ranges import Saturation
from difftest.reference.trace import Kind

_MOST_ELEMENTS = 128
_MOST_WORK = 1024


def where_lost(reference: Reference, target: Array, rules: Rules, *, has_left_its_range: bool) -> Array:
    """Returns a flat mask of the elements whose value depends on a step that went out of range."""
    precision, truth = rules.precision, target.reshape(-1)
    is_lost = np.zeros(truth.size, bool)
    if precision is None or rules.is_discrete or rules.has_arbiter or reference.wide is None:
        return is_lost
    # Sums of products of narrow values stay far within the wide dtype's range, and an overflow would have shown.
    is_narrow = all(dtypes.real_of(x.dtype).itemsize <= 4 for x in reference.inputs.values())
    if not (has_left_its_range or rules.elementwise) and is_narrow and reference.is_multilinear:
        return is_lost
    for sums_cancel in (False, True) if Kind.SUM in reference.survey.kinds else (False,):
        outputs = reference.under(Saturation(sums_cancel)).outputs
        if outputs and (saturated := outputs[rules.output].reshape(-1)).shape == truth.shape:
            is_the_same = np.abs(saturated - truth) <= precision.eps * finite_size(truth) + precision.tiny
            is_lost |= ~is_the_same & (np.abs(saturated) < precision.max / 2)
    return is_lost


def recovered(lost: Suspects) -> Suspects:
    """Returns the suspects whose truth mpmath can recover. mpmath is slow, so of many only a sample is tried."""
    reference, nobody = lost.reference, lost.keep(np.zeros(len(lost), bool))
    if lost.rules.elementwise:
        lost = lost.keep(np.arange(0, len(lost), -(-len(lost) // _MOST_ELEMENTS)))
        reference, lost = lost.reference.at(lost.positions), replace(lost, positions=np.arange(len(lost)))
    elif reference.formula.program.work > _MOST_WORK:
        return nobody
    lost = replace(lost, reference=replace(reference, wide=dtypes.FLOAT64, is_unbounded=True))
    if (truth := lost.values_of(lost.reference)) is None:
        return nobody
    return replace(lost, truth=truth, bound=bounds.least_bound(lost.rules, finite_size(truth))).keep(~np.isnan(truth))
