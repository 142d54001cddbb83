"""The element types that a spec can name, and facts about them that hold for bfloat16 and float8 too."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from difftest.errors import did_you_mean

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
DType: TypeAlias = np.dtype[Any]
Shape: TypeAlias = tuple[int, ...]

GROUPS = {
    "floats": ("float16", "bfloat16", "float32", "float64"),
    "complex": ("complex64", "complex128"),
    "ints": ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
    "float8": ("float8_e4m3fn", "float8_e5m2"),
}
FLOAT8 = (*GROUPS["float8"], "float8_e4m3fnuz", "float8_e5m2fnuz", "float8_e4m3b11fnuz", "float8_e4m3", "float8_e3m4")
MINIFLOATS = (*FLOAT8, "float4_e2m1fn")
"""The floats of one byte or less."""
_BYTE_FOR_NIBBLE = {np.dtype(ml_dtypes.int4): np.dtype(np.int8), np.dtype(ml_dtypes.uint4): np.dtype(np.uint8)}
NAMES = ("bool", *GROUPS["ints"], "int4", "uint4", *GROUPS["floats"], *GROUPS["complex"], *MINIFLOATS)
NEED_X64 = frozenset({"int64", "uint64", "float64", "complex128"})

_EXTENDED = frozenset(np.dtype(getattr(ml_dtypes, name)) for name in ("bfloat16", *MINIFLOATS))
FLOAT32 = np.dtype(np.float32)
FLOAT64 = np.dtype(np.float64)

_EXPONENT_BITS = np.uint64(0x7FF << 52)
_PREFIXES = {"f": "float", "fp": "float", "bf": "bfloat", "c": "complex", "i": "int", "s": "int", "u": "uint"}
_SYNONYMS = {"half": "float16", "single": "float32", "double": "float64", "bool_": "bool", "pred": "bool"}


def canonical(text: str) -> str | None:
    """Returns the dtype or group that `text` names, however it is spelled (f32, Float32, jnp.float32), or None."""
    name = re.sub(r"^(np|jnp|numpy)\.", "", text.strip().lower())
    if (short := re.fullmatch(r"([a-z]+)(\d+)", name)) and short[1] in _PREFIXES:
        name = _PREFIXES[short[1]] + short[2]
    name = re.sub(r"^((f4|fp4|float4)_?(e2m1(fn)?)?|e2m1(fn)?)$", "float4_e2m1fn", name)
    name = re.sub(r"^(f8|fp8|float8)?_?(?=e\dm\d)", "float8_", _SYNONYMS.get(name, name))
    return name if name in NAMES or name in GROUPS else None


def expand(text: str) -> tuple[str, ...]:
    """Returns the dtypes that a name or a group stands for. Raises ValueError."""
    name = canonical(text)
    if name is None:
        hint = did_you_mean(text, [*NAMES, *GROUPS]) or f" Choose from {', '.join([*NAMES, *GROUPS])}."
        raise ValueError(f"unknown dtype {text!r}.{hint}")
    return GROUPS.get(name, (name,))


def expand_all(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for text in texts for name in expand(text)))


def abridged(names: tuple[str, ...]) -> list[str]:
    """Returns `names` with each complete group replaced by the group's name."""
    whole = {name: group for group, members in GROUPS.items() if set(members) <= set(names) for name in members}
    return list(dict.fromkeys(whole.get(name, name) for name in names))


def named(text: str) -> DType:
    name, *others = expand(text)
    if others:
        raise ValueError(f"{text!r} is a group. Name one dtype.")
    return np.dtype(name)


def is_extended(dtype: DType) -> bool:
    """Whether a dtype is one of the floats of ml_dtypes. float32 holds each of them exactly."""
    return dtype in _EXTENDED


def native(dtype: DType) -> DType:
    """Returns the dtype itself if NumPy has it, and else one of NumPy's that holds all its values, as an .npy must."""
    return FLOAT32 if is_extended(dtype) else _BYTE_FOR_NIBBLE.get(dtype, dtype)


def is_integer(dtype: DType) -> bool:
    return native(dtype).kind in "iu"


@cache
def bits(dtype: DType) -> int:
    """Returns the width of a dtype's values. NumPy gives a 4-bit value a byte of its own."""
    return 1 if dtype.kind == "b" else 4 if dtype.name in ("int4", "uint4", "float4_e2m1fn") else 8 * dtype.itemsize


def is_float(dtype: DType) -> bool:
    return dtype.kind == "f" or is_extended(dtype)


def is_complex(dtype: DType) -> bool:
    return dtype.kind == "c"


@cache
def name_of(dtype: DType) -> str:
    """Returns `dtype.name`, which NumPy works out anew each time, in as long as it takes to add a thousand floats."""
    return dtype.name


@cache
def is_inexact(dtype: DType) -> bool:
    return is_float(dtype) or is_complex(dtype)


@cache
def is_numeric(dtype: DType) -> bool:
    return dtype.kind == "b" or is_integer(dtype) or is_inexact(dtype)


@cache
def real_of(dtype: DType) -> DType:
    """Returns the dtype of each part of a complex dtype, and any other dtype as it is."""
    return np.finfo(dtype).dtype if is_complex(dtype) else dtype


def like(dtype: DType, real: DType) -> DType:
    """Returns `real`, or its complex counterpart when `dtype` is complex."""
    if not is_complex(dtype):
        return real
    return np.promote_types(real, np.complex64) if real.itemsize > 2 else np.dtype(np.complex64)


@dataclass(frozen=True)
class Precision:
    """A floating-point format."""

    dtype: DType
    eps: float
    tiny: float
    smallest_subnormal: float
    max: float
    has_infinity: bool
    """Whether the format has an infinity. Without one, an overflow gives NaN, or else the largest value."""
    accumulates_in: DType | None = None
    """The dtype that sums are kept in. The default is float32, or `dtype` if that is wider."""

    @property
    def accumulator(self) -> "Precision":
        """The format in which a sound kernel adds up values of this one."""
        if self.accumulates_in is not None:
            return precision(self.accumulates_in)
        return precision(FLOAT32) if self.dtype.itemsize < 4 else self

    @property
    def has_nan(self) -> bool:
        return bits(self.dtype) > 4

    @property
    def is_cramped(self) -> bool:
        """Whether ordinary values come near the ends of the format's range."""
        return self.max < 1e6

    def ulp(self, values: Array) -> Array:
        """Returns the gap between neighbouring values at the magnitude of each of `values`."""
        if getattr(values, "dtype", None) == np.float64 and values.ndim:
            # The exponent's bits alone are the power of two below. Those of a NaN are an infinity, which is clipped.
            powers = (values.view(np.uint64) & _EXPONENT_BITS).view(np.float64)
            return np.asarray(powers.clip(self.tiny, 2.0 ** (math.frexp(self.max)[1] - 1), out=powers) * self.eps)
        sizes = np.minimum(np.maximum(np.abs(values), self.tiny), self.max)
        _, exponent = np.frexp(sizes)
        gaps: Array = np.ldexp(self.eps, exponent - 1)
        return gaps


@cache
def precision(dtype: DType) -> Precision:
    real = real_of(dtype)
    info = ml_dtypes.finfo(real)  # type: ignore[no-untyped-call]
    eps, tiny, least, most = map(float, (info.eps, info.tiny, info.smallest_subnormal, info.max))
    return Precision(real, eps, tiny, least, most, has_infinity="fn" not in real.name)


def limits(dtype: DType) -> tuple[int, int]:
    """Returns the least and greatest value of an integer or boolean dtype."""
    if dtype.kind == "b":
        return 0, 1
    info = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
    return int(info.min), int(info.max)
