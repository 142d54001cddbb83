"""What the reference of a graph calls besides its ops: tests of its values, and control flow."""

from typing import Any

import numpy as np


def strays(values: Any, least: float, most: float) -> bool:
    """Whether any is not finite, or is so large or small that a compiler's reordering could overflow or underflow."""
    sizes = np.abs(values)
    return not np.all((sizes <= most) & ((sizes >= least) | (sizes == 0)))


def finite(values: Any) -> Any:
    return np.extract(np.isfinite(values), values)


def has_special_values(*arrays: Any) -> bool:
    """Whether any element is NaN or infinite."""
    return not all(np.isfinite(array).all() for array in arrays)


def outside(values: Any, low: Any, high: Any) -> bool:
    """Whether any value, or any part of a complex one, is not from `low` to `high`."""
    parts = [values.real, values.imag] if np.iscomplexobj(values) else [values]
    return not all(np.all((part >= low) & (part <= high)) for part in parts)


def beside(array: Any, constant: Any) -> Any:
    """The constant as an array of the same class as `array`, so that the oracle sees the steps that use it."""
    return np.full_like(array, constant, constant.dtype, shape=constant.shape)


def scan(body: Any, carry: Any, xs: Any, length: int, reverse: bool) -> Any:
    """lax.scan, for tuples of arrays."""
    rows = []
    for turn in range(length)[:: -1 if reverse else 1]:
        carry, row = body(carry, tuple(x[turn] for x in xs))
        rows.append(row)
    return carry, tuple(np.stack(column[:: -1 if reverse else 1]) for column in zip(*rows, strict=True))


def while_loop(condition: Any, body: Any, carry: Any) -> Any:
    while condition(carry):
        carry = body(carry)
    return carry


def switch(index: Any, branches: Any) -> Any:
    return branches[int(np.clip(index, 0, len(branches) - 1))]()
