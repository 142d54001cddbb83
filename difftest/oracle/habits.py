"""Describes a backend's arithmetic. The oracle asks about it only when a verdict depends on the answer."""

from dataclasses import dataclass

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Precision

_SINGLE = dtypes.precision(dtypes.FLOAT32)


@dataclass(frozen=True)
class Float32Pairs:
    """The emulation of a float64 as the sum of two float32 values, as on a TPU."""

    keeps_infinities: bool
    """Whether an infinity survives. It may become NaN, since the second value is the input less the first."""

    precision = Precision(dtypes.FLOAT64, _SINGLE.eps**2 / 2, _SINGLE.tiny, _SINGLE.tiny, _SINGLE.max, True)

    def held(self, values: Array) -> Array:
        """Returns an array as the device holds it."""
        return numbers.by_part(self._paired, values) if dtypes.real_of(values.dtype) == dtypes.FLOAT64 else values

    def _paired(self, values: Array) -> Array:
        with np.errstate(all="ignore"):
            high = numbers.round_to(values, dtypes.FLOAT32)
            paired = high + numbers.round_to(values - high, dtypes.FLOAT32)
        return np.where(np.isinf(high) & self.keeps_infinities, high, paired)


class Habits:
    """The arithmetic of most hardware, which is assumed for a backend that can't be probed."""

    def flushes(self, dtype: DType) -> bool:
        """Whether the backend flushes the subnormals of a float dtype."""
        return not dtypes.precision(dtype).is_cramped

    def float64_emulation(self) -> Float32Pairs | None:
        return None
