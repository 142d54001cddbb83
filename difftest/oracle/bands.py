"""Counts input values by band of magnitude, which is how findings learn where they happen."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.records import Band

ZERO, INFINITE, NAN = -1000, 1000, 1001
NEGATIVE = 1002
"""This key is not a band. Among the counts of what was tried, it says how many values had their sign bit set."""

_MOST_WAITING = 256
_SAMPLE = 4096
_SINGLE_BINADES = 32
_BINADES_FURTHER_OUT = 8


def band_of(values: Array) -> Array:
    """Returns each value's band. Each binade of moderate size is a band, and further out a few binades share one."""
    _, binade = np.frexp(values)
    beyond = np.maximum(np.abs(binade) - _SINGLE_BINADES, 0)
    band = binade - np.sign(binade) * (beyond + beyond // -_BINADES_FURTHER_OUT)
    return np.select([values == 0, np.isinf(values), np.isnan(values)], [ZERO, INFINITE, NAN], band)


def count(inputs: Mapping[str, Array]) -> dict[str, dict[int, int]]:
    counted = {}
    for name, values in numbers.named_parts(inputs):
        counts = np.bincount(band_of(values).reshape(-1) - ZERO)
        counted[name] = {band + ZERO: int(counts[band]) for band in np.flatnonzero(counts).tolist()}
        counted[name][NEGATIVE] = int(np.signbit(values).sum())
    return counted


class Counts:
    """Counts the tried values by band. Counting is put off, since only a unit that fails needs it."""

    def __init__(self) -> None:
        self._waiting: defaultdict[str, list[Array]] = defaultdict(list)
        self._counted: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def add(self, inputs: Mapping[str, Array]) -> None:
        for name, array in inputs.items():
            self._waiting[name].append(array.reshape(-1))
        if any(len(arrays) >= _MOST_WAITING for arrays in self._waiting.values()):
            self.totals()

    def _joined(self) -> dict[str, Array]:
        """Returns the waiting values of each part in float64. A gate's programs may give one input several dtypes."""
        parts: defaultdict[str, list[Array]] = defaultdict(list)
        for name, arrays in self._waiting.items():
            for _, alike in itertools.groupby(arrays, lambda array: array.dtype):
                for part_name, part in numbers.named_parts({name: np.concatenate(list(alike))}):
                    parts[part_name].append(part)
        return {name: np.concatenate(arrays) for name, arrays in parts.items()}

    def spans(self) -> dict[str, tuple[float, float]]:
        """Returns, roughly, the least and the greatest finite magnitude of each input other than 0."""
        sample = {name: values[:: -(-values.size // _SAMPLE) or 1] for name, values in self._joined().items()}
        sizes = {name: np.abs(part[np.isfinite(part) & (part != 0)]) for name, part in sample.items()}
        return {name: (float(each.min()), float(each.max())) for name, each in sizes.items() if each.size}

    def totals(self) -> dict[str, dict[int, int]]:
        for name, counts in count(self._joined()).items():
            self._counted[name].update(counts)
        self._waiting.clear()
        return {name: dict(counts) for name, counts in self._counted.items()}


def of_failures(inputs: Mapping[str, Array], elements: Array) -> dict[str, dict[int, Band]]:
    arrays = np.broadcast_arrays(*inputs.values())
    return of_values({name: array.flat[elements] for name, array in zip(inputs, arrays, strict=True)})


def of_values(inputs: Mapping[str, Array]) -> dict[str, dict[int, Band]]:
    return {name: _bands(values.reshape(-1)) for name, values in numbers.named_parts(inputs) if values.size}


def _bands(values: Array) -> dict[int, Band]:
    bands = band_of(values)
    order = np.argsort(bands, kind="stable")
    numbered, starts, counts = np.unique(bands[order], return_index=True, return_counts=True)
    sizes, negative = np.nan_to_num(np.abs(values[order]), posinf=0), np.signbit(values[order])
    lows, highs = np.minimum.reduceat(sizes, starts), np.maximum.reduceat(sizes, starts)
    negatives = np.add.reduceat(negative.astype(int), starts)
    return {
        number: Band(count, low, high, (-1,) * (negatives > 0) + (1,) * (negatives < count))
        for number, count, low, high, negatives in zip(
            *(column.tolist() for column in (numbered, counts, lows, highs, negatives)), strict=True
        )
    }
