"""The forms of the elementwise primitives. Most take their reference from the catalog's op."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from difftest import dtypes
from difftest.readers.forms.form import Equation, Form, Rule, catalog_spec, labels, like_the_catalog, numbered
from difftest.spec.op_names import CATALOG_OPS, LAX_NAMES

_NEVER_ROUND = ("abs", "neg", "sign", "max", "min", "clamp", "floor", "ceil", "round", "select_n")


def plain_form(equation: Equation, names: Iterable[str], jax: str, numpy: str = "") -> Form:
    shape = equation.outputs[0].shape
    inputs = {
        name: labels(len(value.shape), (axis for axis, size in enumerate(value.shape) if size != shape[axis]))
        for name, value in zip(names, equation.inputs, strict=True)
    }
    outputs, rounds = [labels(len(shape))] * len(equation.outputs), equation.primitive not in _NEVER_ROUND
    return Form(inputs, outputs, numpy, jax, "exact", is_elementwise=True, rounds=rounds)


def catalog_form(op: str, equation: Equation, function: str = "") -> Form:
    names, function = catalog_spec(op).inputs, function or LAX_NAMES.get(equation.primitive, equation.primitive)
    return like_the_catalog(op, plain_form(equation, names, f"lax.{function}({', '.join(names)})"))


def _pow(equation: Equation) -> Form:
    return catalog_form("pow" if dtypes.is_inexact(equation.inputs[1].dtype) else "pow_integer_exponent", equation)


def _integer_pow(equation: Equation) -> Form:
    power = int(equation.params["y"])
    return like_the_catalog("integer_pow", plain_form(equation, "x", f"lax.integer_pow(x, {power})"), n=power)


def _round(equation: Equation) -> Form:
    method = equation.params["rounding_method"].name
    form = plain_form(equation, "x", f"lax.round(x, lax.RoundingMethod.{method})")
    return like_the_catalog("round_away" if method == "AWAY_FROM_ZERO" else "rint", form)


def _clamp(equation: Equation) -> Form:
    return like_the_catalog("clamp", plain_form(equation, ["lo", "x", "hi"], "lax.clamp(lo, x, hi)"))


def _select(equation: Equation) -> Form:
    *others, numpy = cases = numbered("x", len(equation.inputs) - 1)
    for number, name in reversed(list(enumerate(others))):
        numpy = f"np.where(which == {number}, {name}, {numpy})"
    form = plain_form(equation, ["which", *cases], f"lax.select_n(which, {', '.join(cases)})", numpy)
    is_binary = equation.inputs[0].dtype.kind == "b"
    return replace(form, output={} if is_binary else {"undefined": f"(which < 0) | (which >= {len(cases)})"})


def _convert(equation: Equation) -> Form:
    old, new = equation.inputs[0].dtype, equation.outputs[0].dtype
    op = "cast_to_complex" if dtypes.is_complex(new) else "cast_from_complex" if dtypes.is_complex(old) else "cast"
    # ml_dtypes would round twice.
    is_delicate = dtypes.is_float(old) and dtypes.is_extended(new) and (old.itemsize == 8 or new.itemsize == 1)
    form = plain_form(equation, "x", f"lax.convert_element_type(x, {new.name!r})")
    form = like_the_catalog("cast_to_float8" if is_delicate else op, form, to=new)
    wide = "x.astype(complex)" if dtypes.is_complex(new) else "x.real.astype(float)" if dtypes.is_float(new) else None
    return replace(form, widened=wide, rounds=not np.can_cast(old, new) and dtypes.is_inexact(old))


def _reduce_precision(equation: Equation) -> Form:
    exponent, mantissa = (int(equation.params[key]) for key in ("exponent_bits", "mantissa_bits"))
    form = plain_form(equation, "x", f"lax.reduce_precision(x, {exponent}, {mantissa})")
    return like_the_catalog("reduce_precision", form, exponent=exponent, mantissa=mantissa)


def _nextafter(equation: Equation) -> Form:
    form = like_the_catalog("nextafter", plain_form(equation, "xy", "lax.nextafter(x, y)"))
    return replace(form, widened="np.nextafter(np.array(x, dtype), np.array(y, dtype)).astype(float)")


def _polygamma(equation: Equation) -> Form:
    form = plain_form(equation, "nx", "lax.polygamma(n, x)", "scipy.special.polygamma(n, x)")
    return replace(form, tolerance="auto", output={"undefined": "~(x > 0) | (n != np.rint(n))"})


def _total_order(sign: str, equation: Equation) -> Form:
    numpy = f"ordering.rank(x) {sign} ordering.rank(y)"
    form = plain_form(equation, "xy", f"lax.{equation.primitive}_p.bind(x, y)", numpy)
    return replace(form, output={"undefined": "np.isnan(x) & np.isnan(y)"})


def _threefry(equation: Equation) -> Form:
    numpy = "tuple(np.broadcast_arrays(*threefry.block((a, b), x, y)))"
    return plain_form(equation, "abxy", "jax.extend.random.threefry2x32_p.bind(a, b, x, y)", numpy)


_TURN = "(1 - 2 * np.abs(np.fmod(np.rint(x), 2)))"
"""The sign that a sine or a cosine takes from whole half turns. What is left of x is then exact."""
_SINPI = f"np.where(x == np.rint(x), 0 * x, {_TURN} * np.sin(np.pi * (x - np.rint(x))))"
_COSPI = f"({_TURN} * np.sin(np.pi * (0.5 - np.abs(x - np.rint(x)))) + 0.0)"
_LIBRARY_FUNCTIONS = {
    **{f"a{name}pi": f"np.arc{name}(x) / np.pi" for name in ("sin", "cos", "tan")},
    "atan2pi": "np.arctan2(x, y) / np.pi",
    "sinpi": _SINPI,
    "cospi": _COSPI,
    "tanpi": f"{_SINPI} / {_COSPI}",
    "exp2m1": "np.where(np.abs(x) < 1, np.expm1(x * np.log(2)), np.exp2(x) - 1)",
    "log2p1": "np.log1p(x) / np.log(2)",
}
"""The references of the functions that JAX has from 0.12, and the catalog lacks."""
_MOST_COEFFICIENTS = 100
"""Each takes a pair of brackets, and Python's parser allows only so many within one another."""


def _library_function(numpy: str, equation: Equation) -> Form:
    names = "xy"[: len(equation.inputs)]
    form = plain_form(equation, names, f"lax.{equation.primitive}({', '.join(names)})", numpy)
    return replace(form, tolerance=catalog_spec("log2").data["tolerance"])


def _multiply_add(equation: Equation) -> Form:
    return like_the_catalog("multiply_add", plain_form(equation, "xyz", f"lax.{equation.primitive}(x, y, z)"))


def _one_minus_square(equation: Equation) -> Form:
    return replace(plain_form(equation, "x", "lax.one_minus_square(x)", "(1 + x) * (1 - x)"), tolerance="auto")


def _polynomial(equation: Equation) -> Form | None:
    *lower, numpy = coefficients = numbered("c", len(equation.inputs) - 1)
    if len(coefficients) > _MOST_COEFFICIENTS:
        return None
    for name in reversed(lower):
        numpy = f"({numpy}) * x + {name}"
    jax = f"lax.polynomial(x, [{', '.join(coefficients)}], unroll={equation.params['unroll']})"
    return replace(plain_form(equation, ["x", *coefficients], jax, numpy), tolerance="auto")


RULES: dict[str, Rule] = {
    **{primitive: partial(catalog_form, op) for primitive, op in CATALOG_OPS.items()},
    **{f"{name}_to": partial(_total_order, sign) for name, sign in [("lt", "<"), ("le", "<="), ("eq", "==")]},
    **{primitive: partial(_library_function, numpy) for primitive, numpy in _LIBRARY_FUNCTIONS.items()},
    "log2": partial(catalog_form, "log2"),
    "fma": _multiply_add,
    "fmuladd": _multiply_add,
    "one_minus_square": _one_minus_square,
    "polynomial": _polynomial,
    "pow": _pow,
    "integer_pow": _integer_pow,
    "round": _round,
    "clamp": _clamp,
    "select_n": _select,
    "convert_element_type": _convert,
    "reduce_precision": _reduce_precision,
    "nextafter": _nextafter,
    "polygamma": _polygamma,
    "threefry2x32": _threefry,
}
