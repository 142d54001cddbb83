"""Holds the state of one shrink: the best case so far, and what is left of the budget."""

import contextlib
import copy
import hashlib
import itertools
import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from difftest.backends.executable import STICKY
from difftest.backends.protocol import Backend
from difftest.backends.standalone.errors import MEMORY_FAULT
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.expectations.baseline.entry import Entry
from difftest.generate.builder import rebuild
from difftest.generate.cases import assemble
from difftest.generate.graphs.cases import drawn
from difftest.generate.graphs.editor import Sketch
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.generate.preferred import Preferred
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.oracle.verdict import Verdict
from difftest.program import as_json
from difftest.program.chooser import NotApplicableError
from difftest.program.program import Axis, Case, Operand, Program
from difftest.records import Evidence, Symptom

BUDGET = 2000
"""The budget is in points rather than seconds, so that a seed gives the same finding on any machine."""
ELEMENTS_PER_POINT = 4096
COMPILE_POINTS = 4
CRASH_POINTS = 100
HANG_POINTS = 700

_CLEAR_EXCESS = 16
_DRAWS_FOR_AN_EDITED_GRAPH = 5
"""Values that showed a defect in one graph may miss it in another."""
_MOST_POINTS_FOR_SIZE = 256
_REPEATS, _MOST_REPEATS = 10, 50


class OutOfBudgetError(Exception):
    pass


class Search:
    def __init__(
        self,
        case: Case,
        evidence: Evidence,
        backend: Backend,
        known: Mapping[int, Entry] | None = None,
        entry: int | None = None,
        checker_of: Callable[[Program, Mapping[int, Entry] | None], Checker] = Checker,
    ) -> None:
        """Every smaller case must match the same `entry` of `known`, so a new failure can't shrink into a known one."""
        self.known = known
        self.entry = entry
        self.deadline = math.inf
        self.runs_per_try = 1
        """How often each candidate is run. It is raised for an intermittent failure."""
        self.case = case
        self.evidence = evidence
        self.backend = backend
        self.points = float(BUDGET * (2 if case.program.is_graph or case.program.has_primitives else 1))
        self.is_wanted: Callable[[Evidence], bool] = lambda evidence: True
        self.least_excess = 0.0
        self.last_failure: tuple[Case, Sequence[Array], Sequence[Array]] | None = None
        """The last case that failed as wanted, with the truth and the backend's outputs."""
        self._checker_of, self._checker = checker_of, checker_of(case.program, known)
        self._tried = {_digest(case)}

    @property
    def program(self) -> Program:
        return self.case.program

    @property
    def values(self) -> dict[str, Array]:
        assert self.case.drawn is not None
        return self.case.drawn

    def demand_a_clear_failure(self) -> None:
        """Rejects cases that only just fail, since they make poor reports and their repros flip between releases."""
        self.least_excess = min(self.evidence.excess / 2, _CLEAR_EXCESS)

    def sketch(self) -> Sketch | None:
        """Returns the best case in the form that can be edited, if it is a graph."""
        return Sketch.of(self.case, self._checker.walker) if self.program.is_graph else None

    def fork(self, edited: Sketch) -> "Search | None":
        """Returns a search from an edited graph, if that fails in the same way. This search pays for the try."""
        with contextlib.suppress(MisfitError):
            if found := self._failure_near(edited.built()):
                forked = copy.copy(self)
                forked.case, forked.evidence = found
                forked._tried = {_digest(forked.case)}
                return forked
        return None

    def rebuilt(
        self, changes: Mapping[str, Any], layouts: Mapping[str, Mapping[Axis, int]] | None = None
    ) -> Program | None:
        """Returns the nearest valid program with these dims and attrs changed."""
        program = self.program
        if program.is_graph:
            with contextlib.suppress(MisfitError):
                return sketch.with_choices(changes).built().program if (sketch := self.sketch()) else None
            return None
        current_layouts = {name: layout_of(operand) for name, operand in program.operands.items()}
        # An example may have attrs from outside the spec's ranges.
        fixed = frozenset(program.attrs) - set(changes) if self.case.example is not None else frozenset()
        chooser = Preferred(
            {**program.dims, **program.attrs, **program.settings, **changes}, layouts or current_layouts, fixed
        )
        with contextlib.suppress(SpecError, NotApplicableError):
            return rebuild(program, chooser)
        return None

    def attempt(
        self,
        values: Mapping[str, Array],
        program: Program | None = None,
        *,
        only_if: Callable[[dict[str, Array]], bool] | None = None,
    ) -> bool:
        """Takes this as the best case if it fails in the same way. Inputs that are not given stay as they are."""
        chosen = {**self.values, **values}
        try:
            case = assemble(program or self.program, lambda name, operand, domain: chosen[name])
        except SpecError:
            return False
        is_wanted = not only_if or only_if(case.drawn or {})
        return is_wanted and self.is_fresh(case) and self.consider(replace(case, example=self.case.example))

    def is_fresh(self, case: Case) -> bool:
        """Marks the case as tried, and says whether it had not been tried before."""
        count = len(self._tried)
        self._tried.add(_digest(case))
        return len(self._tried) > count

    def consider(self, case: Case) -> bool:
        """Takes the case as the best one if it fails in the same way."""
        if found := self._failure_near(case):
            self.case, self.evidence = found
        return found is not None

    def _failure_near(self, case: Case) -> tuple[Case, Evidence] | None:
        self.spend(min(1 + case.program.size // ELEMENTS_PER_POINT, _MOST_POINTS_FOR_SIZE))
        tries: Iterable[Case] = [case] * self.runs_per_try
        if case.program != self._checker.program or self._checker.source.constants:
            self.spend(COMPILE_POINTS)
            # Other values are drawn only for ops whose specs say which are fit to draw.
            may_draw = case.program.is_graph and not case.program.has_primitives
            if may_draw and case.program != self.program and self.evidence.element:
                turns = range(1, 1 + _DRAWS_FOR_AN_EDITED_GRAPH)
                tries = itertools.chain(tries, (drawn(case, np.random.default_rng(turn), turn) for turn in turns))
        return next(((each, evidence) for each in tries if (evidence := self._failure_in(each))), None)

    def repeats(self) -> tuple[int, int] | None:
        """Reruns the best case, and returns the numbers of failures and of runs. A rare failure gets more runs."""
        if self.evidence.symptom.kind in ("crash", "timeout"):
            return None
        failed, runs = 0, 0
        while runs < (_REPEATS if failed else _MOST_REPEATS) and time.monotonic() < self.deadline:
            failed, runs = failed + bool(self._failure_in(self.case, clearly=False)), runs + 1
        return (failed, runs) if runs else None

    def shows_it(self, case: Case) -> bool | None:
        """Whether a case fails in the same way or else passes. It is None if the case does neither."""
        if (verdict := self._verdict_on(case)) is None:
            return None
        if new := [mismatch.evidence for mismatch in verdict.mismatches if mismatch.entry == self.entry]:
            # Which symptom a wrong block has depends on what else its values meet.
            return (
                any(self.is_the_same_failure(each) or (each.element and self.evidence.element) for each in new) or None
            )
        return False if verdict.compared > 2 * verdict.unjudged else None

    def _verdict_on(self, case: Case) -> Verdict | None:
        try:
            if case.program != self._checker.program:
                self._checker = self._checker_of(case.program, self.known)
                self.spare_the_second_try(self._checker)
            is_of_memory = self.evidence.message.startswith(MEMORY_FAULT)
            self._checker.source = replace(self._checker.source, memory="every case" if is_of_memory else "none")
            return self._checker.check(case, self.backend)
        except (SpecError, UnsupportedError, NotApplicableError):
            return None

    def _failure_in(self, case: Case, *, clearly: bool = True) -> Evidence | None:
        if (verdict := self._verdict_on(case)) is None:
            return None
        for mismatch in verdict.mismatches:
            self.points -= {Symptom.CRASH: CRASH_POINTS, Symptom.TIMEOUT: HANG_POINTS}.get(mismatch.evidence.symptom, 0)
            self.points -= CRASH_POINTS * mismatch.evidence.message.endswith(STICKY)
        for evidence in (mismatch.evidence for mismatch in verdict.mismatches if mismatch.entry == self.entry):
            is_clear = evidence.excess >= self.least_excess * clearly or not evidence.excess
            if self.is_the_same_failure(evidence) and is_clear and self.is_wanted(evidence):
                self.last_failure = case, verdict.truth, self._checker.last_outputs[0]
                return evidence
        return None

    def spare_the_second_try(self, checker: Checker) -> None:
        """A crash is usually confirmed in a fresh process. While one is shrunk, that would only double the restarts."""
        if self.evidence.symptom is Symptom.CRASH and not self.evidence.is_flaky:
            checker.source = replace(checker.source, seconds=self.backend.options.timeout)

    def is_the_same_failure(self, evidence: Evidence) -> bool:
        return self._kind_of(evidence) == self._kind_of(self.evidence)

    def _kind_of(self, evidence: Evidence) -> tuple[object, ...]:
        """Returns what must match for two failures to be the same.

        In a graph a wrong number can become a wrong index or a NaN further on, so all wrong elements are one kind.
        """
        is_of_elements = self.program.is_graph and evidence.element
        return ("elements",) if is_of_elements else (evidence.symptom, evidence.cause)

    def spend(self, points: int) -> None:
        if self.points <= 0 or time.monotonic() > self.deadline:
            raise OutOfBudgetError
        self.points -= points


def layout_of(operand: Operand) -> dict[Axis, int]:
    return dict(zip(operand.axes, operand.shape, strict=True))


def _digest(case: Case) -> bytes:
    digest = hashlib.sha256(as_json.dumps(case.program).encode())
    for array in (case.drawn or case.inputs).values():
        digest.update(array.tobytes())
    return digest.digest()
