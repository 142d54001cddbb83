"""What probing an op has seen, boiled down to what an entry is drafted from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from difftest.commands.baseline.extents import NAN, cells_of
from difftest.dtypes import Array
from difftest.expectations.baseline import facts
from difftest.program.program import Case
from difftest.records import Evidence, Symptom

Kind: TypeAlias = tuple[Symptom, str]
"""A symptom, and for an error its cause."""


def kind_of(evidence: Evidence) -> Kind:
    return evidence.symptom, evidence.words


@dataclass(frozen=True)
class Failure:
    """One kind of failure in one case."""

    evidence: Evidence
    error: float
    share: float
    """The share of the case's elements that fail, among those that pass or fail."""
    cells: dict[str, tuple[Array, Array]]
    """For each fact about elements: the cells that failed, and the worst error in each."""


@dataclass
class Observation:
    """The facts and the failures of one case."""

    origin: Any
    """Whatever the prober needs to make the case again."""
    mode: str
    program: int | None
    """A number that the cases of one program share. None for a witness."""
    sizes: dict[str, float]
    choices: dict[str, float | str]
    arrays: dict[str, float | str]
    """The facts about whole inputs, which are used only if the op is not judged element by element."""
    cells: dict[str, Array] = field(default_factory=dict)
    """The cells that were tried for each fact about elements, if the op is judged element by element."""
    failures: dict[Kind, Failure] = field(default_factory=dict)
    is_typical: bool = False
    """Whether the case was drawn as a sweep draws its cases."""

    @classmethod
    def of(cls, case: Case, origin: Any, program: int | None) -> "Observation":
        sizes, choices = facts.of_sizes(case.program), facts.of_choices(case.program)
        return cls(origin, case.program.mode, program, sizes, choices, facts.of_arrays(case))

    def add_elements(self, of_elements: Mapping[str, Array]) -> None:
        for name, values in of_elements.items():
            self.cells[name] = np.union1d(self.cells.get(name, np.zeros(0, int)), _distinct(cells_of(values)))

    def add_failure(self, evidence: Evidence, errors: Array, share: float, of_elements: Mapping[str, Array]) -> None:
        earlier, cells = self.failures.get(kind_of(evidence)), {}
        for name, values in of_elements.items():
            worst = np.full(NAN + 1, -1.0)
            np.maximum.at(worst, cells_of(values), errors)
            if earlier and name in earlier.cells:
                np.maximum.at(worst, *earlier.cells[name])
            cells[name] = np.flatnonzero(worst >= 0), worst[worst >= 0]
        error = max(errors.max(initial=0), earlier.error if earlier else 0)
        self.failures[kind_of(evidence)] = Failure(evidence, error, share + (earlier.share if earlier else 0), cells)


def _distinct(cells: Array) -> Array:
    return np.flatnonzero(np.bincount(cells))
