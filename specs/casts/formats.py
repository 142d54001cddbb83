"""Rounding to a narrower format in one step. ml_dtypes goes through float32, and so can round twice."""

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


def reduced(x: Any, exponent: int, mantissa: int) -> Any:
    """XLA's ReducePrecision: round the mantissa, then overflow or flush if the exponent has lost bits."""
    own = _info(x.dtype)
    y = _to_nearest(x, min(mantissa, own.nmant), float(own.tiny))
    if exponent < own.nexp:
        top = 2 ** (exponent - 1)
        y = np.where(np.abs(y) >= 2.0**top, y * np.inf, np.where(np.abs(y) < 2.0 ** (2 - top), y * 0, y))
    return y.astype(x.dtype)
