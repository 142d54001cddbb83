"""Holds the results of judging a case."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np

from difftest.dtypes import Array
from difftest.oracle.suspects import Suspects
from difftest.records import ErrorMap, Evidence, Symptom
from difftest.records.failures import BandsByInput, merged_bands


class WrongElements(NamedTuple):
    """Elements of one output that are wrong in the same way."""

    symptom: Symptom
    suspects: Suspects
    inputs: Mapping[str, Array]
    """For an elementwise op, the inputs in each element's place."""
    expected: Array
    errors: Array


Sorter: TypeAlias = Callable[[WrongElements], Array]
"""Gives each wrong element the number of the known defect that it belongs to, or -1.

The oracle reports each group on its own, and examines only a sample of a known one.
"""


@dataclass(frozen=True)
class Mismatch:
    """The elements of one output that are wrong in the same way, or a failure of the case as a whole."""

    evidence: Evidence
    elements: Array = field(default_factory=lambda: np.zeros(0, int))
    """The flat positions of the wrong elements, the worst first."""
    errors: Array = field(default_factory=lambda: np.zeros(0))
    """The error of each element, as a multiple of what is allowed."""
    entry: int | None = None
    """The entry of the baseline that accepts the mismatch."""
    count: int = 1
    """How many elements fail. Where only a sample of very many was examined, this is an estimate."""
    error_map: ErrorMap | None = None


@dataclass
class Verdict:
    """The result of judging one case, or several cases that passed."""

    compared: int = 0
    """How many elements passed, were explained, are unjudged or failed."""
    finite_passes: int = 0
    """How many elements passed with a finite truth."""
    unjudged: int = 0
    """How many of the compared elements have no truth, or are far off and yet within their bound."""
    unjudged_bands: BandsByInput = field(default_factory=dict)
    """The inputs of the unjudged elements if the op is elementwise, and else the case's whole inputs."""
    explained_bands: BandsByInput = field(default_factory=dict)
    """The inputs of the explained elements, if the op is elementwise."""
    excused: Array = field(default_factory=lambda: np.zeros(1, int))
    """For each case, how many of its elements are explained or unjudged."""
    undefined: int = 0
    explained: Counter[str] = field(default_factory=Counter)
    mismatches: list[Mismatch] = field(default_factory=list)
    worst_ulps: Array = field(default_factory=lambda: np.full(1, np.nan))
    """The worst error of each case among its finite floats that were judged by a tight bound, or NaN if it has none."""
    outcomes: dict[int, Array] = field(default_factory=dict)
    """The `Outcome` of each element, flat, for each output that was examined and not merely screened."""
    truth: tuple[Array, ...] = ()

    def count(self, compared: int, finite_passes: Array, worst_ulps: Array) -> None:
        """Adds the counts of one output."""
        self.compared += compared
        self.finite_passes += int(np.count_nonzero(finite_passes))
        self.worst_ulps = np.fmax(self.worst_ulps, worst_ulps)

    def add(self, part: "Verdict") -> None:
        """Adds the counts of a part of the same case."""
        self.compared += part.compared
        self.finite_passes += part.finite_passes
        self.unjudged += part.unjudged
        self.unjudged_bands = merged_bands(self.unjudged_bands, part.unjudged_bands)
        self.explained_bands = merged_bands(self.explained_bands, part.explained_bands)
        self.excused = self.excused + part.excused
        self.undefined += part.undefined
        self.explained += part.explained
        self.worst_ulps = np.fmax(self.worst_ulps, part.worst_ulps)

    def share_of(self, mismatch: Mismatch) -> float:
        """Returns a mismatch's share of the elements that failed or are finite passes. It is 1 for a whole case."""
        if mismatch.evidence.element is None:
            return 1.0
        return mismatch.count / (self.finite_passes + sum(other.count for other in self.mismatches))

    @classmethod
    def failed(cls, evidence: Evidence) -> "Verdict":
        return cls(mismatches=[Mismatch(evidence)])
