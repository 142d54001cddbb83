"""IEEE 754's total order."""

from typing import Any

import numpy as np


def rank(x: Any) -> Any:
    """An integer that grows with the float: its magnitude's bits, complemented if the sign is set."""
    bits = x.view(f"i{x.itemsize}")
    magnitude = bits & np.iinfo(bits.dtype).max
    return np.where(bits < 0, ~magnitude, magnitude)
