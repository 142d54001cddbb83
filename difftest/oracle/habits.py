"""What a backend's arithmetic is known to do, which the oracle asks only when a verdict depends on it."""

from dataclasses import dataclass

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Precision

_SINGLE = dtypes.precision(dtypes.FLOAT32)


@dataclass(frozen=True)
class Float32Pairs:
    """The emulation of a float64 as the sum of two float32 values, as on a TPU."""

    keeps_infinities: bool
    """If not, an infinity becomes NaN, since the second value is what is left when the first is subtracted."""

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
    """The habits of a backend that can't be asked, which are taken to be those of most hardware."""

    def flushes(self, dtype: DType) -> bool:
        """Whether the backend flushes the subnormals of a float dtype."""
        return not dtypes.precision(dtype).is_cramped

    def float64_emulation(self) -> Float32Pairs | None:
        return None
