"""A unit of work is one example, or one program with all its draws."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.backend.protocol import Backend
from difftest.engine import bands, grouping
from difftest.engine.checker import Checker, RefusedError, StuckError, UnsupportedError, time_limit
from difftest.errors import SpecError
from difftest.generate.cases import example_case
from difftest.generate.draw import Stream
from difftest.modes.stack import stack_of
from difftest.oracle.verdict import Verdict
from difftest.program import Case, NotApplicableError
from difftest.records import Failures, UnitDone, Witness

_LARGE_PROGRAM = 2**14
_ENOUGH_FAILURES = 3
_THRIFTY_ELEMENTS = 2**19
_LEAST_DRAWS = 4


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

    def cases(self, timeout: float) -> Iterator[tuple[int | None, Case]]:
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


def _example(stream: Stream, index: int, *, instead: bool) -> Case:
    stack = stack_of(stream.mode)
    if reason := stack.why_not(stream.spec, np.dtype(stream.dtype)):
        raise NotApplicableError(reason)
    case = example_case(stream.spec, index, stream.mode)
    return replace(case, program=(instead and stack.instead(case.program)) or case.program)


def witnessed_case(stream: Stream, witness: Witness) -> Case:
    if witness.draw is None:
        return _example(stream, witness.index, instead=witness.instead)
    return stream.case(stream.program(witness.index, instead=witness.instead), witness.index, witness.draw)


def run_unit(unit: Unit, backend: Backend, timeout: float) -> UnitDone:
    tally = _Tally(unit)
    ending: dict[str, Any] = {}
    checker = None
    try:
        for draw, case in unit.cases(timeout):
            checker = checker or Checker(case.program, timeout)
            tally.add(draw, case, checker.check(case, backend), checker)
            if tally.has_seen_enough(case):
                break
    except SpecError as error:
        ending = {"problems": tuple(map(str, error.problems)), "stuck": isinstance(error, StuckError)}
    except UnsupportedError as error:
        ending = {"unsupported": str(error)}
    except NotApplicableError as error:
        if isinstance(error, RefusedError) and checker and checker.stack.instead(checker.program) and not unit.instead:
            return run_unit(replace(unit, instead=True), backend, timeout)
        ending = {"skipped": str(error)}
    return tally.record(backend=backend.info(), **ending)


class _Tally:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.dims: dict[str, Any] = {}
        self.counts: Counter[str] = Counter()
        self.explained: Counter[str] = Counter()
        self.failures: list[Failures] = []
        self.tried: dict[str, Counter[int]] = {}

    def add(self, draw: int | None, case: Case, verdict: Verdict, checker: Checker) -> None:
        self.dims = case.program.dims
        self.counts.update(
            cases=1, elements=verdict.compared, informative=verdict.informative, undefined=verdict.undefined
        )
        self.explained.update(verdict.explained)
        used = {name: case.inputs[name] for name in checker.formula.used_inputs}
        if case.program.size <= _LARGE_PROGRAM and checker.formula.is_elementwise:
            for name, counts in bands.count(used).items():
                self.tried.setdefault(name, Counter()).update(counts)
        for mismatch in verdict.mismatches:
            evidence = mismatch.evidence
            unit, size = self.unit, case.program.size
            witness = Witness(index=unit.index, draw=draw, size=size, evidence=evidence, instead=unit.instead)
            by_element = evidence.element is not None and bool(evidence.element.inputs)
            failing = bands.of_failures(used, mismatch.elements) if by_element else {}
            # Where it happens is said in the op's own inputs, not in one that a mode adds.
            failing = {name: own for name, own in failing.items() if name.partition(".")[0] in checker.spec.inputs}
            self.failures.append(Failures(cases=1, witness=witness, worst=evidence, bands=failing))

    def has_seen_enough(self, case: Case) -> bool:
        """Each crash costs a restart, and each failing case of a large program costs seconds."""
        if self.failures and self.failures[-1].worst.symptom.kind in ("crash", "timeout"):
            return True
        return case.program.size > _LARGE_PROGRAM and len(self.failures) >= _ENOUGH_FAILURES

    def record(self, **ending: Any) -> UnitDone:
        stream = self.unit.stream
        fields: dict[str, Any] = {**self.counts, **ending}
        return UnitDone(
            op=stream.spec.op,
            dtype=stream.dtype,
            mode=stream.mode,
            index=self.unit.index,
            is_example=self.unit.draws is None,
            dims=self.dims,
            explained=dict(self.explained),
            failures=tuple(grouping.by_cause(self.failures)),
            tried={name: dict(counts) for name, counts in self.tried.items()} if self.failures else {},
            **fields,
        )
