"""Finds references whose formula cancels, which makes the bound of `tolerance: auto` too wide to catch anything."""

from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.oracle import bounds
from difftest.oracle.judge import rules_for
from difftest.oracle.suspects import Standard, Suspects, finite_size
from difftest.reference.evaluation import Truth
from difftest.spec import scope
from difftest.spec.schema import Tolerance

_NEEDLESS_FACTOR = 1000
_SAMPLES = 4


def unstable_at(truth: Truth) -> str | None:
    """Says where the steps' errors make the bound useless though the inputs' errors don't, or None if that is rare."""
    reference, output = truth.reference, truth.outputs[0]
    if not dtypes.is_inexact(output.dtype) or not output.size:
        return None
    rules = rules_for(truth, 0, reference.formula.program.dtype, Standard(Tolerance()))
    assert rules.precision is not None
    every, flat = np.arange(output.size), output.reshape(-1)
    suspects = Suspects(rules, reference, every, every, None, flat, flat, flat)
    with scope.quietly():
        size = suspects.size_of(output)
        inherent = bounds.least_bound(rules, size)
        whole = bounds.widen(replace(suspects, bound=inherent), thorough=False, until_cleared=False).bound
        for sample in range(_SAMPLES):
            inherent = np.maximum(inherent, bounds.slope(suspects, rules.precision, sample, moves_results=False))
        is_blind = (
            (whole > size / 2) & (whole > _NEEDLESS_FACTOR * inherent) & (finite_size(flat) > rules.precision.tiny)
        )
    if is_blind.mean() < 0.02:
        return None
    if not rules.elementwise:
        return ""
    inputs = reference.at(np.flatnonzero(is_blind)[:1]).inputs
    return " at " + ", ".join(f"{name} = {numbers.to_json(values[0])}" for name, values in inputs.items())
