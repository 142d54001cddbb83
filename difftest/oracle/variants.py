"""The test that all explanations share: does the backend agree with an altered reference?"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, agree, finite_size
from difftest.reference.behaviours import Dice
from difftest.reference.evaluation import Reference


def none(suspects: Suspects) -> Array:
    return np.zeros(len(suspects), bool)


def dice_for(suspects: Suspects, count: int = 8) -> list[Dice]:
    return [Dice(sample, suspects.rules.elementwise) for sample in range(count)]


def agrees_with_any(
    suspects: Suspects,
    variants: Iterable[Reference],
    *,
    widening: bool = True,
    nan_spreads: bool = False,
    zero_below: float = 0,
) -> Array:
    """Returns where the backend agrees with one of `variants`, and that variant differs from the plain reference.

    With `nan_spreads`, an infinity passes for a variant's NaN: a fused multiply-add gives one for inf - inf.
    Values under `zero_below` pass for each other.
    """
    rules = suspects.rules
    explained, plain = none(suspects), suspects.values_of(suspects.reference)
    for variant in variants:
        values = suspects.values_of(variant)
        if values is None or plain is None:
            continue
        changed = ~numbers.identical(values, plain) & ~explained
        if rules.is_derivative:
            # The variant has come upon a kink, a pole or an overflow, where a derivative may be anything.
            explained |= changed & ~np.isfinite(values)
        if rules.is_discrete:
            explained |= changed & suspects.near(values)
        elif changed.any():
            explained |= changed & (np.abs(values) < zero_below) & (np.abs(suspects.got) < zero_below)
            changed &= ~agree(plain, values, suspects.bound, rules) | ~np.isfinite(values)
            if nan_spreads or suspects.imaginary is not None:
                explained |= changed & np.isnan(values) & ~np.isfinite(suspects.got)
            explained |= _matches(suspects, variant, values, changed, plain if widening else None)
        if explained.all():
            break
    return explained


def _matches(suspects: Suspects, variant: Reference, values: Array, wanted: Array, plain: Array | None) -> Array:
    bound = np.maximum(suspects.bound, bounds.least_bound(suspects.rules, finite_size(values)))
    matches: Array = wanted & suspects.near(values, bound)
    if plain is not None and suspects.rules.is_auto:
        # The variant's conditioning differs, and is worth working out if the variant is the nearer of the two.
        nearer = np.abs(suspects.got - values) < np.nan_to_num(np.abs(suspects.got - plain), nan=np.inf) / 2
        if (hopeful := wanted & nearer & ~matches).any():
            retried = replace(suspects, reference=variant, truth=values, bound=bound).keep(hopeful)
            matches[hopeful] = bounds.widen(retried, thorough=False).near(retried.truth)
    return matches
