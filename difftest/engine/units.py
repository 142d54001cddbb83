"""A unit of work is one example, or one program with all its draws."""

import itertools
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from difftest.backend.protocol import Backend
from difftest.baseline.model import Entry
from difftest.dtypes import Array
from difftest.engine import bands, grouping, stored
from difftest.engine.batches import Batches, batch_size
from difftest.engine.checker import Checker, RefusedError, UnsupportedError
from difftest.engine.support import EMPTY_ARRAYS
from difftest.errors import SpecError
from difftest.generate.cases import example_case
from difftest.generate.domain import Domain
from difftest.generate.draw import Stream
from difftest.modes.stack import stack_of
from difftest.oracle.verdict import Verdict
from difftest.program import Case, NotApplicableError, Program
from difftest.records import Evidence, Failures, Key, Symptom, UnitDone, Witness
from difftest.spec import scope
from difftest.spec.timeouts import StuckError, default_limit, time_limit

_LARGE_PROGRAM = 2**14
_ENOUGH_FAILURES = 3
_FINAL = (Symptom.CRASH, Symptom.TIMEOUT, Symptom.WITHDRAWN)
_THRIFTY_ELEMENTS = 2**19
_LEAST_DRAWS = 4
_PASSES_TO_BE_FIXED = 50

Drawn: TypeAlias = tuple[int | None, Case]
"""A case and its number, if it was drawn."""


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

    def cases(self, timeout: float) -> Iterator[Drawn]:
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
        domains: dict[str, Domain] = {}
        for draw in range(min(self.draws, affordable) if self.thrifty else self.draws):
            with time_limit(self.stream.spec, timeout):
                case = self.stream.case(program, self.index, draw, domains)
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
        with scope.quietly(), default_limit(timeout):
            cases = unit.cases(timeout)
            first = next(cases)
            checker = Checker(first[1].program, timeout, unit.known)
            cases = itertools.chain([first], cases)
            in_batches = not (unit.draws is None or observe or backend.other or checker.source.compiles_each_case)
            verdicts = _in_batches if in_batches else _one_by_one
            for checked, verdict in verdicts(unit, cases, checker, backend, tally):
                tally.add(checked, verdict, checker)
                if observe:
                    observe(Witnessed(checked[0][1], verdict, checker))
                if tally.has_seen_enough(checker.program):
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


def _one_by_one(
    unit: Unit, cases: Iterator[Drawn], checker: Checker, backend: Backend, tally: "_Tally"
) -> Iterator[tuple[list[Drawn], Verdict]]:
    for draw, case in cases:
        try:
            verdict = checker.check(case, backend)
        except UnsupportedError as error:
            verdict = _withdrawn(unit, error)
        # One lucky pass must not mark an entry as fixed.
        for _ in range(_PASSES_TO_BE_FIXED - 1 if unit.of_entry else 0):
            verdict = verdict if verdict.mismatches else checker.check(case, backend)
        tally.first_outputs_at = tally.first_outputs_at or time.monotonic()
        yield [(draw, case)], verdict


def _in_batches(
    unit: Unit, cases: Iterator[Drawn], checker: Checker, backend: Backend, tally: "_Tally"
) -> Iterator[tuple[list[Drawn], Verdict]]:
    batches, size = Batches(checker, backend), batch_size(checker.program)
    while batch := list(itertools.islice(cases, size)):
        try:
            for positions, verdict in batches.check([case for _, case in batch]):
                tally.first_outputs_at = batches.first_outputs_at
                yield [batch[position] for position in positions], verdict
        except UnsupportedError as error:
            yield batch[:1], _withdrawn(unit, error)


def _withdrawn(unit: Unit, error: UnsupportedError) -> Verdict:
    """Raises the error again, unless the baseline says that the backend could run this."""
    if not unit.must_run or str(error).startswith(EMPTY_ARRAYS):
        raise error
    return Verdict.failed(Evidence(symptom=Symptom.WITHDRAWN, message=str(error)))


class _Tally:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.start = time.monotonic()
        self.first_outputs_at = 0.0
        self.worst_ulps: list[Array] = []
        self.dims: dict[str, Any] = {}
        self.counts: Counter[str] = Counter()
        self.explained: Counter[str] = Counter()
        self.failures: list[Failures] = []
        self.tried = bands.Counts()

    def add(self, checked: list[Drawn], verdict: Verdict, checker: Checker) -> None:
        (draw, case), *_ = checked
        self.dims = case.program.dims
        self.counts.update(
            cases=len(checked), elements=verdict.compared, informative=verdict.informative, undefined=verdict.undefined
        )
        self.explained.update(verdict.explained)
        self.worst_ulps.append(verdict.worst_ulps)
        names = checker.formula.used_inputs
        if checker.formula.is_elementwise and case.program.size <= _LARGE_PROGRAM:
            for _, own in checked:
                self.tried.add({name: own.inputs[name] for name in names})
        for mismatch in verdict.mismatches:
            evidence = mismatch.evidence
            origin = {"index": self.unit.index, "instead": self.unit.instead, "of_entry": self.unit.of_entry}
            witness = Witness.model_validate(origin | {"draw": draw, "size": case.program.size, "evidence": evidence})
            by_element = evidence.element is not None and bool(evidence.element.inputs)
            used = {name: case.inputs[name] for name in names}
            failing = bands.of_failures(used, mismatch.elements) if by_element else {}
            # Where it happens is said in the op's own inputs, not in one that a mode adds.
            failing = {name: own for name, own in failing.items() if name.partition(".")[0] in checker.spec.inputs}
            self.failures.append(
                Failures(cases=1, witness=witness, worst=evidence, bands=failing, entry=mismatch.entry)
            )

    def has_seen_enough(self, program: Program) -> bool:
        """Each crash costs a restart, and each failing case of a large program costs seconds."""
        if self.failures and (self.unit.needs_one_failure or self.failures[-1].worst.symptom in _FINAL):
            return True
        return sum(own.entry is None for own in self.failures) >= _ENOUGH_FAILURES and program.size > _LARGE_PROGRAM

    def record(self, **ending: Any) -> UnitDone:
        stream = self.unit.stream
        fields: dict[str, Any] = {**self.counts, **ending}
        worst = np.concatenate([np.zeros(0), *self.worst_ulps])
        powers = np.ceil(np.log2(np.maximum(2 * worst[~np.isnan(worst)], 1)))
        return UnitDone(
            op=stream.spec.op,
            dtype=stream.dtype,
            mode=stream.mode,
            index=self.unit.index,
            is_example=self.unit.draws is None,
            of_entry=self.unit.of_entry,
            dims=self.dims,
            accuracy=dict(Counter(powers.astype(int).tolist())),
            first_seconds=round(max(self.first_outputs_at - self.start, 0), 3),
            seconds=round(time.monotonic() - self.start, 3),
            explained=dict(self.explained),
            failures=tuple(grouping.by_cause(self.failures)),
            tried=self.tried.totals() if self.failures else {},
            **fields,
        )
