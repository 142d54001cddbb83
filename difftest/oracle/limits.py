"""Gives a function's limit where NumPy's formula makes a NaN out of numbers, as 0 * inf does."""

from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.alternatives import Alternatives, dice_for, with_values
from difftest.oracle.suspects import Suspects, agree, finite_size
from difftest.reference.behaviours import Dice

_PATHS = 6
_FAR = 1e150
"""An infinity becomes a power (1/2 to 1) of this number, whose square is finite. A zero becomes the inverse."""
_AS_GOOD_AS_INFINITE = 1e50


def limit(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the value that the reference tends to along each of several paths, where the truth is NaN.

    On each path the infinite inputs grow, and the zeros shrink, at rates of their own. So inf - inf or 0 * inf of two
    inputs has no limit, and stays NaN. An op of one step that IEEE 754 defines is held to that in any case.
    """
    rules, reference = suspects.rules, suspects.reference
    if rules.tolerance.kind == "exact" or rules.has_arbiter or rules.is_derivative or suspects.truth.dtype.kind != "f":
        return
    has_limit = np.isnan(suspects.truth)
    if rules.is_discrete or not has_limit.any() or reference.survey.rounding_steps < 2:
        return
    ends = []
    for dice in dice_for(suspects, _PATHS):
        path = reference.given({name: _on_the_way(x, dice, n) for n, (name, x) in enumerate(reference.inputs.items())})
        if (values := suspects.values_of(path)) is None:
            return
        values = np.where(np.abs(values) < 1 / _AS_GOOD_AS_INFINITE, 0, values)
        ends.append(np.where(np.abs(values) > _AS_GOOD_AS_INFINITE, values * np.inf, values))
        has_limit &= agree(ends[-1], ends[0], bounds.least_bound(rules, finite_size(ends[0])), rules)
    yield from with_values(replace(suspects, reference=path), ends[0], has_limit & ~np.isnan(ends[0]))


def _on_the_way(values: Array, dice: Dice, number: int) -> Array:
    if not dtypes.is_float(values.dtype):
        return values
    wide = numbers.widened(values, dtypes.FLOAT64)
    far = np.copysign(_FAR ** np.abs(dice.roll(number, values.shape)), wide)
    return np.where(np.isinf(wide), far, np.where(wide == 0, 1 / far, wide))
