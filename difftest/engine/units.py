"""A unit of work is one example, or one program with all its draws."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from difftest.backend.protocol import Backend
from difftest.baseline.model import Entry
from difftest.engine import stored
from difftest.engine.batches import Batches, batch_size
from difftest.engine.checker import Checker, RefusedError, UnsupportedError
from difftest.engine.tally import LARGE_PROGRAM, Drawn, UnitTally
from difftest.errors import SpecError
from difftest.generate.cases import example_case
from difftest.generate.domain import Domain
from difftest.generate.draw import Stream
from difftest.modes.stack import stack_of
from difftest.oracle.verdict import Verdict
from difftest.program import Case, NotApplicableError, Program
from difftest.records import EMPTY_ARRAYS, Evidence, Failures, Key, Symptom, UnitDone, Witness
from difftest.spec import scope
from difftest.spec.timeouts import StuckError, default_limit, time_limit

_ENOUGH_FAILURES = 3
_FINAL = (Symptom.CRASH, Symptom.TIMEOUT, Symptom.WITHDRAWN)
_THRIFTY_ELEMENTS = 2**19
_LEAST_DRAWS = 4
_PASSES_TO_BE_FIXED = 50


@dataclass(frozen=True)
class Unit:
    stream: Stream
    index: int
    draws: int | None
    """None if `index` is that of an example."""
    thrifty: bool = False
    """Whether a program that is large, or is compiled for each case, may get fewer draws."""
    instead: bool = False
    """Run it in its mode's other way."""
    of_entry: bool = False
    """It is the witness of the baseline's entry `index`."""
    known: Mapping[int, Entry] = field(default_factory=dict)
    """The baseline's entries for its op and dtype."""
    must_run: bool = False
    """The baseline says that the backend supports its op, dtype and mode."""
    needs_one_failure: bool = False

    @property
    def key(self) -> Key:
        return self.stream.key

    @property
    def place(self) -> tuple[bool, bool, int]:
        return not self.of_entry, self.draws is not None, self.index

    def __call__(self, backend: Backend) -> UnitDone:
        return run_unit(self, backend, backend.options.timeout)

    def cases(self, timeout: float | None) -> Iterator[Drawn]:
        if self.of_entry:
            yield None, stored.witness_case(self.stream.spec, self.known[self.index])
            return
        if self.draws is None:
            yield None, example_of(self.stream, self.index, instead=self.instead)
            return
        with time_limit(self.stream.spec, timeout):
            program = self.stream.program(self.index, instead=self.instead)
        is_costly = stack_of(program.mode).runner.compiles_each_case
        affordable = max(0 if is_costly else _THRIFTY_ELEMENTS // max(program.work, 1), _LEAST_DRAWS)
        domains: dict[str, Domain] = {}
        for draw in range(min(self.draws, affordable) if self.thrifty else self.draws):
            with time_limit(self.stream.spec, timeout):
                case = self.stream.case(program, self.index, draw, domains)
            yield draw, case


class Witnessed(NamedTuple):
    cases: list[Drawn]
    """There are several only if they all passed."""
    verdict: Verdict
    checker: Checker


def example_of(stream: Stream, index: int, *, instead: bool = False) -> Case:
    """Raises NotApplicableError if the mode or the limits rule the example out."""
    stack = stack_of(stream.mode)
    if reason := stack.why_not(stream.spec, np.dtype(stream.dtype)):
        raise NotApplicableError(reason)
    case = example_case(stream.spec, index, stream.mode)
    stream.check_limits(case.program)
    return replace(case, program=(instead and stack.instead(case.program)) or case.program)


def witnessed_case(stream: Stream, witness: Witness, known: Mapping[int, Entry] | None = None) -> Case:
    if witness.ulps_per_step:
        stream = replace(stream, spec=stream.spec.held_to(witness.ulps_per_step))
    if known and witness.of_entry:
        return stored.witness_case(stream.spec, known[witness.index])
    if witness.draw is None:
        return example_of(stream, witness.index, instead=witness.instead)
    return stream.case(stream.program(witness.index, instead=witness.instead), witness.index, witness.draw)


def run_unit(
    unit: Unit, backend: Backend, timeout: float, observe: Callable[[Witnessed], None] | None = None
) -> UnitDone:
    tally = UnitTally(backend)
    ending: dict[str, Any] = {}
    if any(entry.symptom is Symptom.TIMEOUT for entry in unit.known.values()):
        backend.expect_hangs(unit.stream.spec.op)
    try:
        with scope.quietly(), default_limit(timeout):
            cases = unit.cases(timeout)
            first = next(cases)
            checker = Checker(first[1].program, timeout, unit.known)
            for checked, verdict in _verdicts(unit, first, cases, checker, backend):
                tally.add(unit, checked, verdict, checker)
                if observe:
                    observe(Witnessed(checked, verdict, checker))
                if _has_seen_enough(unit, tally.failures, checker.program):
                    break
    except SpecError as error:
        ending = {"problems": tuple(map(str, error.problems)), "stuck": isinstance(error, StuckError)}
    except UnsupportedError as error:
        ending = {"unsupported": str(error)}
    except NotApplicableError as error:
        if isinstance(error, RefusedError) and error.has_another_way and not unit.instead:
            return run_unit(replace(unit, instead=True), backend, timeout, observe)
        ending = {"skipped": str(error)}
    return tally.record(unit, backend, **ending)


def _verdicts(
    unit: Unit, first: Drawn, rest: Iterator[Drawn], checker: Checker, backend: Backend
) -> Iterator[tuple[list[Drawn], Verdict]]:
    """A program that is unsupported fails if the baseline or the last good backend shows that it used to run."""
    try:
        cases = itertools.chain([first], rest)
        for checked, verdict in verdicts_on(cases, checker, backend, one_by_one=unit.draws is None):
            # One lucky pass must not mark an entry as fixed.
            for _ in range(_PASSES_TO_BE_FIXED - 1 if unit.of_entry else 0):
                verdict = verdict if verdict.mismatches else checker.check(first[1], backend)
            yield checked, verdict
    except UnsupportedError as error:
        is_listed = unit.must_run and not str(error).startswith(EMPTY_ARRAYS)
        if not is_listed and not (
            backend.last_good and isinstance(checker.outcome_on(backend.last_good, first[1]), tuple)
        ):
            raise
        yield [first], Verdict.failed(Evidence(symptom=Symptom.WITHDRAWN, message=str(error)))


def verdicts_on(
    cases: Iterator[Drawn], checker: Checker, backend: Backend, *, one_by_one: bool
) -> Iterator[tuple[list[Drawn], Verdict]]:
    """Yields each verdict with the cases that it is about, which are several only if they all passed.

    A crash that did not happen again is added to the first verdict after it. Raises as `Checker.check` does.
    """
    seen = len(backend.flakes)
    is_single = one_by_one or backend.other or checker.source.compiles_each_case
    singly = (([drawn], checker.check(drawn[1], backend)) for drawn in cases)
    for checked, verdict in singly if is_single else _in_batches(cases, checker, backend):
        crashes, seen = [flake for flake in backend.flakes[seen:] if flake.is_own_death], len(backend.flakes)
        if crashes:
            flaky = checker.verdict_on_flake(checked[0][1], crashes[0])
            verdict = replace(verdict, mismatches=[*verdict.mismatches, *flaky.mismatches])
        yield checked, verdict


def _in_batches(cases: Iterator[Drawn], checker: Checker, backend: Backend) -> Iterator[tuple[list[Drawn], Verdict]]:
    batches, size = Batches(checker, backend), batch_size(checker.program)
    while batch := list(itertools.islice(cases, size)):
        for positions, verdict in batches.check([case for _, case in batch]):
            yield [batch[position] for position in positions], verdict


def _has_seen_enough(unit: Unit, failures: list[Failures], program: Program) -> bool:
    """Each crash costs a restart, and each failing case of a large program costs seconds."""
    if failures and (unit.needs_one_failure or any(failure.worst.symptom in _FINAL for failure in failures)):
        return True
    return sum(failure.entry is None for failure in failures) >= _ENOUGH_FAILURES and program.size > LARGE_PROGRAM
