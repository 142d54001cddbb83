"""Counts input values by band of magnitude, which is how findings learn where they happen."""

from collections.abc import Iterator, Mapping

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.records import Band

ZERO, INFINITE, NAN = -1000, 1000, 1001

_SINGLE_BINADES = 32
_BINADES_FURTHER_OUT = 8


def band_of(values: Array) -> Array:
    """One band for each binade of moderate size, and one for every few binades beyond."""
    _, binade = np.frexp(values)
    beyond = np.maximum(np.abs(binade) - _SINGLE_BINADES, 0)
    band = binade - np.sign(binade) * (beyond + beyond // -_BINADES_FURTHER_OUT)
    return np.select([values == 0, np.isinf(values), np.isnan(values)], [ZERO, INFINITE, NAN], band)


def _real_inputs(inputs: Mapping[str, Array]) -> Iterator[tuple[str, Array]]:
    for name, array in inputs.items():
        names = [f"{name}.real", f"{name}.imag"] if dtypes.is_complex(array.dtype) else [name]
        for own, part in zip(names, numbers.parts(array), strict=True):
            yield own, numbers.cast(part, dtypes.FLOAT64).reshape(-1)


def count(inputs: Mapping[str, Array]) -> dict[str, dict[int, int]]:
    counted = {name: np.unique(band_of(values), return_counts=True) for name, values in _real_inputs(inputs)}
    return {
        name: dict(zip(found.tolist(), counts.tolist(), strict=True))
        for name, (found, counts) in counted.items()
    }


def of_failures(inputs: Mapping[str, Array], elements: Array) -> dict[str, dict[int, Band]]:
    arrays = np.broadcast_arrays(*inputs.values())
    failing = {name: array.flat[elements] for name, array in zip(inputs, arrays, strict=True)}
    return {name: _bands(values) for name, values in _real_inputs(failing)}


def _bands(values: Array) -> dict[int, Band]:
    found, bands = {}, band_of(values)
    for band in np.unique(bands).tolist():
        own = values[bands == band]
        sizes = np.abs(own) if band < INFINITE else np.zeros(1)
        signs = tuple(np.unique(np.copysign(1, own)).astype(int).tolist())
        found[band] = Band(count=len(own), low=sizes.min(), high=sizes.max(), signs=signs)
    return found


def joined(bands: list[Band]) -> Band:
    return Band(
        count=sum(band.count for band in bands),
        low=min(band.low for band in bands),
        high=max(band.high for band in bands),
        signs=tuple(sorted({sign for band in bands for sign in band.signs})),
    )
