"""Defines the four ways in which an element can end, and records them for one output."""

from collections import Counter
from enum import IntEnum

import numpy as np

from difftest.dtypes import Array
from difftest.oracle.suspects import Suspects


class Outcome(IntEnum):
    """How an element ends. Of several tests the greatest outcome stands, and of a complex value's parts the least."""

    FAIL = 0
    UNJUDGED = 1
    EXPLAINED = 2
    PASS = 3


class Ledger:
    """The best outcome so far of each element of one output. An element that never was a suspect has passed."""

    def __init__(self, size: int) -> None:
        self._by_part = np.full((2, size), Outcome.PASS, np.int8)
        self._explanations: dict[str, list[Array]] = {}

    def _places(self, suspects: Suspects) -> tuple[Array | slice, Array]:
        return slice(None) if suspects.imaginary is None else suspects.imaginary.astype(int), suspects.elements

    def of(self, suspects: Suspects) -> Array:
        if suspects.imaginary is None:
            return np.asarray(np.minimum(*self._by_part.take(suspects.elements, 1)))
        return np.asarray(self._by_part[self._places(suspects)])

    def accuse(self, suspects: Suspects) -> None:
        """Marks the suspects as failing, until a test says otherwise."""
        self._by_part[self._places(suspects)] = Outcome.FAIL

    def note(self, suspects: Suspects, outcomes: Array | Outcome, explanation: str = "") -> None:
        """Notes the outcomes of a test. Agreement with an explanation's reference is no pass."""
        outcomes = np.broadcast_to(outcomes, len(suspects))
        if explanation and (agreed := outcomes == Outcome.PASS).any():
            self._explanations.setdefault(explanation, []).append(suspects.elements[agreed])
            outcomes = np.minimum(outcomes, Outcome.EXPLAINED)
        self._by_part[self._places(suspects)] = np.maximum(self.of(suspects), outcomes)

    def by_element(self) -> Array:
        return np.asarray(np.minimum(*self._by_part))

    def closed(self, convicted: list[Array], estimated_failures: int) -> Array:
        """Returns each element's final outcome, given the positions of those that were found to fail.

        Where only a sample of the accused was examined, as many fail as it suggests, and the rest are unjudged.
        """
        outcomes = self.by_element()
        if not convicted and outcomes.all():
            return outcomes
        failed = np.zeros(outcomes.size, bool)
        for elements in convicted:
            failed[elements] = True
        unexamined = np.flatnonzero((outcomes == Outcome.FAIL) & ~failed)
        outcomes[unexamined[max(estimated_failures - np.count_nonzero(failed), 0) :]] = Outcome.UNJUDGED
        outcomes[failed] = Outcome.FAIL
        return outcomes

    def explained(self, outcomes: Array) -> Counter[str]:
        """Counts the elements that `outcomes` has as explained, each under the first explanation that held for it."""
        counts, uncounted = Counter[str](), outcomes == Outcome.EXPLAINED
        for explanation, groups in self._explanations.items():
            before = np.count_nonzero(uncounted)
            uncounted[np.concatenate(groups)] = False
            counts[explanation] = int(before - np.count_nonzero(uncounted))
        return +counts
