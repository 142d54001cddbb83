"""Gives integer keys to binades: the values of one sign from a power of two up to the next. Keys sort as values do."""

import math
from functools import cache

import numpy as np

from difftest import numbers
from difftest.dtypes import FLOAT64, Array, DType

_OFFSET = 1100
_INFINITY = 2200
_NAN = 2201


def keys_of(values: Array) -> Array:
    """Returns the key of the binade of each value's real part. Zero, each infinity and NaN have separate keys."""
    return _table(values.dtype).take(values.view(f"u{values.itemsize}")) if values.itemsize <= 2 else _keys(values)


@cache
def _table(dtype: DType) -> Array:
    return _keys(np.arange(256**dtype.itemsize).astype(f"u{dtype.itemsize}").view(dtype))


def _keys(values: Array) -> Array:
    real = numbers.cast(numbers.parts(values)[0], FLOAT64)
    if values.dtype.kind in "iu" and values.itemsize == 8:
        # Otherwise the largest integers of a binade would round up into the next.
        exact = np.abs(values.astype(np.longdouble))
        real = np.where(np.abs(real) > exact, np.nextafter(real, 0), real)
    sizes = np.where(np.isinf(real), _INFINITY, np.frexp(real)[1] + (_OFFSET - 1))
    return np.where(np.isnan(real), _NAN, np.sign(real) * sizes).astype(np.int16)


def sign_and_exponent(key: int) -> tuple[int, int] | None:
    """Returns the sign and exponent of a key's binade, or None for zero, the infinities and NaN."""
    return (int(math.copysign(1, key)), abs(key) - _OFFSET) if 0 < abs(key) < _INFINITY else None


def name_of(key: int) -> str:
    if found := sign_and_exponent(key):
        return f"{'-' if found[0] < 0 else ''}2^{found[1]}"
    return {0: "0", _INFINITY: "inf", -_INFINITY: "-inf", _NAN: "nan"}[key]
