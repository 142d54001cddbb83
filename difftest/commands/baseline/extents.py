"""Estimates the ranges in which the next seed may see a fact fail, from where it was seen to pass and to fail.

Numbers fall into cells: eight to a binade, and wider ones far from 1. A range grows outward from the cells that
failed until enough has passed to be sure, and is then tried on the samples that it was not made from.
"""

import itertools
import math
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Context

import numpy as np
from numpy.typing import ArrayLike

from difftest.dtypes import Array
from difftest.expectations.baseline.conditions import Condition

_EDGES = np.exp2([*range(-1074, -32, 2), *np.arange(-32, 32, 1 / 8), *range(32, 1024, 2)])
ZERO = len(_EDGES) + 1
NAN = 2 * ZERO + 1
"""The cell of NaN. Cell 0 is -inf, and the cell before this one is +inf."""

_FOLDS = 4
_SCALES = (1, 2, 4, 8)


def cells_of(values: ArrayLike) -> Array:
    values = np.ravel(values).astype(float)
    steps = np.where(np.isinf(values), ZERO, np.searchsorted(_EDGES, np.abs(values), "right"))
    return np.where(np.isnan(values), NAN, ZERO + np.where(values < 0, -steps, steps))


@dataclass(frozen=True)
class FactSample:
    """One fact in one case, or in one program."""

    fold: int | None
    """A number that related samples share. It is None for a witness, which is never held back."""
    tried: Array
    failed: Array
    """The cells that failed. Like `tried`, it lists each cell once."""


@dataclass(frozen=True)
class Padding:
    """How far a range grows beyond the cells that failed."""

    cells: int
    """The least number of cells to add."""
    failures: float
    """A range grows until the added cells would have shown this many failures, at the rate of those at its edge."""
    most_cells: float = math.inf
    """The greatest number of well-tried cells to add."""
    most_ranges: int = 1


@dataclass(frozen=True)
class Extent:
    """The cells in which a fact may fail, and the evidence that the fact matters."""

    covered: Array
    """A mask of the cells."""
    share: float
    """The share of what was tried that is covered."""
    evidence: float
    """How many failures the uncovered cells would have shown, if the fact made no difference."""


def _counts(cells: list[Array]) -> Array:
    return np.bincount(np.concatenate([np.zeros(0, int), *cells]), minlength=NAN + 1)


def _covered(samples: list[FactSample], padding: Padding, scale: int) -> Array:
    tried, failed = _counts([sample.tried for sample in samples]), _counts([sample.failed for sample in samples])
    covered = failed > 0
    failing = np.flatnonzero(failed[:NAN])
    for step in (1, -1):
        for edge in failing[~covered[np.clip(failing + step, 0, NAN - 1)]].tolist():
            near = slice(max(edge - 4, 0), min(edge + 5, NAN))
            beyond = np.arange(edge + step, NAN if step > 0 else -1, step)
            missed = np.cumsum(tried[beyond]) * failed[near].sum() / max(tried[near].sum(), 1)
            is_sure = (missed >= padding.failures * scale) | (np.cumsum(tried[beyond] > 2) > padding.most_cells * scale)
            # Zero has no neighbours that are near it.
            least = 0 if edge == ZERO else padding.cells * scale
            is_sure |= edge == ZERO and padding.most_cells < math.inf
            covered[beyond[: max(np.argmax(np.append(is_sure, True)), least)]] = True
    # The narrowest gaps are bridged until there are few enough ranges to read.
    gaps = [(first - last, last) for (_, last), (first, _) in itertools.pairwise(runs_of(covered))]
    for width, last in sorted(gaps, reverse=True)[padding.most_ranges - 1 :]:
        covered[last : last + width] = True
    return covered


def extent(samples: list[FactSample], padding: Padding, *, at_any_cost: bool = False) -> Extent | None:
    """Returns the cells that may fail, or None if no padding foresees the failures of samples that are held back."""
    folds = sorted({sample.fold for sample in samples if sample.fold is not None and len(sample.failed)})
    parts = [set(folds[start::_FOLDS]) for start in range(_FOLDS)]

    def holds(scale: int) -> bool:
        masks = (_covered([sample for sample in samples if sample.fold not in part], padding, scale) for part in parts)
        return all(
            mask[sample.failed].all()
            for mask, part in zip(masks, parts, strict=True)
            for sample in samples
            if sample.fold in part
        )

    scale = next(filter(holds, _SCALES), None) if len(folds) >= _FOLDS else None
    if scale is None and not at_any_cost:
        return None
    covered = _covered(samples, padding, scale or _SCALES[-2])
    tried = _counts([sample.tried for sample in samples])
    failing = [sample for sample in samples if sample.fold is not None and len(sample.failed)]
    inside = sum(covered[sample.tried].any() for sample in samples if sample.fold is not None)
    outside = sum(not covered[sample.tried].all() for sample in samples if sample.fold is not None)
    rate = len(failing) / max(inside, 1)
    return Extent(covered, tried[covered].sum() / max(tried.sum(), 1), outside * rate)


def runs_of(covered: Array) -> list[tuple[int, int]]:
    """Returns the first and last cell of each run of covered cells."""
    edges = np.flatnonzero(np.diff(covered[:NAN], prepend=False, append=False)).reshape(-1, 2)
    return [(first, beyond - 1) for first, beyond in edges.tolist()]


def _lower_end(cell: int) -> float:
    steps = cell - ZERO
    if steps > 0:
        return math.inf if steps == ZERO else float(_EDGES[steps - 1])
    return 0.0 if steps == 0 else -math.inf if -steps >= len(_EDGES) else -float(_EDGES[-steps])


def values_in(cells: Array) -> Array:
    """Returns one value from each cell."""
    return np.array([math.nan if cell == NAN else _lower_end(cell) for cell in cells.tolist()])


def _rounded(value: float, rounding: str) -> float:
    return float(Context(2, rounding).create_decimal(repr(value)))


def condition_of(runs: list[tuple[int, int]], *, nan: bool = False, whole: bool = False) -> Condition:
    """Returns the condition for runs of cells, rounded outward to two digits, or inward if the fact is `whole`."""
    ranges = []
    for first, last in runs:
        low, high = _rounded(_lower_end(first), ROUND_FLOOR), _rounded(-_lower_end(2 * ZERO - last), ROUND_CEILING)
        ranges.append((float(np.ceil(low)), float(np.floor(high))) if whole else (low, high))
    return Condition(tuple((low, high) for low, high in ranges if low <= high), ("nan",) * nan)
