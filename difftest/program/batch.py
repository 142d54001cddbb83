"""The arrays of several cases, which travel together from the generator through the oracle."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from difftest.dtypes import Array
from difftest.program.program import Case

Outputs: TypeAlias = tuple[Array, ...]
"""The results of one case."""

_BATCH_ELEMENTS = 2**16
"""A batch with more elements than this would not stay in the processor's cache."""
_LOAD_ELEMENTS = 2**20
"""A load with more elements than this would not fit in the memory that is shared with a backend."""
_MOST_CASES = 64


@dataclass(frozen=True)
class Batch:
    """The inputs or the outputs of some cases. Each array has a leading axis, with a row for each case."""

    arrays: tuple[Array, ...]
    size: int

    @classmethod
    def of(cls, *cases: Sequence[Array]) -> "Batch":
        """Stacks the arrays of each case. A single case is not copied."""
        stacked = (np.stack(rows) if len(rows) > 1 else np.asarray(rows[0])[None] for rows in zip(*cases, strict=True))
        return cls(tuple(stacked), len(cases))

    @classmethod
    def joined(cls, batches: Sequence["Batch"]) -> "Batch | None":
        """Concatenates batches. Returns None if there are none, or if their cases differ in shapes or dtypes."""
        if len({tuple((array.shape[1:], array.dtype) for array in batch.arrays) for batch in batches}) != 1:
            return None
        if len(batches) == 1:
            return batches[0]
        columns = zip(*(batch.arrays for batch in batches), strict=True)
        return cls(tuple(map(np.concatenate, columns)), sum(batch.size for batch in batches))

    def rows(self, start: int, stop: int) -> "Batch":
        return Batch(tuple(array[start:stop] for array in self.arrays), min(stop, self.size) - start)

    def __getitem__(self, row: int) -> tuple[Array, ...]:
        return tuple(array[row, ...] for array in self.arrays)

    def __iter__(self) -> Iterator[tuple[Array, ...]]:
        return map(self.__getitem__, range(self.size))


@dataclass(frozen=True)
class CaseBatch:
    """Some cases of one program, with their inputs stacked."""

    cases: tuple[Case, ...]
    inputs: Batch

    @classmethod
    def of(cls, *cases: Case) -> "CaseBatch":
        return cls(cases, Batch.of(*(list(case.inputs.values()) for case in cases)))

    def in_batches(self) -> Iterator["CaseBatch"]:
        """Cuts a load into the batches that `batched` would have made. Nothing is copied."""
        size = _batch_size(self.cases[0])
        for start in range(0, len(self.cases), size):
            yield CaseBatch(self.cases[start : start + size], self.inputs.rows(start, start + size))


def batched(cases: Iterable[Case], *, in_loads: bool = False) -> Iterator[CaseBatch]:
    """Gathers the cases of one program into batches. A spec's `prepare` may give some of them other shapes.

    A load is several batches, which a backend is sent in one request.
    """
    for _, alike in itertools.groupby(cases, lambda case: [array.shape for array in case.inputs.values()]):
        for first in alike:
            size = _batch_size(first)
            size *= max(_cases_in(_LOAD_ELEMENTS, first) // size, 1) if in_loads else 1
            yield CaseBatch.of(first, *itertools.islice(alike, size - 1))  # noqa: B031


def rows_of(parts: Iterable[Batch], start: int, stop: int) -> list[Batch]:
    """Returns the cases from `start` to `stop` of some consecutive batches."""
    found = []
    for part in parts:
        if start < part.size and stop > 0:
            found.append(part.rows(max(start, 0), stop))
        start, stop = start - part.size, stop - part.size
    return found


def _batch_size(case: Case) -> int:
    return _cases_in(_BATCH_ELEMENTS, case)


def _cases_in(elements: int, case: Case) -> int:
    return min(max(elements // max(case.program.work, 1), 1), _MOST_CASES)
