"""Says when a graph of ops has left the values for which its reference speaks."""

from typing import Any

import numpy as np


def strays(values: Any, least: float, most: float) -> bool:
    """Whether any is not finite, or is so large or small that a compiler's reordering could overflow or underflow."""
    sizes = np.abs(values)
    return not np.all((sizes <= most) & ((sizes >= least) | (sizes == 0)))


def outside(values: Any, low: Any, high: Any) -> bool:
    """Whether any value, or any part of a complex one, is not from `low` to `high`."""
    parts = [values.real, values.imag] if np.iscomplexobj(values) else [values]
    return not all(np.all((part >= low) & (part <= high)) for part in parts)
