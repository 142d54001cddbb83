"""The values that an input may take."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.program.program import Operand
from difftest.spec import scope
from difftest.spec.schema import OpSpec


@dataclass(frozen=True)
class Domain:
    """The range of an input. `low` and `high` are values of the dtype, inclusive, and bound each part if complex."""

    dtype: DType
    low: Any
    high: Any
    nan: bool = False
    breakpoints: tuple[Any, ...] = ()
    each_between: tuple[Array, Array] | None = None
    """Bounds that differ from element to element, as they do when they name an earlier input."""

    @property
    def is_everything(self) -> bool:
        return self.nan and self.high == math.inf == -self.low

    def holds(self, values: Array) -> Array:
        inside: Array = (values >= self.low) & (values <= self.high)
        return inside | np.isnan(values) if self.nan else inside

    def clip(self, values: Array) -> Array:
        """Returns the nearest values that are in the domain."""
        values = numbers.cast(values, self.dtype)
        return values if self.nan else numbers.by_part(self._clip_part, values)

    def _clip_part(self, part: Array) -> Array:
        with np.errstate(invalid="ignore"):
            if not self.each_between and part.size and self.holds(part).all():
                return part
        low, high = self.each_between or (np.array(self.low, part.dtype), np.array(self.high, part.dtype))
        with np.errstate(invalid="ignore"):
            part = np.where(part != part, part.dtype.type(0), part)
            return np.where(part < low, low, np.where(part > high, high, part))


def domain_of(spec: OpSpec, name: str, operand: Operand, known: Mapping[str, Any]) -> Domain:
    entry, where, real = operand.entry, ("inputs", name), dtypes.real_of(operand.dtype)
    given = [scope.evaluate(spec, (*where, key), getattr(entry, key), known) for key in ("min", "max")]
    points = [scope.evaluate(spec, (*where, "breakpoints"), point, known) for point in entry.breakpoints]
    with scope.blamed_on(spec, where), scope.quietly():
        breakpoints = tuple(point for group in points for point in np.ravel(group).tolist())
        if dtypes.is_float(real):
            low = _float_bound(given[0], real, -1, finite=entry.finite)
            high = _float_bound(given[1], real, +1, finite=entry.finite)
        else:
            low, high = _integer_bound(given[0], real, -1), _integer_bound(given[1], real, +1)
        low, high, _ = np.broadcast_arrays(low, high, False)
        if low.ndim:
            np.broadcast_to(low, operand.shape)
    if math.prod(operand.shape) == 0:
        return Domain(operand.dtype, 0, 0)
    if (low > high).any():
        raise spec.error(where, f"{name!r} has no {real} value from min {given[0]} to max {given[1]}.")
    has_nan = dtypes.is_float(real) and dtypes.precision(real).has_nan
    nan = has_nan and not entry.finite and entry.min is None and entry.max is None
    each = (numbers.cast(low, real), numbers.cast(high, real)) if low.ndim else None
    return Domain(operand.dtype, np.asarray(low.min()).item(), np.asarray(high.max()).item(), nan, breakpoints, each)


def _float_bound(bound: Any, real: DType, side: int, *, finite: bool) -> Array:
    """Returns the outermost value of `real` that is within the bound."""
    exact = np.asarray(side * np.inf if bound is None else bound, np.float64)
    exact = np.where(np.isnan(exact), side * np.inf, exact)
    precision = dtypes.precision(real)
    limit = precision.max if finite or not precision.has_infinity else np.inf
    is_past_every_value = side * exact < -limit
    exact = np.clip(exact, -limit, limit)
    rounded = numbers.cast(exact, real)
    inward = np.nextafter(rounded, real.type(-side * (np.inf if precision.has_infinity else precision.max)))
    is_outside = side * rounded.astype(np.float64) > side * exact
    within = np.where(is_outside, inward, rounded).astype(np.float64)
    # An infinity on the far side crosses the other bound, so the domain is refused as empty.
    return np.where(is_past_every_value, -side * np.inf, within)


def _integer_bound(bound: Any, dtype: DType, side: int) -> Array:
    """Returns the bound as Python integers, which hold every int64 and uint64 exactly."""
    least, most = dtypes.limits(dtype)

    def whole(value: Any) -> int:
        if side < 0:
            return math.ceil(min(max(value, least), most + 1))
        return math.floor(max(min(value, most), least - 1))

    exact = np.asarray(side * math.inf if bound is None else bound).astype(object)
    return np.asarray(np.frompyfunc(whole, 1, 1)(exact), object)
