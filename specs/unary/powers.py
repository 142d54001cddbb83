"""A whole power in steps, any of which may overflow."""

from typing import Any

import numpy as np


def by_squaring(x: Any, n: int) -> Any:
    if n < 0:
        return 1 / by_squaring(x, -n)
    result = x if n % 2 else None
    while n := n // 2:
        x = x * x
        if n % 2:
            result = x if result is None else result * x
    return np.ones_like(x) if result is None else result
