"""Asks mpmath which side is right."""

from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, agree, finite_size


def overruled(suspects: Suspects) -> tuple[Array, Suspects]:
    """Returns where mpmath disputes the NumPy reference, and those suspects with mpmath's value as their truth."""
    rules = suspects.rules
    exact = suspects.exact_values(suspects.reference)
    bound = bounds.least_bound(rules, finite_size(exact))
    assert rules.precision is not None
    rounded = numbers.round_to(suspects.truth, rules.precision.dtype)
    confirmed = agree(rounded, exact, np.zeros(len(exact)), rules) | (np.abs(suspects.truth - exact) <= bound / 64)
    disputed = ~confirmed
    return disputed, replace(suspects, truth=exact, bound=bound, truth_from="mpmath").keep(disputed)
