"""Says whether a defect shows more often than its entry records, by more than a seed's luck accounts for."""

import math
from decimal import ROUND_CEILING, Context

_TIMES_THE_ODDS = 3
_LEAST_GROWTH = 0.05
_EVIDENCE = 7
"""The chance that luck alone makes a share seem to exceed the margin is at most exp(-_EVIDENCE)."""


def rounded_up(share: float) -> float:
    # Sums of floats depend on their order in the last digits.
    return min(float(Context(2, ROUND_CEILING).create_decimal(f"{share:.9g}")), 1)


def exceeds(seen: float, recorded: float, samples: int) -> bool:
    """Whether `seen`, the mean of `samples` shares, is clearly above `recorded`.

    The test is Chernoff's bound, which holds whatever the distribution of the shares.
    """
    allowed = _TIMES_THE_ODDS * recorded / (1 + (_TIMES_THE_ODDS - 1) * recorded)
    allowed += _LEAST_GROWTH * (1 - allowed)
    if min(seen, 1) <= allowed:
        return False
    divergence = seen * math.log(seen / allowed) + (
        0 if seen >= 1 else (1 - seen) * math.log((1 - seen) / (1 - allowed))
    )
    return samples * divergence > _EVIDENCE
