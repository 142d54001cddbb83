"""Finds the entry that accepts each failing element. It runs before grouping, so a known defect hides no other."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.expectations.baseline import facts
from difftest.expectations.baseline.entry import Entry
from difftest.oracle.verdict import Verdict, WrongElements
from difftest.program.program import Case
from difftest.records import Evidence

NEW = -1


class Matcher:
    """Matches the failures of one case against the baseline's entries."""

    def __init__(self, entries: Mapping[int, Entry], case: Case) -> None:
        self.entries = {index: entry for index, entry in entries.items() if case.program.mode in entry.modes}
        self.case = case

    @cached_property
    def _facts(self) -> dict[str, Any]:
        program = self.case.program
        return facts.of_arrays(self.case) | facts.of_sizes(program) | facts.of_choices(program)

    def elements(self, wrong: WrongElements) -> Array:
        """Returns the first entry that accepts each element, or NEW."""
        symptom, _, inputs, expected, errors = wrong
        found, element_facts = np.full(len(errors), NEW), {}
        if inputs:
            # The tangent of a derivative is no input of the op, though a condition may name it.
            op_inputs = {name: values for name, values in inputs.items() if name in self.case.program.spec.inputs}
            element_facts = facts.of_elements(inputs, expected) | facts.of_elements(op_inputs, expected)
        about = {"by_element": facts.word(bool(inputs)), **element_facts}
        for index, entry in reversed(self.entries.items()):
            if entry.symptom is symptom:
                found[self._holds(entry, about) & ~(errors > entry.max_error)] = index
        return found

    def marked(self, verdict: Verdict) -> Verdict:
        """Gives each failure of the case as a whole, such as a crash, the entry that accepts it."""
        mismatches = [
            mismatch
            if mismatch.evidence.element
            else replace(mismatch, entry=self._entry_for_whole_case(mismatch.evidence))
            for mismatch in verdict.mismatches
        ]
        return replace(verdict, mismatches=mismatches)

    def _entry_for_whole_case(self, evidence: Evidence) -> int | None:
        for index, entry in self.entries.items():
            if entry.symptom is evidence.symptom and evidence.says(entry.message) and self._holds(entry, {}):
                return index
        return None

    def _holds(self, entry: Entry, of_elements: Mapping[str, Any]) -> Any:
        holds: Any = np.True_
        for name, condition in entry.where.items():
            fact = of_elements[name] if name in of_elements else self._facts.get(name)
            holds = holds & (fact is not None and condition.holds(fact))
        return holds
