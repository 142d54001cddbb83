"""What the NumPy side of a graph calls besides its ops: tests of its values, control flow, kernels and devices.

The evaluator calls these functions, and so does the text of a graph that was saved as a spec.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from difftest.reference.devices import over_devices as over_devices
from difftest.reference.devices import together as together
from difftest.reference.kernels import load as load
from difftest.reference.kernels import over_grid as over_grid
from difftest.reference.kernels import store as store

MOST_TURNS = 200_000

_Arrays: TypeAlias = tuple[Any, ...]


class UndefinedError(Exception):
    """An op of a graph has been given values on which it can't be judged."""


class EndlessLoopError(Exception):
    """A while has not ended within the limit on its turns."""


def rule_out(is_at_fault: Any) -> None:
    if is_at_fault:
        raise UndefinedError


def is_ruled_out(evaluate: Callable[[], Any]) -> bool:
    try:
        evaluate()
    except UndefinedError:
        return True
    return False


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
    """Has the trace that watches `array` watch a constant too, so that the oracle sees the steps that use it."""
    trace = getattr(array, "trace_", None)
    return trace.wrap(constant) if trace else constant


def switch(index: Any, branches: Sequence[Callable[[], _Arrays]]) -> _Arrays:
    return branches[min(max(int(index), 0), len(branches) - 1)]()


def scan(
    turn: Callable[[_Arrays, _Arrays], tuple[_Arrays, _Arrays]], carry: _Arrays, xs: _Arrays, length: int, reverse: bool
) -> tuple[_Arrays, _Arrays]:
    """Does as `lax.scan`, for tuples of arrays."""
    rows, order = [], -1 if reverse else 1
    for number in range(length)[::order]:
        carry, row = turn(carry, tuple(x[number, ...] for x in xs))
        rows.append(row)
    return carry, tuple(np.stack(column[::order]) for column in zip(*rows, strict=True))


def while_loop(test: Callable[[_Arrays], Any], turn: Callable[[_Arrays], _Arrays], carry: _Arrays) -> _Arrays:
    """Does as `lax.while_loop`. Under vmap, the members of the batch that have finished keep their values."""
    for _ in range(MOST_TURNS + 1):
        if not np.any(goes_on := test(carry)):
            return carry
        pairs = zip(turn(carry), carry, strict=True)
        carry = tuple(np.where(goes_on.T, new.T, old.T).T if np.ndim(goes_on) else new for new, old in pairs)
    raise EndlessLoopError(f"has not ended after {MOST_TURNS:,} turns, which is the limit")
