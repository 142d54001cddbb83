"""What a narrower format makes of a value. ml_dtypes goes through float32, and so can round twice."""

from typing import Any

import ml_dtypes
import numpy as np


def _info(dtype: Any) -> Any:
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def _to_nearest(x: Any, mantissa: int, least_normal: float) -> Any:
    """Ties go to even. Below `least_normal` the gap between values stays the same."""
    wide = x.astype(np.float64)
    gap = np.ldexp(1.0, np.frexp(np.maximum(np.abs(wide), least_normal))[1] - 1 - mantissa)
    return np.where(np.isfinite(wide), np.rint(wide / gap) * gap, wide)


def rounded(x: Any, to: Any) -> Any:
    return _to_nearest(x, _info(to).nmant, float(_info(to).tiny)).astype(to)


def out_of_range(x: Any, to: Any) -> Any:
    """Where the type `to` has no value for `x`, even after the rounding or truncation of a cast."""
    if to.kind == "b" or x.dtype.kind == "b":
        return np.zeros(x.shape, bool)
    if "int" in to.name:
        limits = ml_dtypes.iinfo(to)  # type: ignore[no-untyped-call]
        if "int" in x.dtype.name:
            whole = x.astype(np.uint64 if x.dtype.name.startswith("u") else np.int64)
            return (whole < int(limits.min)) | (whole > int(limits.max))
        whole = np.trunc(x.astype(np.float64))
        return ~((whole >= float(limits.min)) & (whole < float(int(limits.max) + 1)))
    if x.dtype.kind == "c":
        return out_of_range(x.real, to) | out_of_range(x.imag, to)
    wide, info = x.astype(np.float64), _info(to)
    overflows = np.abs(_to_nearest(wide, info.nmant, float(info.tiny))) > float(info.max)
    return np.where(np.isfinite(wide), overflows, ~_keeps(wide, info.dtype))


def _keeps(special: Any, to: Any) -> Any:
    """Whether the type has that infinity or NaN."""
    back = special.astype(to).astype(np.float64)
    return (back == special) | np.isnan(back) & np.isnan(special)


def reduced(x: Any, exponent: int, mantissa: int) -> Any:
    """XLA's ReducePrecision: round the mantissa, then overflow or flush if the exponent has lost bits."""
    own = _info(x.dtype)
    y = _to_nearest(x, min(mantissa, own.nmant), float(own.tiny))
    if exponent < own.nexp:
        top = 2 ** (exponent - 1)
        y = np.where(np.abs(y) >= 2.0**top, y * np.inf, np.where(np.abs(y) < 2.0 ** (2 - top), y * 0, y))
    return y.astype(x.dtype)
