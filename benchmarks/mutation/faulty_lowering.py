"""Stands in for Python as a backend on which one primitive is wrong.

Its arguments are the primitive's name, the fault's name, and then those that Python would get.
"""

import runpy
import sys
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax._src.ad_util import Zero
from jax._src.interpreters import ad, mlir

LONG = 4096
ONE_FLOAT, ONE_INTEGER = "bfloat16", "uint8"
_BLOCK = 8


def _is_float(array: Any) -> bool:
    return bool(jnp.issubdtype(array.dtype, jnp.inexact))


def _slightly_off(out: Any, factor: float = 1.01) -> Any:
    return out * factor if _is_float(out) else out ^ jnp.ones_like(out)


def wrong_nan(out: Any, *operands: Any) -> Any:
    """NaN where an elementwise operand, or else the result, is between 1.25 and 1.5 or between 0.625 and 0.75."""
    if not _is_float(out):
        return out
    size = jnp.abs(next((x for x in operands if x.shape == out.shape and _is_float(x)), out))
    return jnp.where(((size > 1.25) & (size < 1.5)) | ((size > 0.625) & (size < 0.75)), jnp.nan, out)


def one_percent(out: Any, *operands: Any) -> Any:
    """Every float is 1% too large. In integers and booleans the last bit is flipped."""
    return _slightly_off(out)


def last_element(out: Any, *operands: Any) -> Any:
    """The last element is wrong if it lies in a partial block of 8, after at least one whole block."""
    if out.size < _BLOCK or not out.size % _BLOCK:
        return out
    is_last = lax.iota("int32", out.size).reshape(out.shape) == out.size - 1
    return jnp.where(is_last, out + 1 if _is_float(out) else _slightly_off(out), out)


def one_dtype(out: Any, *operands: Any) -> Any:
    """The result is wrong in bfloat16 and uint8 alone. In bfloat16 it is 10% off, which is about 13 ULP."""
    return _slightly_off(out, 1.1) if {x.dtype.name for x in (out, *operands)} & {ONE_FLOAT, ONE_INTEGER} else out


def long_arrays(out: Any, *operands: Any) -> Any:
    """The result is 1% off if it or an operand has 4,096 elements or more."""
    return _slightly_off(out) if max(x.size for x in (out, *operands)) >= LONG else out


FAULTS = {fault.__name__: fault for fault in (wrong_nan, one_percent, last_element, one_dtype, long_arrays)}
DERIVATIVE = "derivative"


def break_lowering(primitive: Any, fault: Callable[..., Any], after: str = "") -> None:
    """With `after`, the fault is only there where an operand is the result of that op of StableHLO."""
    entry = mlir._platform_specific_lowerings["cpu"].get(primitive) or mlir._lowerings[primitive]
    is_in_the_fault = False

    def rule(context: Any, *operands: Any, **parameters: Any) -> Any:
        nonlocal is_in_the_fault
        first, *others = entry.rule(context, *operands, **parameters)
        avals = [context.avals_out[0], *context.avals_in]
        if is_in_the_fault or any(jnp.issubdtype(aval.dtype, jax.dtypes.extended) for aval in avals):
            return [first, *others]
        if after and f"stablehlo.{after}" not in (getattr(operand.owner, "name", "") for operand in operands):
            return [first, *others]
        inner = context.replace(primitive=None, avals_in=avals, avals_out=avals[:1], tokens_out=None)
        # The fault's own arithmetic may use the primitive too.
        is_in_the_fault = True
        try:
            return [*mlir.lower_fun(fault, multiple_results=False)(inner, first, *operands), *others]
        finally:
            is_in_the_fault = False

    mlir.register_lowering(primitive, rule, platform="cpu", cacheable=False)


def break_derivative(primitive: Any) -> None:
    """Makes the first result's tangent 1% too large."""
    sound = ad.primitive_jvps[primitive]

    def scaled(tangent: Any) -> Any:
        return tangent if isinstance(tangent, Zero) else tangent * 1.01

    def rule(primals: Any, tangents: Any, **parameters: Any) -> Any:
        out, tangent = sound(primals, tangents, **parameters)
        return out, [scaled(tangent[0]), *tangent[1:]] if primitive.multiple_results else scaled(tangent)

    ad.primitive_jvps[primitive] = rule
    # Without a rule of its own for linearizing, reverse mode goes through the one above.
    ad.primitive_linearizations.pop(primitive, None)


def primitive_named(name: str) -> Any:
    primitives = [*mlir._lowerings, *mlir._platform_specific_lowerings["cpu"]]
    return next(primitive for primitive in primitives if primitive.name == name)


def main(name: str, fault: str) -> None:
    primitive = primitive_named(name)
    if fault == DERIVATIVE:
        break_derivative(primitive)
    else:
        break_lowering(primitive, FAULTS[fault])


if __name__ == "__main__":
    main(*sys.argv[1:3])
    del sys.argv[:3]
    runpy.run_path(sys.argv[0], run_name="__main__")
