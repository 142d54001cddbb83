"""A unit of work is one example, or one program with all its draws."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from difftest.backend.protocol import Backend
from difftest.baseline.model import Entry
from difftest.engine import bands, grouping, stored
from difftest.engine.checker import Checker, RefusedError, UnsupportedError
from difftest.engine.patience import StuckError, time_limit
from difftest.engine.support import EMPTY_ARRAYS
from difftest.errors import SpecError
from difftest.generate.cases import example_case
from difftest.generate.draw import Stream
from difftest.modes.stack import stack_of
from difftest.oracle.verdict import Verdict
from difftest.program import Case, NotApplicableError
from difftest.records import Evidence, Failures, Key, Symptom, UnitDone, Witness

_LARGE_PROGRAM = 2**14
_ENOUGH_FAILURES = 3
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

    @property
    def key(self) -> Key:
        return self.stream.key

    @property
    def place(self) -> tuple[bool, bool, int]:
        return not self.of_entry, self.draws is not None, self.index

    def cases(self, timeout: float) -> Iterator[tuple[int | None, Case]]:
        if self.of_entry:
            yield None, stored.witness_case(self.stream.spec, self.known[self.index])
            return
        if self.draws is None:
            yield None, _example(self.stream, self.index, instead=self.instead)
            return
        with time_limit(self.stream.spec, timeout):
            program = self.stream.program(self.index, instead=self.instead)
        is_costly = stack_of(program.mode).runner.compiles_each_case
        affordable = max(0 if is_costly else _THRIFTY_ELEMENTS // max(program.work, 1), _LEAST_DRAWS)
        for draw in range(min(self.draws, affordable) if self.thrifty else self.draws):
            with time_limit(self.stream.spec, timeout):
                case = self.stream.case(program, self.index, draw)
            yield draw, case


class Witnessed(NamedTuple):
    case: Case
    verdict: Verdict
    checker: Checker


def _example(stream: Stream, index: int, *, instead: bool) -> Case:
    stack = stack_of(stream.mode)
    if reason := stack.why_not(stream.spec, np.dtype(stream.dtype)):
        raise NotApplicableError(reason)
    case = example_case(stream.spec, index, stream.mode)
    stream.check_limits(case.program)
    return replace(case, program=(instead and stack.instead(case.program)) or case.program)


def witnessed_case(stream: Stream, witness: Witness, known: Mapping[int, Entry] | None = None) -> Case:
    if known and witness.of_entry:
        return stored.witness_case(stream.spec, known[witness.index])
    if witness.draw is None:
        return _example(stream, witness.index, instead=witness.instead)
    return stream.case(stream.program(witness.index, instead=witness.instead), witness.index, witness.draw)


def run_unit(
    unit: Unit, backend: Backend, timeout: float, observe: Callable[[Witnessed], None] | None = None
) -> UnitDone:
    tally = _Tally(unit)
    ending: dict[str, Any] = {}
    checker = None
    if any(entry.symptom is Symptom.TIMEOUT for entry in unit.known.values()):
        backend.expect_hangs(unit.stream.spec.op)
    try:
        for draw, case in unit.cases(timeout):
            checker = checker or Checker(case.program, timeout, unit.known)
            verdict = _verdict_on(case, unit, checker, backend)
            tally.add(draw, case, verdict, checker)
            if observe:
                observe(Witnessed(case, verdict, checker))
            if tally.has_seen_enough(case):
                break
    except SpecError as error:
        ending = {"problems": tuple(map(str, error.problems)), "stuck": isinstance(error, StuckError)}
    except UnsupportedError as error:
        ending = {"unsupported": str(error)}
    except NotApplicableError as error:
        if isinstance(error, RefusedError) and checker and checker.stack.instead(checker.program) and not unit.instead:
            return run_unit(replace(unit, instead=True), backend, timeout, observe)
        ending = {"skipped": str(error)}
    return tally.record(backend=backend.info(), **ending)


def _verdict_on(case: Case, unit: Unit, checker: Checker, backend: Backend) -> Verdict:
    try:
        verdict = checker.check(case, backend)
    except UnsupportedError as error:
        if not unit.must_run or str(error).startswith(EMPTY_ARRAYS):
            raise
        return Verdict.failed(Evidence(symptom=Symptom.WITHDRAWN, message=str(error)))
    # One lucky pass must not mark an entry as fixed.
    for _ in range(_PASSES_TO_BE_FIXED - 1 if unit.of_entry else 0):
        verdict = verdict if verdict.mismatches else checker.check(case, backend)
    return verdict


class _Tally:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.start = time.monotonic()
        self.first_seconds = 0.0
        self.accuracy: Counter[int] = Counter()
        self.dims: dict[str, Any] = {}
        self.counts: Counter[str] = Counter()
        self.explained: Counter[str] = Counter()
        self.failures: list[Failures] = []
        self.tried: dict[str, Counter[int]] = {}

    def add(self, draw: int | None, case: Case, verdict: Verdict, checker: Checker) -> None:
        self.dims = case.program.dims
        self.first_seconds = self.first_seconds or round(time.monotonic() - self.start, 3)
        self.counts.update(
            cases=1, elements=verdict.compared, informative=verdict.informative, undefined=verdict.undefined
        )
        self.explained.update(verdict.explained)
        if verdict.worst_ulps is not None:
            self.accuracy[math.ceil(math.log2(max(2 * verdict.worst_ulps, 1)))] += 1
        used = {name: case.inputs[name] for name in checker.formula.used_inputs}
        if case.program.size <= _LARGE_PROGRAM and checker.formula.is_elementwise:
            for name, counts in bands.count(used).items():
                self.tried.setdefault(name, Counter()).update(counts)
        for mismatch in verdict.mismatches:
            evidence = mismatch.evidence
            origin = {"index": self.unit.index, "instead": self.unit.instead, "of_entry": self.unit.of_entry}
            witness = Witness.model_validate(origin | {"draw": draw, "size": case.program.size, "evidence": evidence})
            by_element = evidence.element is not None and bool(evidence.element.inputs)
            failing = bands.of_failures(used, mismatch.elements) if by_element else {}
            # Where it happens is said in the op's own inputs, not in one that a mode adds.
            failing = {name: own for name, own in failing.items() if name.partition(".")[0] in checker.spec.inputs}
            self.failures.append(
                Failures(cases=1, witness=witness, worst=evidence, bands=failing, entry=mismatch.entry)
            )

    def has_seen_enough(self, case: Case) -> bool:
        """Each crash costs a restart, and each failing case of a large program costs seconds."""
        if self.failures and self.failures[-1].worst.symptom in (Symptom.CRASH, Symptom.TIMEOUT, Symptom.WITHDRAWN):
            return True
        return (
            case.program.size > _LARGE_PROGRAM and sum(own.entry is None for own in self.failures) >= _ENOUGH_FAILURES
        )

    def record(self, **ending: Any) -> UnitDone:
        stream = self.unit.stream
        fields: dict[str, Any] = {**self.counts, **ending}
        return UnitDone(
            op=stream.spec.op,
            dtype=stream.dtype,
            mode=stream.mode,
            index=self.unit.index,
            is_example=self.unit.draws is None,
            of_entry=self.unit.of_entry,
            dims=self.dims,
            accuracy=dict(self.accuracy),
            first_seconds=self.first_seconds,
            seconds=round(time.monotonic() - self.start, 3),
            explained=dict(self.explained),
            failures=tuple(grouping.by_cause(self.failures)),
            tried={name: dict(counts) for name, counts in self.tried.items()} if self.failures else {},
            **fields,
        )
