"""Differentiates the library functions that are linear, by applying the function itself to the tangent."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from difftest.reference.derivatives.tape import Linear, NoDerivativeError
from difftest.reference.derivatives.variable import Variable, active_in, derived, mapped, plain, rule

_JOINTLY_LINEAR = """
    ediff1d gradient linspace polyadd polysub polyder polyint detrend dct idct dctn idctn hfft ihfft rfft2 irfft2
"""
_LINEAR_IN_EACH = "cross kron correlate convolve2d correlate2d fftconvolve multi_dot trapezoid"
_MOST_ELEMENTS = 2048
"""Reverse mode builds the function's matrix, with one call for each element of the operand."""


def _linear(function: Any, *args: Any, keeps_others: bool, **options: Any) -> Any:
    # Copy the variables, since a later assignment would change them.
    args, options = mapped(lambda variable: Variable(variable.value, variable.node), (args, options))

    def called_with(stand_in: Callable[[Variable], Any]) -> Any:
        return function(*mapped(stand_in, args), **mapped(stand_in, options))

    # A plain number among the arguments may add a constant, as the start of a linspace does.
    offset = cache(lambda: np.asarray(called_with(lambda each: np.zeros(each.shape))))

    def link(operand: Variable) -> tuple[Any, Linear, Linear]:
        def push(tangent: Any) -> Any:
            pushed = called_with(
                lambda each: tangent if each is operand else each.value if keeps_others else np.zeros(each.shape)
            )
            return pushed - offset() if offset().any() else pushed

        return operand, push, partial(_pull, push, operand)

    return derived(function(*plain(args), **plain(options)), *map(link, active_in([args, options])))


def _pull(push: Callable[[Any], Any], operand: Variable, cotangent: Any) -> Any:
    if operand.size > _MOST_ELEMENTS:
        raise NoDerivativeError("it is too large for the reverse mode of a library's linear function")
    if not operand.size:
        return np.zeros(operand.shape)
    units = np.eye(operand.size, dtype=operand.dtype).reshape(-1, *operand.shape)

    def along(direction: complex) -> Any:
        return (np.stack([push(direction * unit).reshape(-1) for unit in units]) @ cotangent.reshape(-1)).real

    # The function may conjugate, so each part of a complex operand is followed on its own.
    return (along(1) - 1j * along(1j) if np.iscomplexobj(units) else along(1)).reshape(operand.shape)


rule(*_JOINTLY_LINEAR.split())(partial(_linear, keeps_others=False))
linear_in_each = rule(*_LINEAR_IN_EACH.split())(partial(_linear, keeps_others=True))
