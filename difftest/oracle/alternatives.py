"""Builds the other references that an explanation supplies. Each is put to the same test as the truth."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, agree, finite_size
from difftest.reference.behaviours import Dice
from difftest.reference.evaluation import Reference


class Alternative(NamedTuple):
    """Some suspects, with the values of another reference as their truth."""

    suspects: Suspects
    widens: bool = False
    """Whether the bound is to be worked out for this reference, whose conditioning may differ from the truth's."""
    has_truth: bool = True
    """Whether this reference has a value for the suspects. If it has none, they are unjudged."""


Alternatives: TypeAlias = Iterator[Alternative]


def dice_for(suspects: Suspects, count: int = 8) -> list[Dice]:
    return [Dice(sample, suspects.rules.elementwise) for sample in range(count)]


def without_a_truth(suspects: Suspects, chosen: Array) -> Alternatives:
    if chosen.any():
        yield Alternative(suspects.keep(chosen), has_truth=False)


def with_values(suspects: Suspects, values: Array, chosen: Array, *, widens: bool = False) -> Alternatives:
    """Yields the chosen suspects with `values` as their truth. The bound shrinks with the truth, as rounding does."""
    if not chosen.any():
        return
    bound = suspects.bound
    if not suspects.rules.is_discrete:
        size, before = finite_size(values), finite_size(suspects.truth)
        bound = np.maximum(
            np.where(size < before, bound * (size / before), bound), bounds.least_bound(suspects.rules, size)
        )
    yield Alternative(replace(suspects, truth=values, bound=bound).keep(chosen), widens)


def with_errors(suspects: Suspects, errors: Array) -> Alternatives:
    """Yields the suspects under a behaviour that may move each by up to `errors`, on top of its rounding."""
    if (chosen := errors > suspects.bound / 16).any():
        bound = suspects.bound + errors
        yield Alternative(replace(suspects, bound=bound, possible=suspects.around(bound)).keep(chosen))


def altered(suspects: Suspects, variants: Iterable[Reference], *, widens: bool = True) -> Alternatives:
    """Yields each of `variants` for the suspects whose value it changes by more than their bound."""
    rules, plain = suspects.rules, suspects.values_of(suspects.reference)
    for variant in variants:
        values = suspects.values_of(variant)
        if values is None or plain is None or not (changed := ~numbers.identical(values, plain)).any():
            continue
        rebased = replace(suspects, reference=variant)
        if rules.is_discrete:
            yield from with_values(rebased, values, changed)
            continue
        changed &= ~agree(plain, values, suspects.bound, rules) | ~np.isfinite(values)
        yield from with_values(rebased, values, changed)
        # A fused multiply-add gives an infinity where inf - inf gives NaN. So how a breakdown ends is not known.
        has_broken_down = ~np.isfinite(values) if rules.is_derivative else np.isnan(values)
        yield from without_a_truth(suspects, changed & has_broken_down & ~np.isfinite(suspects.got))
        if widens and rules.is_auto:
            is_nearer = np.abs(suspects.got - values) < np.nan_to_num(np.abs(suspects.got - plain), nan=np.inf) / 2
            yield from with_values(rebased, values, changed & is_nearer, widens=True)


def at_a_kink(suspects: Suspects, variant: Reference) -> Alternatives:
    """Yields the derivatives that `variant` takes at a kink or a pole, where there is none."""
    if suspects.rules.is_derivative and (values := suspects.values_of(variant)) is not None:
        yield from without_a_truth(suspects, ~np.isfinite(values))
