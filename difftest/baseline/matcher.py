"""Finds the entry that accepts each failing element. This comes before grouping, so no defect hides behind one."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from difftest.baseline import facts
from difftest.baseline.model import Entry
from difftest.dtypes import Array
from difftest.program import Case
from difftest.records import Evidence, Symptom

NEW = -1


class Matcher:
    """For one case."""

    def __init__(self, entries: Mapping[int, Entry], case: Case) -> None:
        self.entries = {index: entry for index, entry in entries.items() if case.program.mode in entry.modes}
        self.case = case

    @cached_property
    def _facts(self) -> dict[str, Any]:
        program = self.case.program
        return facts.of_arrays(self.case) | facts.of_sizes(program) | facts.of_choices(program)

    def elements(self, symptom: Symptom, inputs: Mapping[str, Array], expected: Array, errors: Array) -> Array:
        """The first entry that accepts each, or NEW. `inputs` are those in each one's place, if it has such."""
        found, element_facts = np.full(len(errors), NEW), {}
        if inputs:
            # The tangent of a derivative is no input of the op, though a condition may name it.
            of_the_op = {name: values for name, values in inputs.items() if name in self.case.program.spec.inputs}
            element_facts = facts.of_elements(inputs, expected) | facts.of_elements(of_the_op, expected)
        about = {"by_element": facts.word(bool(inputs)), **element_facts}
        for index, entry in reversed(self.entries.items()):
            if entry.symptom is symptom:
                found[self._holds(entry, about) & ~(errors > entry.max_error)] = index
        return found

    def whole(self, evidence: Evidence) -> int | None:
        """For a failure that is not of single elements."""
        for index, entry in self.entries.items():
            says_so = " ".join(entry.message.split()) in " ".join(evidence.cause.split())
            if entry.symptom is evidence.symptom and says_so and self._holds(entry, {}):
                return index
        return None

    def _holds(self, entry: Entry, of_elements: Mapping[str, Any]) -> Any:
        holds: Any = np.True_
        for name, condition in entry.where.items():
            fact = of_elements[name] if name in of_elements else self._facts.get(name)
            holds = holds & (fact is not None and condition.holds(fact))
        return holds
