"""A channel is one real result of a program: an output, or one part of a complex one."""

from typing import NamedTuple

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.program.batch import Outputs


class ResultPart(NamedTuple):
    """One output of a program, or the real or imaginary part of a complex output."""

    output: int
    part: str | None = None

    def of(self, outputs: Outputs) -> Array:
        array = outputs[self.output]
        return array if self.part is None else np.real(array) if self.part == "real" else np.imag(array)


def channels_of(got: Outputs) -> list[ResultPart]:
    return [
        ResultPart(index, part)
        for index, array in enumerate(got)
        for part in (("real", "imag") if dtypes.is_complex(array.dtype) else (None,))
    ]
