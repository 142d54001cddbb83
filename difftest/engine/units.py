"""A unit of work is one example, or one program with all its draws."""

import itertools
import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeAlias

from difftest.backends.protocol import Backend
from difftest.engine.tally import LARGE_PROGRAM, UnitTally
from difftest.errors import SpecError
from difftest.expectations.baseline import witnesses
from difftest.expectations.baseline.entry import Entry
from difftest.generate.domain import Domain
from difftest.generate.stream import Stream
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.harness.feeder import Feeder
from difftest.harness.pipeline import Pipeline
from difftest.harness.support import RefusedError, UnsupportedError
from difftest.oracle.verdict import Verdict
from difftest.program.chooser import NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case, Program
from difftest.records import EMPTY_ARRAYS, Evidence, Failures, Key, Symptom, UnitDone
from difftest.spec import scope
from difftest.spec.timeouts import StuckError, default_limit, time_limit

_ENOUGH_FAILURES = 3
_FINAL = (Symptom.CRASH, Symptom.WITHDRAWN)
_MOST_HANGS = 2
_THRIFTY_ELEMENTS = 2**19
LEAST_DRAWS = 4
_PASSES_TO_BE_FIXED = 50

OnVerdict: TypeAlias = Callable[[Judged, Checker], None]


@dataclass(frozen=True)
class Unit:
    """The task that runs one example, one witness, or one program with all its draws."""

    stream: Stream
    index: int
    draws: int | None
    """The number of draws, or None if `index` is that of an example."""
    thrifty: bool = False
    """Whether a program that is large, or is compiled for each case, may get fewer draws."""
    instead: bool = False
    """Whether to run the program in its mode's fallback way, because the first way was refused."""
    of_entry: bool = False
    """Whether the unit is the witness of the baseline's entry `index`."""
    known: Mapping[int, Entry] = field(default_factory=dict)
    """The baseline's entries for the unit's op and dtype."""
    must_run: bool = False
    """Whether the baseline says that the backend supports the unit's op, dtype and mode."""
    needs_one_failure: bool = False
    """Whether to stop at the first case whose failure is new."""
    seconds: float = math.inf
    """Once the draws after the first have taken this long, they stop at the next power of two."""

    @property
    def key(self) -> Key:
        return self.stream.key

    @property
    def place(self) -> tuple[bool, bool, int]:
        return not self.of_entry, self.draws is not None, self.index

    def __call__(self, backend: Backend) -> UnitDone:
        return run_unit(self, backend)

    @property
    def may_run_ahead(self) -> bool:
        """A unit that may be cut short, as a kernel's may, draws no further than it has to."""
        return not (self.draws is None or self.stream.long_dims or self.needs_one_failure or self.seconds < math.inf)

    def cases(self) -> Iterator[Case]:
        if self.of_entry:
            yield witnesses.case_of(self.stream.spec, self.known[self.index])
            return
        if self.draws is None:
            yield self.stream.example(self.index, instead=self.instead)
            return
        with time_limit(self.stream.spec):
            program = self.stream.program(self.index, instead=self.instead)
        is_costly = stack_of(program.mode).runner.compiles_each_case
        affordable = max(0 if is_costly else _THRIFTY_ELEMENTS // max(program.work, 1), LEAST_DRAWS)
        domains: dict[str, Domain] = {}
        deadline = math.inf
        for draw in range(min(self.draws, affordable) if self.thrifty else self.draws):
            deadline = time.monotonic() + self.seconds if draw == 1 else deadline
            if draw >= LEAST_DRAWS and draw.bit_count() == 1 and time.monotonic() > deadline:
                return
            with time_limit(self.stream.spec):
                case = self.stream.case(program, self.index, draw, domains)
            yield case


def run_unit(unit: Unit, backend: Backend, observe: OnVerdict | None = None) -> UnitDone:
    return UnitRun(unit, backend).finish(observe)


class UnitRun:
    """One run of a unit. With a feeder, its cases may be drawn and run before its turn has come."""

    def __init__(self, unit: Unit, backend: Backend, feeder: Feeder | None = None) -> None:
        self.unit = unit
        self.backend = backend
        self._done: set[int | None] = set()
        self._early_error: Exception | None = None
        if any(entry.symptom is Symptom.TIMEOUT for entry in unit.known.values()):
            backend.hanging_ops.add(unit.stream.op)
        self._feeder = feeder if unit.may_run_ahead and not self._may_hang else None

    def start_early(self) -> bool:
        """Hands the unit's cases to the feeder, and returns whether it could. An error waits for `finish`."""
        try:
            return bool(self._feeder and not self._early_error and self._start[1].runs_ahead)
        except Exception as error:
            self._early_error = error
            return False

    def finish(self, observe: OnVerdict | None = None) -> UnitDone:
        unit, backend, tally = self.unit, self.backend, UnitTally(self.backend)
        ending: dict[str, Any] = {}
        try:
            with scope.quietly(), default_limit(backend.options.timeout):
                if self._early_error:
                    raise self._early_error
                first, pipeline = self._start
                with closing(pipeline):
                    for judged in self._verdicts(first, pipeline):
                        tally.add(unit, judged, pipeline.checker)
                        if observe:
                            observe(judged, pipeline.checker)
                        if _has_seen_enough(unit, tally.failures, first.program):
                            break
        except SpecError as error:
            ending = {"problems": tuple(map(str, error.problems)), "stuck": isinstance(error, StuckError)}
        except UnsupportedError as error:
            ending = {"unsupported": str(error)}
        except NotApplicableError as error:
            if isinstance(error, RefusedError) and error.has_another_way and not unit.instead:
                return run_unit(replace(unit, instead=True), backend, observe)
            ending = {"skipped": str(error)}
        has_run_out = time.monotonic() - tally.first_outputs_at > unit.seconds and not (tally.failures or ending)
        has_stopped = tally.failures and unit.needs_one_failure and unit.draws and unit.stream.long_dims
        is_cut_short = (has_run_out and tally.first_outputs_at) or has_stopped
        reached = replace(unit, draws=max(tally.counts["cases"], 1)) if is_cut_short else unit
        return tally.record(reached, backend, **ending)

    @property
    def _may_hang(self) -> bool:
        return self.unit.stream.op in self.backend.hanging_ops

    @cached_property
    def _start(self) -> tuple[Case, Pipeline]:
        cases = self.unit.cases()
        first = next(cases)
        checker = Checker(first.program, self.unit.known)
        return first, self._pipeline(itertools.chain([first], cases), checker, self._feeder)

    def _pipeline(self, cases: Iterator[Case], checker: Checker, feeder: Feeder | None = None) -> Pipeline:
        is_kernel = bool(self.unit.stream.long_dims)
        return Pipeline(filter(self._is_due, cases), checker, self.backend, one_by_one=is_kernel, feeder=feeder)

    def _verdicts(self, first: Case, pipeline: Pipeline) -> Iterator[Judged]:
        """Yields the verdicts. An unsupported program fails if the baseline or the last good backend has run it."""
        unit, backend, checker = self.unit, self.backend, pipeline.checker
        try:
            for checked, verdict in self._around_hangs(pipeline):
                # One lucky pass must not mark an entry as fixed.
                for _ in range(_PASSES_TO_BE_FIXED - 1 if unit.of_entry else 0):
                    verdict = verdict if verdict.mismatches else checker.check(first, backend)
                yield Judged(checked, verdict)
        except UnsupportedError as error:
            is_listed = unit.must_run and not str(error).startswith(EMPTY_ARRAYS)
            if not is_listed and not (
                backend.last_good and isinstance(checker.outcome_on(backend.last_good, first), tuple)
            ):
                raise
            yield Judged([first], Verdict.failed(Evidence(symptom=Symptom.WITHDRAWN, message=str(error))))

    def _around_hangs(self, pipeline: Pipeline) -> Iterator[Judged]:
        """Yields the verdicts. It goes on after a hang, but leaves out the value classes that mostly hang."""
        for _ in range(_MOST_HANGS):
            for judged in pipeline.verdicts():
                yield judged
                has_hung = any(each.evidence.symptom is Symptom.TIMEOUT for each in judged.verdict.mismatches)
                self._done.update(case.draw for case in judged.cases)
                for case in judged.cases if self._may_hang else ():
                    self.backend.hangs_by_value_class[self._class_of(case)] += 1 if has_hung else -1
                if has_hung:
                    break
            else:
                return
            pipeline = self._pipeline(self.unit.cases(), pipeline.checker)

    def _class_of(self, case: Case) -> tuple[str, str, str]:
        stream = self.unit.stream
        name = "" if case.draw is None else stream.value_class(case.program, self.unit.index, case.draw)
        return stream.op, stream.dtype, name

    def _is_due(self, case: Case) -> bool:
        if case.draw in self._done:
            return False
        return case.draw is None or not self._may_hang or self.backend.hangs_by_value_class[self._class_of(case)] <= 0


def _has_seen_enough(unit: Unit, failures: list[Failures], program: Program) -> bool:
    """Whether to stop early. Each crash costs a restart, and each failing case of a large program costs seconds."""
    new = sum(failure.entry is None for failure in failures)
    if (new and unit.needs_one_failure) or any(failure.worst.symptom in _FINAL for failure in failures):
        return True
    return new >= _ENOUGH_FAILURES and program.size > LARGE_PROGRAM
