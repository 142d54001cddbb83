"""Explains a NaN of the reference's own making, such as 0 * inf, where the backend gives the function's limit."""

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, finite_size
from difftest.oracle.variants import dice_for, none
from difftest.reference.behaviours import Dice
from difftest.reference.trace import Kind

_PATHS = 6
_FAR = 1e150
"""Its square is still finite. An infinity is replaced by a power of it from 1/2 to 1, and a zero by the inverse."""
_AS_GOOD_AS_INFINITE = 1e50


def is_the_limit(suspects: Suspects, precision: Precision) -> Array:
    """Returns where the truth is NaN, and the reference tends to the backend's value along each of several paths.

    On each path the infinite inputs grow, and the zeros shrink, at rates of their own. So inf - inf or 0 * inf of two
    inputs has no limit, and stays NaN. An op of one step that IEEE 754 defines is held to that in any case.
    """
    rules, reference = suspects.rules, suspects.reference
    explained = (
        np.isnan(suspects.truth) & ~np.isnan(suspects.got) if suspects.truth.dtype.kind == "f" else none(suspects)
    )
    is_eligible = rules.tolerance.kind != "exact" and not (
        rules.has_arbiter or rules.is_derivative or rules.is_discrete
    )
    if not (is_eligible and explained.any()) or sum(kind is not Kind.EXACT for kind in reference.survey.kinds) < 2:
        return none(suspects)
    for dice in dice_for(suspects, _PATHS):
        inputs = {name: _on_the_way(values, dice, n) for n, (name, values) in enumerate(reference.inputs.items())}
        if (values := suspects.values_of(reference.given(inputs))) is None:
            return none(suspects)
        values = np.where(np.abs(values) > _AS_GOOD_AS_INFINITE, values * np.inf, values)
        explained &= suspects.near(values, bounds.least_bound(rules, finite_size(values)) + 1 / _AS_GOOD_AS_INFINITE)
    return np.asarray(explained)


def _on_the_way(values: Array, dice: Dice, number: int) -> Array:
    if not dtypes.is_float(values.dtype):
        return values
    wide = numbers.widened(values, dtypes.FLOAT64)
    far = np.copysign(_FAR ** np.abs(dice.roll(number, values.shape)), wide)
    return np.where(np.isinf(wide), far, np.where(wide == 0, 1 / far, wide))
