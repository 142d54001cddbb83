"""The value of one element, from the spec's mpmath expression."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.reference.formula import Formula
from difftest.spec import scope

_WHERE = ("impl", "mpmath")
_BASE_BITS = 128
_MOST_BITS = 20_000
_DIVERGING = 2**16
_NUDGE_BITS = 1200
"""Two to the minus this is smaller than any float64."""


def exact_value(formula: Formula, inputs: Mapping[str, Array], output: int) -> Any:
    """Returns one element's value in long double, or None where mpmath can't say.

    mpmath has no infinite inputs, no signed zero and no value at a pole.
    """
    values = {name: _python_number(element) for name, element in inputs.items()}
    parts = [part for value in values.values() for part in (value.real, value.imag)]
    if not all(map(math.isfinite, parts)) or any(map(_needs_a_signed_zero, values.values())):
        return None
    # Enough for 1 + x * x to keep the digits of the least x.
    bits = _BASE_BITS + 2 * max(abs(math.frexp(part)[1]) for part in parts)
    result = _converged(formula, values, output, bits, nudge=False)
    on_an_axis = any(isinstance(value, complex) and 0 in (value.real, value.imag) for value in values.values())
    if result is not None and on_an_axis:
        # That is where branch cuts lie, and the sign of the zero says from which side.
        beside = _converged(formula, values, output, bits + _NUDGE_BITS, nudge=True)
        if beside is not None and abs(beside - result) > abs(result) * 2.0**-30:
            return beside
    return result


def _python_number(element: Array) -> Any:
    if dtypes.is_inexact(element.dtype):
        return complex(element) if dtypes.is_complex(element.dtype) else float(element)
    return int(element)


def _needs_a_signed_zero(value: Any) -> bool:
    return bool(value == 0 and (isinstance(value, complex) or math.copysign(1, value) < 0))


def _converged(formula: Formula, values: dict[str, Any], output: int, bits: int, *, nudge: bool) -> Any:
    previous = _evaluate(formula, values, output, bits, nudge=nudge)
    while previous is not None and bits < _MOST_BITS:
        bits += bits // 2
        current = _evaluate(formula, values, output, bits, nudge=nudge)
        if current is None or all(
            np.isclose(part(current), part(previous), rtol=2.0**-58, atol=np.longdouble(2) ** -1100, equal_nan=True)
            for part in (np.real, np.imag)
        ):
            return current
        # Across a jump, a difference quotient only grows with the precision, and soon takes minutes to compute.
        if formula.meaning.is_derivative and abs(current) > _DIVERGING * abs(previous) > 0:
            return None
        previous = current
    return None


def _evaluate(formula: Formula, values: dict[str, Any], output: int, bits: int, *, nudge: bool) -> Any:
    import mpmath

    def real(part: float) -> Any:
        return mpmath.ldexp(math.copysign(1, part), -_NUDGE_BITS) if nudge and part == 0 else mpmath.mpf(part)

    def converted(value: Any) -> Any:
        if isinstance(value, complex):
            return mpmath.mpc(real(value.real), real(value.imag))
        return mpmath.mpf(value) if isinstance(value, float) else value

    assert formula.meaning.exact
    with mpmath.workprec(bits), scope.blamed_on(formula.spec, _WHERE):
        names = {name: converted(value) for name, value in (formula.program.statics | values).items()}
        try:
            result = formula.meaning.exact(names)
        except (ArithmeticError, ValueError, MemoryError, mpmath.libmp.NoConvergence):
            return None
        result = mpmath.mpmathify(result[output] if isinstance(result, tuple) else result)
        joined = np.empty((), np.clongdouble)
        joined.real, joined.imag = _long_double(mpmath, result.real), _long_double(mpmath, result.imag)
    return joined[()]


def _long_double(mpmath: Any, value: Any) -> Any:
    if not mpmath.isfinite(value):
        return float(value)
    mantissa, exponent = mpmath.frexp(value)
    head = float(mantissa)
    with np.errstate(all="ignore"):
        return np.ldexp(np.longdouble(head) + float(mantissa - head), min(max(exponent, -16_000), 16_000))
