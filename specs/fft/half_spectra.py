"""Inputs for the inverse of a real FFT."""

from typing import Any

import numpy as np


def of_a_real_signal(x: Any, length: int, rank: int = 1) -> Any:
    """The nearest array to `x` that rfftn can give, over the last `rank` axes, for a last axis of that length.

    Only the terms at frequency 0 and at the Nyquist frequency are bound: each is the conjugate of its mirror image.
    """
    mirrored = x.conj()
    for axis in range(-rank, -1):
        mirrored = np.roll(np.flip(mirrored, axis), 1, axis)
    is_bound = np.isin(2 * np.arange(x.shape[-1]), [0, length])
    return np.where(is_bound, x / 2 + mirrored / 2, x)
