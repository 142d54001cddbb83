"""Arrays and single values: conversion, complex parts, and their exact spelling in JSON."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, DType

JsonNumber: TypeAlias = bool | int | float | str


def cast(values: Any, dtype: DType) -> Array:
    """Returns a copy in `dtype`, with no warning if a value overflows to infinity."""
    array = np.asarray(values)
    if array.dtype == dtype:
        return array.copy("K")
    with np.errstate(all="ignore"):
        # ml_dtypes has no casts between some of its own types.
        return (
            array if np.can_cast(array.dtype, dtype, "unsafe") else array.astype(dtypes.native(array.dtype))
        ).astype(dtype)


def widened(values: Array, wide: DType | None) -> Array:
    """Returns floats in the precision `wide`. It always copies, since a spec's code may write to its inputs."""
    if wide is None or not dtypes.is_inexact(values.dtype):
        return values.copy()
    return cast(values, dtypes.like(values.dtype, wide))


def round_to(values: Array, real: DType) -> Array:
    """Returns `values` rounded to the precision of `real`, with their dtype unchanged."""
    return by_part(lambda part: cast(cast(part, real), part.dtype), values)


def parts(values: Array) -> list[Array]:
    return [values.real, values.imag] if dtypes.is_complex(values.dtype) else [values]


def named_parts(arrays: Mapping[str, Array]) -> Iterator[tuple[str, Array]]:
    """Yields the name and float64 values of each array, or of each part of a complex `x` as `x.real` and `x.imag`."""
    for name, array in arrays.items():
        names = [f"{name}.real", f"{name}.imag"] if dtypes.is_complex(array.dtype) else [name]
        for part_name, part in zip(names, parts(array), strict=True):
            yield part_name, cast(part, dtypes.FLOAT64)


def join(real: Array, imag: Array) -> Array:
    """Makes a complex array of two parts. Unlike `real + 1j * imag`, this keeps infinities and the sign of zero."""
    joined = np.empty(np.broadcast_shapes(real.shape, imag.shape), np.result_type(real, imag, np.complex64))
    joined.real, joined.imag = real, imag
    return joined


def by_part(function: Callable[[Array], Any], values: Array) -> Array:
    results = [np.asarray(function(part)) for part in parts(values)]
    return join(*results) if len(results) == 2 else results[0]


def identical(a: Array, b: Array) -> Array:
    """Returns a mask of where two arrays are equal, taking NaN as equal to NaN."""
    if dtypes.is_complex(a.dtype) or dtypes.is_complex(b.dtype):
        return np.asarray(identical(a.real, b.real) & identical(a.imag, b.imag))
    return np.asarray((a == b) | ((a != a) & (b != b)))


def is_subnormal(values: Array, tiny: float) -> Array:
    return np.asarray((values != 0) & (np.abs(values) < tiny))


def flush(values: Array, tiny: float) -> Array:
    """Returns `values` with each subnormal replaced by a zero of the same sign."""
    return by_part(lambda part: np.where(np.abs(part) < tiny, part * part.dtype.type(0), part), values)


def commonest(array: Array, exceptions: int) -> tuple[Any, Array] | None:
    """Returns the value that fills an array but for a few exceptions, and their flat positions. None if none does."""
    bits = np.ascontiguousarray(array).reshape(-1).view(f"V{array.itemsize}")
    for index in (0, array.size // 2, -1):
        if len(others := np.flatnonzero(bits != bits[index])) <= exceptions:
            return array.flat[index], others
    return None


def shortest(value: float, dtype: DType) -> float:
    """Returns the decimal with the fewest digits that rounds to `value` in `dtype`."""
    if dtype.itemsize < 8 and math.isfinite(value):
        for digits in range(1, 10):
            decimal = float(f"{value:.{digits}g}")
            if float(cast(decimal, dtype)) == value:
                return decimal
    return value


def to_json(value: Any) -> JsonNumber:
    """Returns one element of an array as JSON. NaN, the infinities and complex values become strings."""
    element = np.asarray(value)
    if not dtypes.is_inexact(element.dtype):
        whole: int = element.item()
        return whole
    numbers = [shortest(float(part), part.dtype) for part in parts(element)]
    if len(numbers) == 2:
        return f"{numbers[0]}{numbers[1]:+}j"
    return numbers[0] if math.isfinite(numbers[0]) else str(numbers[0])


def from_json(values: list[JsonNumber], dtype: DType) -> Array:
    if dtypes.is_complex(dtype):
        return cast([complex(value) for value in values], dtype)
    if dtypes.is_float(dtype):
        return cast([float(value) for value in values], dtype)
    return np.array(values, dtype)
