"""Finds out whether a backend flushes the subnormals of a dtype, by having it add and multiply some."""

from weakref import WeakKeyDictionary

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import DType
from difftest.frontend.source import of_steps

_known: WeakKeyDictionary[Backend, dict[DType, bool]] = WeakKeyDictionary()


def is_known_to_flush(backend: Backend, dtype: DType) -> bool:
    """Whether the backend has been seen to flush. It is asked once for each dtype, and only when that matters."""
    known, real = _known.setdefault(backend, {}), dtypes.real_of(dtype)
    if real not in known:
        known[real] = _flushes(backend, real)
    return known[real]


def _flushes(backend: Backend, dtype: DType) -> bool:
    precision = dtypes.precision(dtype)
    # A subnormal operand, and a subnormal result of normal ones.
    x, y = (numbers.cast(np.tile(pair, 32), dtype) for pair in ([precision.tiny / 2, precision.tiny], [2, 0.5]))
    source = of_steps(["x", "y"], [], "x * y, x + x", (), x64=dtype.name in dtypes.NEED_X64)
    try:
        return any((result == 0).any() for result in run_case(backend, source, [x, y]))
    except KernelError:
        return False
