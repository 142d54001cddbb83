"""Probes an op that has new findings, and makes the entries of a baseline that accept them."""

import contextlib
import itertools
import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from difftest.backends.protocol import Backend
from difftest.commands.baseline import drafter, extents, wide_cases
from difftest.commands.baseline.observations import Kind, Observation
from difftest.dtypes import Array
from difftest.engine.units import Unit, run_unit
from difftest.errors import SpecError
from difftest.expectations.baseline import facts
from difftest.expectations.baseline.entry import Entry, StoredCase
from difftest.expectations.baseline.witnesses import witness_of
from difftest.generate import stored
from difftest.generate.stream import Stream
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.oracle.verdict import Verdict
from difftest.program.chooser import NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case
from difftest.records import EMPTY_ARRAYS, Finding, Key
from difftest.triage.shrink.passes import shrink
from difftest.triage.shrink.search import Search

PROGRAMS = 32

_DRAWS = 16
_PROGRAMS_FOR_EACH_MODE = 0.125
"""Each mode gets at least this share of the number of programs."""
_SECONDS_FOR_THE_RUNS_PROGRAMS = 2
_SECONDS_FOR_FRESH_PROGRAMS = 6
_SECONDS_FOR_VALUES = 3
_SECONDS_TO_SHRINK = 1.5
_MOST_PASSING_ELEMENTS = 4096
"""A sample of about this many shows where a large case passed."""
_MOST_DEATHS = 4
_POINTS_TO_SHRINK = 400
_CANDIDATES_FOR_A_WITNESS = 4
_DRAFT = 2**31
"""The number that an entry has before it is in the file."""

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Acceptance:
    """The task that probes one op and dtype, in the modes that compute the same thing: values, or derivatives."""

    stream: Stream
    modes: tuple[str, ...]
    findings: tuple[tuple[Finding, Mapping[str, Array]], ...]
    """The findings with their inputs. There may be none: a defect is often in other dtypes and the derivative too."""
    failing: tuple[Unit, ...]
    """The units that failed in the run."""
    known: Mapping[int, Entry]
    programs: int = PROGRAMS

    def __call__(self, backend: Backend) -> "Probed":
        probe = _Probe(self, backend)
        return Probed(probe.entries(), probe.unsupported)


class Probed(NamedTuple):
    """The result of probing an op: the entries that accept its failures, and what the backend lacks."""

    entries: list[Entry]
    unsupported: set[Key]
    """The targets of which the backend refused some program."""


class _Probe:
    def __init__(self, task: Acceptance, backend: Backend) -> None:
        self.task = task
        self.spec = task.stream.spec
        self.backend = backend
        self.seen: list[Observation] = []
        self.unsupported: set[Key] = set()
        self.numbers = itertools.count()
        self.deaths = 0

    def entries(self) -> list[Entry]:
        for finding, inputs in self.task.findings:
            if finding.kind == "timeout":
                self.backend.hanging_ops.add(self.spec.op)
            with contextlib.suppress(NotApplicableError):
                self._check(stored.finding_case(self.spec, finding, inputs), is_shrunk=finding.shrinking != "not tried")
        for unit in self._in_time(self.task.failing, _SECONDS_FOR_THE_RUNS_PROGRAMS):
            self._run(replace(unit, stream=replace(unit.stream, spec=self.spec)), is_typical=False)
        for unit in self._in_time(self._fresh_programs(), _SECONDS_FOR_FRESH_PROGRAMS):
            self._run(unit, is_typical=True)
        self._try_many_values()
        entries: list[Entry] = []
        for kind in sorted(
            {kind for observation in self.seen for kind in observation.failures},
            key=lambda kind: (kind[0].order, kind[1]),
        ):
            if not any(observation.program is None and kind in observation.failures for observation in self.seen):
                self._shrink(next(self._failing(kind)), kind, self.task.known, None)
            drafts = drafter.draft(self.spec.op, self.task.stream.dtype, kind, self._in_its_modes(kind))
            entries += [draft.model_copy(update={"witness": self._witness(draft, kind)}) for draft in drafts]
        return entries

    def _in_its_modes(self, kind: Kind) -> list[Observation]:
        """Leaves out the modes that have not failed, if the cases that fail in the others pass under plain jit.

        Otherwise a rare defect of one mode, such as sharded, would be accepted in every mode that was seldom tried.
        """
        smallest = {seen.mode: seen for seen in reversed(list(self._failing(kind)))}
        if any(stack_of(mode).runner.name == "jit" for mode in smallest):
            return self.seen
        with contextlib.suppress(UnsupportedError, NotApplicableError):
            if all(self._passes_under_jit(seen.origin()) for seen in smallest.values()):
                return [seen for seen in self.seen if seen.mode in smallest]
        return self.seen

    def _passes_under_jit(self, case: Case) -> bool:
        program = replace(case.program, mode=stack_of(case.program.mode).run_by("jit"))
        return not Checker(program).check(replace(case, program=program), self.backend).mismatches

    def _in_time(self, items: Iterable[_Item], seconds: float) -> Iterator[_Item]:
        """Stops after `seconds` for the default number of probes, and after as much longer as there are more."""
        deadline = time.monotonic() + seconds * max(self.task.programs / PROGRAMS, 1)
        return itertools.takewhile(lambda _: time.monotonic() < deadline and self.deaths < _MOST_DEATHS, items)

    def _fresh_programs(self) -> Iterator[Unit]:
        """Yields each size class in turn, with the modes taking turns too."""
        modes, programs = self.task.modes, self.task.programs
        for index in range(math.ceil(programs * max(1, _PROGRAMS_FOR_EACH_MODE * len(modes)))):
            mode = modes[(index + index // 16) % len(modes)]
            stream = replace(self.task.stream, mode=mode, seed=self.task.stream.seed + 10**9)
            yield Unit(stream, index, _DRAWS, thrifty=True, known=self.task.known)

    def _try_many_values(self) -> None:
        """For an elementwise op, runs long arrays of each value class, sign and binade, and every pair of some."""
        by_element = [seen for seen in self.seen if seen.cells]
        if not by_element or not self.task.programs:
            return
        failing = [seen for seen in by_element if seen.failures]
        # A mode that compiles each case would allow few of them.
        like = (
            min(failing or by_element, key=lambda seen: stack_of(seen.mode).runner.compiles_each_case).origin().program
        )
        stream = replace(self.task.stream, mode=like.mode, seed=self.task.stream.seed + 2 * 10**9)
        programs = list(wide_cases.programs_like(like, stream))
        for program in programs:
            with contextlib.suppress(SpecError, NotApplicableError, UnsupportedError):
                checker, number = Checker(program, self.task.known), next(self.numbers)
                for draw in self._in_time(range(3 * self.task.programs // 2), _SECONDS_FOR_VALUES / len(programs)):
                    make = partial(wide_cases.case, stream, program, draw)
                    self._observe(case := make(), checker.check(case, self.backend), checker, make, number)

    def _run(self, unit: Unit, *, is_typical: bool) -> None:
        number, first = next(self.numbers), len(self.seen)

        def observe(judged: Judged, checker: Checker) -> None:
            for position, case in enumerate(judged.cases):
                # A drawn case is drawn again when it is needed, so that its arrays are not kept.
                draw_again = partial(unit.stream.case, case.program, unit.index, case.draw or 0)
                make = partial(replace, case) if case.draw is None else draw_again
                self._observe(case, _part_of(judged.verdict, position, len(judged.cases)), checker, make, number)

        done = run_unit(unit, self.backend, observe)
        if done.unsupported and not done.unsupported.startswith(EMPTY_ARRAYS):
            self.unsupported.add(unit.key)
        for seen in self.seen[first:]:
            seen.is_typical = is_typical

    def _check(self, case: Case, *, is_shrunk: bool) -> None:
        checker = Checker(case.program, self.task.known)
        with contextlib.suppress(UnsupportedError, NotApplicableError):
            verdict = checker.check(case, self.backend)
            self._observe(case, verdict, checker, lambda: case, None if is_shrunk else next(self.numbers))

    def _observe(
        self, case: Case, verdict: Verdict, checker: Checker, make: Callable[[], Case], program: int | None
    ) -> None:
        seen = Observation.of(case, make, program)
        # The tangent of a derivative is not an input of the op.
        inputs = {name: case.inputs[name] for name in checker.formula.used_inputs if name in self.spec.inputs}
        if checker.formula.is_elementwise:
            shape = np.broadcast_shapes(*(case.inputs[name].shape for name in checker.formula.used_inputs))
            sample = np.arange(0, math.prod(shape), math.prod(shape) // _MOST_PASSING_ELEMENTS | 1)
            for truth in (truth for truth in verdict.truth if truth.size == math.prod(shape)):
                seen.add_elements(_facts_at(sample, inputs, truth.reshape(shape)))
        # A crash that doesn't come again can't be given bounds, or a witness.
        for mismatch in (
            mismatch for mismatch in verdict.mismatches if mismatch.entry is None and not mismatch.evidence.is_flaky
        ):
            element = mismatch.evidence.element
            failing = (
                _facts_at(mismatch.elements, inputs, verdict.truth[element.output])
                if element and element.inputs
                else {}
            )
            seen.add_elements(failing)
            seen.add_failure(mismatch.evidence, mismatch.errors, verdict.share_of(mismatch), failing)
        self.deaths += any(mismatch.evidence.symptom.kind in ("crash", "timeout") for mismatch in verdict.mismatches)
        self.seen.append(seen)

    def _failing(self, kind: Kind) -> Iterator[Observation]:
        """Yields the observations with this kind of failure: witnesses first, and then the smallest."""
        failing = (observation for observation in self.seen if kind in observation.failures)
        yield from sorted(
            failing, key=lambda observation: (observation.program is not None, observation.sizes["elements"])
        )

    def _shrink(self, seen: Observation, kind: Kind, known: Mapping[int, Entry], entry: int | None) -> Case:
        search = Search(seen.origin(), seen.failures[kind].evidence, self.backend, known, entry)
        search.points, search.deadline = _POINTS_TO_SHRINK, time.monotonic() + _SECONDS_TO_SHRINK
        if self.task.programs and shrink(search) != "not tried" and entry is None:
            self._check(search.case, is_shrunk=True)
        return search.case

    def _witness(self, entry: Entry, kind: Kind) -> StoredCase:
        """Returns a small case with a failure that the entry accepts."""
        known = {**self.task.known, _DRAFT: entry}
        candidates = (observation for observation in self._failing(kind) if self._may_be_in(entry, observation, kind))
        for seen in itertools.islice(candidates, _CANDIDATES_FOR_A_WITNESS):
            case = seen.origin()
            if seen.program is None and not seen.cells:
                return witness_of(case)
            mismatches = Checker(case.program, known).check(case, self.backend).mismatches
            if any(mismatch.entry == _DRAFT for mismatch in mismatches):
                return witness_of(case if seen.program is None else self._shrink(seen, kind, known, _DRAFT))
        return witness_of(next(self._failing(kind)).origin())

    @staticmethod
    def _may_be_in(entry: Entry, seen: Observation, kind: Kind) -> bool:
        cells = seen.failures[kind].cells
        conditions = [(cells[name][0], condition) for name, condition in entry.where.items() if name in cells]
        return all(condition.holds(extents.values_in(values)).any() for values, condition in conditions)


def _part_of(verdict: Verdict, position: int, cases: int) -> Verdict:
    """Returns one case's part of a verdict on several that passed, whose truths lie end to end."""
    if cases == 1:
        return verdict
    return replace(verdict, truth=tuple(truth.reshape(cases, truth.size // cases)[position] for truth in verdict.truth))


def _facts_at(elements: Array, inputs: Mapping[str, Array], truth: Array) -> dict[str, Array]:
    chosen = {name: np.broadcast_to(values, truth.shape).flat[elements] for name, values in inputs.items()}
    return facts.of_elements(chosen, truth.flat[elements])
