"""Library functions written out in steps, so that a trace sees what any kernel for them has to compute."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes, numbers


def _shift(x: Any, axis: Any) -> Any:
    top = x.max(axis, keepdims=True, initial=-np.inf)
    return np.where(np.isfinite(top), top, 0)


def softmax(x: Any, axis: Any = None) -> Any:
    weights = np.exp(x - x.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)


def log_softmax(x: Any, axis: Any = None) -> Any:
    shifted = x - _shift(x, axis)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


def logsumexp(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    top = _shift(a, axis)
    result = top + np.log(np.exp(a - top).sum(axis, keepdims=True))
    return result if keepdims else result.squeeze(axis)


def norm(x: Any, *, axis: Any = None, keepdims: bool = False) -> Any:
    return np.sqrt((np.abs(x) ** 2).sum(axis, keepdims=keepdims))


_FUNCTIONS: dict[tuple[str, str], Callable[..., Any]] = {
    ("scipy", "softmax"): softmax,
    ("scipy", "log_softmax"): log_softmax,
    ("scipy", "logsumexp"): logsumexp,
    ("numpy", "norm"): norm,
}


def find(module: str, name: str, args: Sequence[Any], options: Mapping[str, Any]) -> Callable[[], Any] | None:
    """Returns the call written out in steps, or None if the function or one of its options is not written out here."""
    function = _FUNCTIONS.get((module.partition(".")[0], name))
    if function is None:
        return None
    try:
        inspect.signature(function).bind(*args, **options)
    except TypeError:
        return None
    return partial(function, *args, **options)


def _joined(real: Any, imag: Any) -> Any:
    return numbers.join(np.asarray(real), np.asarray(imag))


def _multiply(x: Any, y: Any) -> Any:
    return _joined(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real)


def _divide(x: Any, y: Any) -> Any:
    """Divides by Smith's method, as NumPy does."""
    flat = np.abs(y.real) >= np.abs(y.imag)
    large, small = np.where(flat, y.real, y.imag), np.where(flat, y.imag, y.real)
    first, second = np.where(flat, x.real, x.imag), np.where(flat, x.imag, x.real)
    ratio = small / large
    scale = large + small * ratio
    imag = (second - first * ratio) / scale
    return _joined((first + second * ratio) / scale, np.where(flat, imag, -imag))


def _remainder(x: Any, y: Any) -> Any:
    left = np.fmod(x, y)
    kept = np.where(np.logical_not(left), np.copysign(0, y), left)
    return np.where((left != 0) & ((left < 0) != (y < 0)), left + y, kept)


def _floor_divide(x: Any, y: Any) -> Any:
    left = np.fmod(x, y)
    quotient = np.rint((x - left) / y) - ((left != 0) & ((left < 0) != (y < 0)))
    return np.where(y == 0, x / y, np.where(quotient == 0, np.copysign(0, x) * np.copysign(1, y), quotient))


def _logaddexp(x: Any, y: Any) -> Any:
    return np.maximum(x, y) + np.log1p(np.exp(-np.abs(np.where(x == y, 0, x - y))))


_UFUNCS: dict[tuple[str, str], Callable[..., Any]] = {
    ("multiply", "c"): _multiply,
    ("square", "c"): lambda x: _multiply(x, x),
    ("divide", "c"): _divide,
    ("reciprocal", "c"): lambda y: _divide(np.ones_like(y), y),
    ("logaddexp", "f"): _logaddexp,
    ("remainder", "f"): _remainder,
    ("floor_divide", "f"): _floor_divide,
}


def for_ufunc(name: str, operands: Sequence[Any]) -> Callable[..., Any] | None:
    if not any(name == ufunc_name for ufunc_name, _ in _UFUNCS):
        return None
    kinds = {"f" if dtypes.is_float(dtype) else dtype.kind for dtype in (np.asarray(x).dtype for x in operands)}
    return _UFUNCS.get((name, "c" if "c" in kinds else "f" if "f" in kinds else ""))
