"""Evaluates a NumPy expression on mpmath's numbers, whose exponents have no limit, so that nothing overflows."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.reference.formula import Formula
from difftest.reference.meaning import Inputs

_BITS = 128
_LARGEST_ARGUMENT = 1100
"""As a power of two. A function of a larger number takes mpmath too long, unless it is a logarithm or a root."""
_OF_ANY_SIZE = {"log": "log", "log1p": "log1p", "log10": "log10", "sqrt": "sqrt", "arctan": "atan", "arcsinh": "asinh"}
_OF_LIMITED_SIZE = ("exp", "expm1", "sin", "cos", "tan", "sinh", "cosh", "tanh")
_SPECIAL: dict[str, Callable[[Any, Any], Any]] = {
    "gamma": lambda context, x: context.gamma(x),
    "erf": lambda context, x: context.erf(x),
    "erfc": lambda context, x: context.erfc(x),
    "ndtr": lambda context, x: context.ncdf(x),
    "expit": lambda context, x: context.sigmoid(x),
    "i0": lambda context, x: context.besseli(0, x),
    "i1": lambda context, x: context.besseli(1, x),
}


@cache
def _context() -> Any:
    """Returns an mpmath context whose numbers have the methods that NumPy's ufuncs call on an array of objects."""
    import mpmath

    context = mpmath.mp.clone()
    context.prec = _BITS

    def add_method(name: str, function: Callable[[Any], Any], largest: float = math.inf) -> None:
        def method(x: Any) -> Any:
            if context.isfinite(x) and context.mag(x) > largest:
                raise OverflowError("the argument is too large")
            return function(x)

        setattr(context.mpf, name, method)

    for name, function in _OF_ANY_SIZE.items():
        add_method(name, getattr(context, function))
    for name in _OF_LIMITED_SIZE:
        add_method(name, getattr(context, name), _LARGEST_ARGUMENT)
    for name, special in _SPECIAL.items():
        add_method(name, partial(special, context), _LARGEST_ARGUMENT)
    add_method("log2", lambda x: context.log(x, 2))
    add_method("exp2", lambda x: context.power(2, x), _LARGEST_ARGUMENT)
    return context


def evaluate(formula: Formula, inputs: Inputs) -> Any:
    """Returns the formula's result in float64. Raises whatever a function that has no such numbers raises."""
    return _to_floats(formula.meaning.result({name: _to_unbounded(x) for name, x in inputs.items()}, _from_mpmath))


def _from_mpmath(function: Any) -> Any:
    """Replaces a function of SciPy's, which takes no objects, with the same one of mpmath's."""
    name = function.__name__ if isinstance(function, np.ufunc) else ""
    return np.frompyfunc(lambda x: getattr(_context().mpf(x), name)(), 1, 1) if name in _SPECIAL else function


def _to_unbounded(values: Array) -> Array:
    if not dtypes.is_float(values.dtype):
        return values
    return np.asarray(np.vectorize(_context().mpf, otypes=[object])(values.astype(float)))


def _to_floats(result: Any) -> Any:
    if isinstance(result, tuple | list):
        return tuple(map(_to_floats, result))
    array = np.asarray(result)
    return array.astype(float) if array.dtype == object else array
