"""What judging a case gives."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from difftest.dtypes import Array
from difftest.records import Evidence


@dataclass(frozen=True)
class Mismatch:
    """The elements of one output that are wrong in the same way, or else a whole case that is."""

    evidence: Evidence
    elements: Array = field(default_factory=lambda: np.zeros(0, int))
    """Flat positions, the worst first."""


@dataclass
class Verdict:
    compared: int = 0
    informative: int = 0
    """Elements that could have shown a small error: finite, not explained, and with a bound below their scale."""
    undefined: int = 0
    explained: Counter[str] = field(default_factory=Counter)
    mismatches: list[Mismatch] = field(default_factory=list)

    @classmethod
    def failed(cls, evidence: Evidence) -> "Verdict":
        return cls(mismatches=[Mismatch(evidence)])
