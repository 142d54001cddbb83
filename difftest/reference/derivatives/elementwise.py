"""Differentiates ufuncs and the other functions that act element by element."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import scipy

from difftest.reference.derivatives.partials import OF_EACH_RESULT, PARTIALS
from difftest.reference.derivatives.tape import Linear, NoDerivativeError
from difftest.reference.derivatives.variable import active_in, constant, derived, plain, rule, written_out

_WITH_BRANCH_CUTS = ("sqrt", "log", "arc", "power", "float_power")


def scaled(operand: Any, slope: Callable[[], Any]) -> tuple[Any, Linear, Linear]:
    """Returns a link that multiplies by `slope()`, which is only worked out if it is needed."""

    def scale(derivative: Any) -> Any:
        factor = slope()
        return derivative if type(factor) is int and factor == 1 else derivative * factor

    return operand, scale, scale


@rule(*PARTIALS)
def _ufunc(ufunc: np.ufunc, *operands: Any, **options: Any) -> Any:
    name, values = ufunc.__name__, plain(operands)
    out = ufunc(*values, **options)
    has_no_slope = np.isnan(out)
    if np.iscomplexobj(values[0]) and name.startswith(_WITH_BRANCH_CUTS):
        has_no_slope = has_no_slope | (values[0].real == 0) | (values[0].imag == 0)

    def slope(index: int) -> Any:
        if (function := PARTIALS[name][index]) is None:
            raise NoDerivativeError(f"{name.lstrip('_')} has no closed form by its operand {index + 1}")
        found = function(out, *values)
        return np.where(has_no_slope, np.nan, found) if has_no_slope.any() else found

    return derived(out, *(scaled(operand, partial(slope, index)) for index, operand in enumerate(operands)))


@rule(*OF_EACH_RESULT)
def _two_results(ufunc: np.ufunc, x: Any) -> Any:
    pairs = zip(ufunc(x.value), OF_EACH_RESULT[ufunc.__name__], strict=True)
    return tuple(derived(out, scaled(x, partial(slope, x.value))) for out, slope in pairs)


def _leaning(x: Any, on_a_jump: Any) -> int:
    tape = active_in(x)[0].node.tape  # type: ignore[union-attr]
    tape.met_a_jump |= bool(np.any(on_a_jump))
    return tape.lean


@rule("greater", "greater_equal", "less", "less_equal", "equal", "not_equal")
def _comparison(ufunc: np.ufunc, x: Any, y: Any) -> Any:
    tied = plain(x) == plain(y)
    lean = _leaning([x, y], tied) * (1 if active_in(x) else -1)
    return np.where(tied, ufunc(lean, 0), ufunc(plain(x), plain(y)))


@rule("floor", "ceil", "trunc", "rint", "round", "around")
def _rounding(function: Any, x: Any, *args: Any, **options: Any) -> Any:
    on_a_jump = 2 * x.value == np.rint(2 * x.value)
    nudged = np.where(on_a_jump, x.value + 0.25 * lean, x.value) if (lean := _leaning(x, on_a_jump)) else x.value
    return constant(function(nudged, *args, **options))


@rule("sign", "signbit")
def _sign(ufunc: np.ufunc, x: Any) -> Any:
    if np.iscomplexobj(x.value):
        return x / np.abs(x)
    lean = _leaning(x, x.value == 0)
    return constant(ufunc(np.where(x.value == 0, lean, x.value) if lean else x.value))


@rule("absolute")
def _absolute(ufunc: np.ufunc, x: Any) -> Any:
    out = np.abs(x.value)
    direction = np.where(out == 0, np.nan, np.conj(np.sign(x.value)))
    return derived(out, scaled(x, lambda: direction))


@rule("angle")
def _angle(function: Any, x: Any) -> Any:
    values = x.value
    return derived(function(values), scaled(x, lambda: -1j * np.conj(values) / (values.real**2 + values.imag**2)))


@rule("conjugate")
def _conjugate(ufunc: np.ufunc, x: Any) -> Any:
    return derived(np.conj(x.value), (x, np.conj, np.conj))


@rule("real")
def _real(function: Any, x: Any) -> Any:
    return derived(x.value.real, scaled(x, lambda: 1))


@rule("imag")
def _imag(function: Any, x: Any) -> Any:
    return derived(x.value.imag, (x, np.imag, lambda cotangent: -1j * cotangent))


@rule("astype")
def _astype(function: Any, x: Any, *args: Any, **options: Any) -> Any:
    out = function(x.value, *args, **options)

    def rounded(derivative: Any) -> Any:
        narrow = (derivative if np.iscomplexobj(out) else derivative.real).astype(out.dtype)
        return narrow.astype(np.promote_types(derivative.dtype, np.complex64 if np.iscomplexobj(out) else np.float32))

    return derived(out, (x, rounded, rounded))


@rule("where")
def _where(function: Any, condition: Any, x: Any, y: Any) -> Any:
    condition = plain(condition)

    def chosen(operand: Any, mask: Any) -> tuple[Any, Linear, Linear]:
        return operand, lambda tangent: np.where(mask, tangent, 0), lambda cotangent: np.where(mask, cotangent, 0)

    return derived(function(condition, plain(x), plain(y)), chosen(x, condition), chosen(y, np.logical_not(condition)))


@rule("zeros_like", "ones_like", "empty_like")
def _unrelated(function: Any, *args: Any, **options: Any) -> Any:
    return constant(function(*plain(args), **options))


@written_out("full_like")
def _full_like(a: Any, fill_value: Any, *args: Any, **options: Any) -> Any:
    return np.zeros_like(a, *args, **options) + fill_value


@written_out("full")
def _full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    return np.broadcast_to(fill_value, shape)


@written_out("select")
def _select(conditions: Any, choices: Any, default: Any = 0) -> Any:
    for condition, choice in reversed(list(zip(conditions, choices, strict=True))):
        default = np.where(condition, choice, default)
    return default


@written_out("clip")
def _clip(x: Any, min: Any = None, max: Any = None) -> Any:
    x = x if min is None else np.maximum(x, min)
    return x if max is None else np.minimum(x, max)


@rule("nan_to_num")
def _nan_to_num(function: Any, x: Any, *args: Any, **options: Any) -> Any:
    return np.where(np.isfinite(x), x, function(x.value, *args, **options))


@written_out("divmod")
def _divmod(x: Any, y: Any) -> Any:
    return x // y, x % y


@written_out("polyval")
def _polyval(coefficients: Any, x: Any) -> Any:
    total = np.zeros_like(x)
    for coefficient in coefficients:
        total = total * x + coefficient
    return total


@rule("sinc")
def _sinc(function: Any, x: Any) -> Any:
    values = x.value
    out = function(values)

    def slope() -> Any:
        angle = np.pi * values
        series = sum(2 * n * (-1) ** n * angle ** (2 * n - 1) / math.factorial(2 * n + 1) for n in range(1, 9))
        return np.where(np.abs(angle) < 0.5, np.pi * series, (np.cos(angle) - out) / values)

    return derived(out, scaled(x, slope))


@written_out("softplus")
def _softplus(x: Any) -> Any:
    return np.logaddexp(0, x)


@written_out("polygamma")
def _polygamma(n: Any, x: Any) -> Any:
    higher = (-1.0) ** (n + 1) * scipy.special.gamma(n + 1.0) * scipy.special.zeta(n + 1, x)
    return np.where(n == 0, scipy.special.psi(x), higher)


@written_out("multigammaln")
def _multigammaln(a: Any, d: int) -> Any:
    return d * (d - 1) / 4 * math.log(math.pi) + sum(scipy.special.gammaln(a - step / 2) for step in range(d))


@rule("i0")
def _i0(function: Any, x: Any) -> Any:
    """Differentiates i0, which needs a separate rule because it is a ufunc in SciPy but not in NumPy."""
    values = x.value
    return derived(function(values), scaled(x, lambda: scipy.special.i1(values)))


@rule("sph_harm_y")
def _sph_harm_y(function: Any, n: Any, m: Any, polar: Any, azimuth: Any) -> Any:
    angles = plain([polar, azimuth])
    if active_in(angles):
        raise NoDerivativeError("there is no rule for the second derivative of sph_harm_y")
    out = function(n, m, *angles)
    by_polar = scaled(polar, lambda: function(n, m, *angles, diff_n=1)[1][..., 0])
    return derived(out, by_polar, scaled(azimuth, lambda: 1j * m * out))
