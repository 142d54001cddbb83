"""Lists the partial derivatives of ufuncs, each in a form that stays accurate in the tails.

An entry has one function for each operand, or None where there is no closed form. Each function takes the result,
and then the operands.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy

from difftest.reference.derivatives.variable import innermost

_TWO_OVER_ROOT_PI = 2 / math.sqrt(math.pi)


def _nan_at(kink: Any, slope: Any) -> Any:
    return np.where(kink, np.nan, slope)


def _extreme_slope(out: Any, x: Any, y: Any) -> Any:
    out, x, y = innermost([out, x, y])
    return _nan_at(x == y, out == x)


def _root_of_one_less_square(x: Any) -> Any:
    return np.sqrt(1 - x) * np.sqrt(1 + x)


def _root_of_one_plus_square(x: Any) -> Any:
    return _root_of_one_less_square(1j * x) if np.iscomplexobj(x) else np.hypot(1, x)


def _one_plus_square(x: Any) -> Any:
    return (1 + 1j * x) * (1 - 1j * x) if np.iscomplexobj(x) else 1 + x * x


def _sech_squared(x: Any) -> Any:
    decay = np.exp(-2 * np.where(x.real < 0, -x, x))
    return 4 * decay / (1 + decay) ** 2


def _sigmoid(x: Any) -> Any:
    """Returns the sigmoid. It branches by `where`, since `abs` and `minimum` have no derivative at zero."""
    decay = np.exp(np.where(x < 0, x, -x))
    return np.where(x < 0, decay, 1) / (1 + decay)


def _psi(x: Any) -> Any:
    return scipy.special.psi(x)


def _trigamma(x: Any) -> Any:
    """Returns the trigamma function, by reflection below zero, where SciPy takes a step for each integer."""
    beyond = scipy.special.zeta(2, np.where(x > 0, x, 1 - x))
    return np.where(x > 0, beyond, _nan_at(x == np.rint(x), (np.pi / np.sin(np.pi * (x - np.rint(x)))) ** 2 - beyond))


def _normal_density(x: Any) -> Any:
    return np.exp(-x * x / 2) / math.sqrt(2 * math.pi)


def _gamma_density(a: Any, x: Any) -> Any:
    return _nan_at(x <= 0, np.exp((a - 1) * np.log(x) - x - scipy.special.gammaln(a)))


def _beta_density(a: Any, b: Any, x: Any) -> Any:
    logarithm = (a - 1) * np.log(x) + (b - 1) * np.log1p(-x) - scipy.special.betaln(a, b)
    return _nan_at((x <= 0) | (x >= 1), np.exp(logarithm))


def _i1e_slope(x: Any) -> Any:
    ratio = np.where(x == 0, 0.5, scipy.special.i1e(x) / x)
    return scipy.special.i0e(x) - ratio - np.abs(scipy.special.i1e(x))


def _box_cox_by_power(out: Any, logarithm: Any, power: Any) -> Any:
    return np.where(power == 0, logarithm**2 / 2, (logarithm * np.exp(power * logarithm) - out) / power)


def _minus_one(exponent: Any, x: Any) -> Any:
    """Returns `exponent - 1`. A fractional exponent gets a rounding step, since a kernel rounds it to the dtype."""
    return np.zeros_like(x.real) + (exponent - 1) if isinstance(exponent, float) and exponent % 0.5 else exponent - 1.0


def _remainder_partials(floors: bool) -> tuple[Callable[..., Any], ...]:
    """Returns the partials of a remainder. As in JAX, the quotient is truncated and then stepped down."""

    def by_divisor(out: Any, x: Any, y: Any) -> Any:
        steps_down = np.where(((x < 0) != (y < 0)) & floors, 1.0, 0.0)
        return _nan_at(out == 0, steps_down - np.trunc(x / y))

    return lambda out, x, y: _nan_at(out == 0, 1), by_divisor


_MAXIMUM = (_extreme_slope, lambda out, x, y: _extreme_slope(out, y, x))
_POWER = (
    lambda out, x, y: np.where(y == 0, 0, y * x ** _minus_one(y, x)),
    lambda out, x, y: _nan_at(x == 0, out * np.log(x + 0 * y)),
)

PARTIALS: dict[str, tuple[Callable[..., Any] | None, ...]] = {
    "positive": (lambda out, x: 1,),
    "negative": (lambda out, x: -1,),
    "add": (lambda out, x, y: 1, lambda out, x, y: 1),
    "subtract": (lambda out, x, y: 1, lambda out, x, y: -1),
    "multiply": (lambda out, x, y: y, lambda out, x, y: x),
    "divide": (lambda out, x, y: 1 / y, lambda out, x, y: -x * (1 / (y * y))),
    "reciprocal": (lambda out, x: -1 / (x * x),),
    "square": (lambda out, x: 2 * x,),
    "sqrt": (lambda out, x: 0.5 / out,),
    "cbrt": (lambda out, x: 1 / (3 * out * out),),
    "power": _POWER,
    "float_power": _POWER,
    "hypot": (lambda out, x, y: x / out, lambda out, x, y: y / out),
    "ldexp": (lambda out, x, n: np.ldexp(np.ones_like(x), n), None),
    "fabs": (lambda out, x: _nan_at(x == 0, np.sign(x)),),
    "copysign": (lambda out, x, y: _nan_at(x == 0, np.sign(out) * np.sign(x)), lambda out, x, y: _nan_at(y == 0, 0)),
    "heaviside": (lambda out, x, y: _nan_at(x == 0, 0), lambda out, x, y: x == 0),
    "maximum": _MAXIMUM,
    "minimum": _MAXIMUM,
    "fmax": _MAXIMUM,
    "fmin": _MAXIMUM,
    "fmod": _remainder_partials(floors=False),
    "remainder": _remainder_partials(floors=True),
    "floor_divide": (lambda out, x, y: 0, lambda out, x, y: 0),
    "deg2rad": (lambda out, x: np.pi / 180,),
    "radians": (lambda out, x: np.pi / 180,),
    "rad2deg": (lambda out, x: 180 / np.pi,),
    "degrees": (lambda out, x: 180 / np.pi,),
    "exp": (lambda out, x: out,),
    "exp2": (lambda out, x: out * math.log(2),),
    "exp10": (lambda out, x: out * math.log(10),),
    "expm1": (lambda out, x: np.exp(x),),
    "log": (lambda out, x: 1 / x,),
    "log2": (lambda out, x: 1 / x / math.log(2),),
    "log10": (lambda out, x: 1 / x / math.log(10),),
    "log1p": (lambda out, x: 1 / (1 + x),),
    "logaddexp": (lambda out, x, y: _sigmoid(x - y), lambda out, x, y: _sigmoid(y - x)),
    "logaddexp2": (lambda out, x, y: 1 / (1 + np.exp2(y - x)), lambda out, x, y: 1 / (1 + np.exp2(x - y))),
    "sin": (lambda out, x: np.cos(x),),
    "cos": (lambda out, x: -np.sin(x),),
    "tan": (lambda out, x: _sech_squared(1j * x) if np.iscomplexobj(x) else 1 + out * out,),
    "arcsin": (lambda out, x: 1 / _root_of_one_less_square(x),),
    "arccos": (lambda out, x: -1 / _root_of_one_less_square(x),),
    "arctan": (lambda out, x: 1 / _one_plus_square(x),),
    "arctan2": (lambda out, y, x: x / (x * x + y * y), lambda out, y, x: -y / (x * x + y * y)),
    "sinh": (lambda out, x: np.cosh(x),),
    "cosh": (lambda out, x: np.sinh(x),),
    "tanh": (lambda out, x: _sech_squared(x),),
    "arcsinh": (lambda out, x: 1 / _root_of_one_plus_square(x),),
    "arccosh": (lambda out, x: 1 / (np.sqrt(x - 1) * np.sqrt(x + 1)),),
    "arctanh": (lambda out, x: 1 / ((1 - x) * (1 + x)),),
    "expit": (lambda out, x: _sech_squared(x / 2) / 4,),
    "log_expit": (lambda out, x: _sigmoid(-x),),
    "logit": (lambda out, x: 1 / (x * (1 - x)),),
    "erf": (lambda out, x: _TWO_OVER_ROOT_PI * np.exp(-x * x),),
    "erfc": (lambda out, x: -_TWO_OVER_ROOT_PI * np.exp(-x * x),),
    "erfcx": (lambda out, x: 2 * x * out - _TWO_OVER_ROOT_PI,),
    "erfinv": (lambda out, x: np.exp(out * out) / _TWO_OVER_ROOT_PI,),
    "erfcinv": (lambda out, x: -np.exp(out * out) / _TWO_OVER_ROOT_PI,),
    "dawsn": (lambda out, x: 1 - 2 * x * out,),
    "wofz": (lambda out, x: 1j * _TWO_OVER_ROOT_PI - 2 * x * out,),
    "ndtr": (lambda out, x: _normal_density(x),),
    "ndtri": (lambda out, x: 1 / _normal_density(out),),
    "log_ndtr": (lambda out, x: math.sqrt(2 / math.pi) / scipy.special.erfcx(-x / math.sqrt(2)),),
    "owens_t": (
        lambda out, h, a: -_normal_density(h) * scipy.special.erf(a * h / math.sqrt(2)) / 2,
        lambda out, h, a: np.exp(-h * h * (1 + a * a) / 2) / (2 * np.pi * (1 + a * a)),
    ),
    "gamma": (lambda out, x: out * _psi(x),),
    "rgamma": (lambda out, x: -out * _psi(x),),
    "gammaln": (lambda out, x: _psi(x),),
    "loggamma": (lambda out, x: _psi(x),),
    "gammasgn": (lambda out, x: 0,),
    "psi": (lambda out, x: _trigamma(x),),
    "poch": (lambda out, z, m: out * (_psi(z + m) - _psi(z)), lambda out, z, m: out * _psi(z + m)),
    "binom": (
        lambda out, n, k: out * (_psi(n + 1) - _psi(n - k + 1)),
        lambda out, n, k: out * (_psi(n - k + 1) - _psi(k + 1)),
    ),
    "beta": (lambda out, a, b: out * (_psi(a) - _psi(a + b)), lambda out, a, b: out * (_psi(b) - _psi(a + b))),
    "betaln": (lambda out, a, b: _psi(a) - _psi(a + b), lambda out, a, b: _psi(b) - _psi(a + b)),
    "gammainc": (None, lambda out, a, x: _gamma_density(a, x)),
    "gammaincc": (None, lambda out, a, x: -_gamma_density(a, x)),
    "betainc": (None, None, lambda out, a, b, x: _beta_density(a, b, x)),
    "_zeta": (None, lambda out, s, q: -s * scipy.special.zeta(s + 1, q)),
    "hyp1f1": (None, None, lambda out, a, b, x: a / b * scipy.special.hyp1f1(a + 1, b + 1, x)),
    "hyp2f1": (None, None, None, lambda out, a, b, c, x: a * b / c * scipy.special.hyp2f1(a + 1, b + 1, c + 1, x)),
    "i0": (lambda out, x: scipy.special.i1(x),),
    "i1": (lambda out, x: scipy.special.i0(x) - np.where(x == 0, 0.5, out / x),),
    "i0e": (lambda out, x: _nan_at(x == 0, scipy.special.i1e(x) - np.sign(x) * out),),
    "i1e": (lambda out, x: _i1e_slope(x),),
    "j0": (lambda out, x: -scipy.special.j1(x),),
    "jv": (None, lambda out, n, x: (scipy.special.jv(n - 1, x) - scipy.special.jv(n + 1, x)) / 2),
    "exp1": (lambda out, x: -np.exp(-x) / x,),
    "expi": (lambda out, x: np.exp(x) / x,),
    "expn": (None, lambda out, n, x: -scipy.special.expn(n - 1, x)),
    "spence": (lambda out, x: np.where(x == 1, -1, np.log(x) / (1 - x)),),
    "entr": (lambda out, x: -1 - np.log(x),),
    "xlogy": (lambda out, x, y: np.log(y), lambda out, x, y: x / y),
    "xlog1py": (lambda out, x, y: np.log1p(y), lambda out, x, y: x / (1 + y)),
    "rel_entr": (lambda out, x, y: np.log(x) - np.log(y) + 1, lambda out, x, y: -x / y),
    "kl_div": (lambda out, x, y: np.log(x) - np.log(y), lambda out, x, y: 1 - x / y),
    "boxcox": (lambda out, x, p: x ** (p - 1), lambda out, x, p: _box_cox_by_power(out, np.log(x), p)),
    "boxcox1p": (lambda out, x, p: (1 + x) ** (p - 1), lambda out, x, p: _box_cox_by_power(out, np.log1p(x), p)),
}

OF_EACH_RESULT: dict[str, tuple[Callable[[Any], Any], ...]] = {
    "modf": (lambda x: 1, lambda x: 0),
    "frexp": (lambda x: _nan_at(x == 0, np.ldexp(np.ones_like(x), -np.frexp(x)[1])), lambda x: 0),
    "sici": (lambda x: np.where(x == 0, 1, np.sin(x) / x), lambda x: np.cos(x) / x),
    "fresnel": (lambda x: np.sin(np.pi / 2 * x * x), lambda x: np.cos(np.pi / 2 * x * x)),
}
"""These ufuncs give two results from one operand, and have a derivative for each result."""
