"""Asks mpmath which side is right."""

from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, agree, finite_size


def overruled(suspects: Suspects) -> tuple[Array, Suspects]:
    """Where mpmath disputes the NumPy reference, and those suspects with its value as their truth."""
    rules = suspects.rules
    known = {
        element: suspects.reference.exact(position, rules.output)
        for element, position in dict(
            zip(suspects.elements.tolist(), suspects.positions.tolist(), strict=True)
        ).items()
    }
    answers = [known[element] for element in suspects.elements.tolist()]
    has_answer = np.array([answer is not None for answer in answers], bool)
    exact = np.array([0 if answer is None else answer for answer in answers], np.clongdouble)
    if suspects.imaginary is not None:
        exact = suspects.part_of(exact)
    elif not np.iscomplexobj(suspects.truth):
        # mpmath leaves the real line where a real function has no value.
        exact = np.where(np.abs(exact.imag) > np.abs(exact.real) * 2.0**-60, np.nan, exact.real)
    bound = bounds.least_bound(rules, finite_size(exact))
    assert rules.precision is not None
    rounded = numbers.round_to(suspects.truth, rules.precision.dtype)
    confirmed = agree(rounded, exact, np.zeros(len(exact)), rules) | (
        np.abs(suspects.truth - exact) <= bound / 64
    )
    disputed = has_answer & ~confirmed
    return disputed, replace(suspects, truth=exact, bound=bound, truth_from="mpmath").keep(disputed)
