"""Defines what a program means, as functions that evaluate it with NumPy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

Inputs: TypeAlias = Mapping[str, Any]
Watch: TypeAlias = Callable[[Any], Any] | None
"""Wraps each function that an expression calls."""


@dataclass(frozen=True)
class Meaning:
    """The functions that evaluate a program with NumPy."""

    used_inputs: tuple[str, ...]
    result: Callable[[Inputs, Watch], Any]
    compare: Callable[[Any, Inputs, Watch], Any] | None
    undefined: Callable[[Inputs], Any] | None
    """Gives a mask, or a tuple with one for each output."""
    exact: Callable[[Inputs], Any] | None
    """Gives the exact value of one element, as an mpmath number."""
    is_elementwise: bool = False
    is_derivative: bool = False
    """If true, a result that is not finite means that the derivative doesn't exist."""
