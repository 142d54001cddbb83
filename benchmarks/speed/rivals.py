"""Other ways to test the same programs. They call JAX in this process, as a test does, and so pay for no transport."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import hypothesis
import jax
import numpy as np
from hypothesis import strategies

from benchmarks.detection.methods import PYTORCH, arrays_of
from benchmarks.speed.ours import DRAWS, Work
from difftest.generate.builder import build
from difftest.generate.cases import assemble
from difftest.generate.stream import Stream
from difftest.program.chooser import DeadEndError
from difftest.program.program import Axis, Case, Program
from difftest.program.source import source_of
from difftest.reference.formula import Formula
from difftest.spec import scope

_LONGEST_AXIS = 300
MOST_ELEMENTS = 2**20


class _Tester:
    """Keeps what it has compiled, as `jax.jit` does."""

    def __init__(self) -> None:
        jax.clear_caches()  # type: ignore[no-untyped-call]
        self.work = Work()
        self.known: dict[str, tuple[Callable[..., Any], Formula]] = {}

    def assert_close(self, case: Case) -> None:
        program = case.program
        if (key := repr(program)) not in self.known:
            self.known[key] = _loaded(program), Formula(program)
            self.work.programs += 1
        run, formula = self.known[key]
        got = np.asarray(run(*case.inputs.values()))
        with scope.quietly():
            truth = formula.raw({name: values.astype(float) for name, values in case.inputs.items()})
            expected = np.asarray(truth, got.dtype)
        self.work.cases += 1
        self.work.decided += int(np.isfinite(expected).sum())
        np.testing.assert_allclose(
            np.asarray(got, np.float32), np.asarray(expected, np.float32), *PYTORCH[got.dtype.name]
        )


def _loaded(program: Program) -> Any:
    source, names = source_of(program), dict[str, Any]()
    sys.path[:0] = [folder for folder in source.search_path if folder not in sys.path]
    exec(str(source), names)
    return names["run"]


def bare_seconds(cases_by_program: Iterable[Sequence[Case]]) -> float:
    """It compiles each program, and runs it on inputs that are ready. Nothing is drawn or compared on its clock."""
    jax.clear_caches()  # type: ignore[no-untyped-call]
    seconds = 0.0
    for cases in cases_by_program:
        start = time.monotonic()
        run = _loaded(cases[0].program)
        for case in cases:
            np.asarray(run(*case.inputs.values()))
        seconds += time.monotonic() - start
    return seconds


def bare_loop(stream: Stream, programs: int) -> Work:
    chosen = enumerate(map(stream.program, range(programs)))
    cases = ([stream.case(program, index, draw) for draw in range(DRAWS)] for index, program in chosen)
    return Work(bare_seconds(cases), programs, programs * DRAWS)


def compile_for_each_case(stream: Stream, programs: int) -> Work:
    """One draw of normal values for each shape, as in JAX's own tests."""
    tester, rng = _Tester(), stream.rng("normal")
    chosen = [stream.program(index) for index in range(programs)]
    start = time.monotonic()
    for program in chosen:
        with contextlib.suppress(AssertionError):  # False alarms are the detection benchmark's concern.
            tester.assert_close(assemble(program, lambda _, operand, __: 3 * rng.standard_normal(operand.shape)))
    tester.work.seconds = time.monotonic() - start
    return tester.work


def _with_hypothesis(seed: int, examples: int, test: Callable[[strategies.DataObject], None]) -> None:
    settings = hypothesis.settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    hypothesis.seed(seed)(settings(hypothesis.given(strategies.data())(test)))()


def _drawn_case(program: Program, data: strategies.DataObject) -> Case:
    return assemble(program, lambda _, operand, domain: data.draw(arrays_of(operand, domain)))


def hypothesis_cases(stream: Stream, examples: int) -> Work:
    """It picks among difftest's programs, so that the sizes are the same."""
    tester = _Tester()

    def test(data: strategies.DataObject) -> None:
        with contextlib.suppress(AssertionError):
            tester.assert_close(_drawn_case(stream.program(data.draw(strategies.integers(0, 2**16))), data))

    start = time.monotonic()
    _with_hypothesis(stream.seed, examples, test)
    tester.work.seconds = time.monotonic() - start
    return tester.work


@dataclass
class Drawing:
    """A chooser whose choices Hypothesis can shrink."""

    data: strategies.DataObject

    def rank(self, name: str, low: int, high: int) -> int:
        return self.integer(name, None, low, min(high, max(low, 2)))

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        return self.integer(name, slot, low, min(high, max(low, _LONGEST_AXIS)))

    def integer(self, name: str, slot: int | None, low: int, high: int) -> int:
        return self.data.draw(strategies.integers(low, high))

    def real(self, name: str, slot: int | None, low: float, high: float) -> float:
        return self.data.draw(strategies.floats(low, high))

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        return self.data.draw(strategies.sampled_from(options))

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        return sizes


def hypothesis_finding(stream: Stream) -> tuple[float, bool]:
    """The seconds until it has shrunk a failure or has passed its default 100 examples, and whether it failed."""
    tester = _Tester()

    def test(data: strategies.DataObject) -> None:
        try:
            program = build(stream.spec, stream.dtype, stream.mode, Drawing(data))
        except DeadEndError:
            hypothesis.reject()
        hypothesis.assume(program.size <= MOST_ELEMENTS)
        tester.assert_close(_drawn_case(program, data))

    start = time.monotonic()
    try:
        _with_hypothesis(stream.seed, 100, test)
    except AssertionError:
        return time.monotonic() - start, True
    return time.monotonic() - start, False
