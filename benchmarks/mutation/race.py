"""Gives three ways of testing the same CPU time on each mutant: python -m benchmarks.mutation.race

Each tests the catalog's op for the broken primitive, in the mutant's dtype and mode. A failure counts only if the sound
backend passes that element, so neither a false alarm nor a real defect of JAX is a catch.
"""

import contextlib
import itertools
import math
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click
import hypothesis
import numpy as np
import psutil
from hypothesis import strategies
from threadpoolctl import threadpool_limits

from benchmarks.detection.methods import JAX, PYTORCH, arrays_of, normal_values, uniform_programs
from benchmarks.mutation import mutants
from benchmarks.mutation.mutants import Mutant
from benchmarks.speed.rivals import MOST_ELEMENTS, Drawing
from difftest import dtypes, numbers
from difftest.backends.process import ProcessBackend
from difftest.engine.plan import DRAWS
from difftest.engine.units import Unit, run_unit
from difftest.generate.builder import build
from difftest.generate.cases import assemble
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.program.chooser import DeadEndError, NotApplicableError
from difftest.program.program import Case
from difftest.records import BackendOptions
from difftest.spec.loader import select
from difftest.spec.op_names import NEAREST_OPS

BUDGETS = (1, 5, 30)


class _OverError(BaseException):
    """Ends a method's run. It is no Exception, which Hypothesis would take for a failure to shrink."""


def _warmed_up(mutant: ProcessBackend) -> psutil.Process:
    """Returns the mutant's process. Its first compile is slow, and would count against the method that goes first."""
    run_unit(Unit(Stream(select(["copy"]).specs[0], "float32", "jit", 0), 0, 1), mutant)
    (process,) = (child for child in psutil.Process().children() if "faulty_lowering" in " ".join(child.cmdline()))
    return process


class _Race:
    """One method's run on one mutant. Its clock is the CPU time of this process and of the mutant's."""

    def __init__(self, mutant: ProcessBackend) -> None:
        self.mutant, self.process, self.start = mutant, _warmed_up(mutant), 0.0
        self.seconds_by_pid: dict[int, float] = {}
        self.start = self.seconds()
        self.caught_at = math.inf

    def seconds(self) -> float:
        try:
            self.seconds_by_pid[self.process.pid] = sum(self.process.cpu_times()[:2])
        except psutil.NoSuchProcess:  # A real defect of XLA has killed it.
            self.process = _warmed_up(self.mutant)
        return time.process_time() + sum(self.seconds_by_pid.values()) - self.start

    def note(self, *, is_caught: bool) -> None:
        if is_caught:
            self.caught_at = self.seconds()
        if is_caught or self.seconds() > BUDGETS[-1]:
            raise _OverError

    def compare(self, case: Case, tolerances: dict[str, tuple[float, float]]) -> None:
        """Compares as assert_allclose does, with difftest's wide reference."""
        with contextlib.suppress(NotApplicableError), np.errstate(all="ignore"):
            checker = Checker(case.program)
            truth = checker.truth(case)

            def wrong_on(backend: ProcessBackend | None) -> Any:
                assert backend
                if not isinstance(outputs := checker.outcome_on(backend, case), tuple):
                    return np.True_
                return np.concatenate([_differs(*pair, tolerances) for pair in zip(outputs, truth.raw, strict=True)])

            wrong = wrong_on(self.mutant)
            self.note(is_caught=bool(wrong.any() and (wrong & ~wrong_on(self.mutant.last_good)).any()))
        self.note(is_caught=False)


def _differs(got: Any, truth: Any, tolerances: dict[str, tuple[float, float]]) -> Any:
    if not dtypes.is_inexact(got.dtype):
        return np.ravel(got != truth)
    wide = dtypes.like(got.dtype, dtypes.FLOAT64)
    expected = numbers.cast(numbers.cast(truth, got.dtype), wide)
    return ~np.isclose(got.astype(wide), expected, *tolerances[dtypes.real_of(got.dtype).name], equal_nan=True).ravel()


def _difftest(stream: Stream, race: _Race) -> None:
    """The programs of `sweep --fail-fast`, without the spec's examples."""
    for index in itertools.count():
        done = run_unit(Unit(stream, index, DRAWS, thrifty=True, needs_one_failure=True), race.mutant)
        race.note(is_caught=any(failures.entry is None for failures in done.failures))


def _hypothesis(stream: Stream, race: _Race) -> None:
    """Hypothesis draws the shapes, with axes of up to 300, and the values. The tolerances are PyTorch's."""

    def test(data: strategies.DataObject) -> None:
        try:
            program = build(stream.spec, stream.dtype, stream.mode, Drawing(data))
        except (DeadEndError, NotApplicableError):
            hypothesis.reject()
        hypothesis.assume(program.size <= MOST_ELEMENTS)
        race.compare(assemble(program, lambda _, operand, domain: data.draw(arrays_of(operand, domain))), PYTORCH)

    settings = hypothesis.settings(
        max_examples=10**9,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    hypothesis.seed(stream.seed)(settings(hypothesis.given(strategies.data())(test)))()


def _jax_style(stream: Stream, race: _Race) -> None:
    """One draw of normal values for each shape, with axes of up to 8, and JAX's tolerances."""
    rng = stream.rng("values")
    for program in uniform_programs(stream, 10**9, 8):
        race.compare(assemble(program, lambda _, operand, __: normal_values(rng, operand)), JAX)


METHODS: dict[str, Callable[[Stream, _Race], None]] = {
    "difftest": _difftest,
    "Hypothesis": _hypothesis,
    "JAX-style tests": _jax_style,
}


def seconds_to_catch(mutant: Mutant, seed: int) -> list[float]:
    """Returns each method's CPU time until its first catch, which is infinite if it had none."""
    (spec,) = select([NEAREST_OPS.get(mutant.primitive, mutant.primitive)]).specs
    stream, times = Stream(spec, mutant.dtype, mutant.mode, seed), []
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        options = BackendOptions(python=str(mutant.interpreter(Path(folder))), last_good=BackendOptions())
        with contextlib.closing(ProcessBackend(options)) as backend:
            for method in METHODS.values():
                race = _Race(backend)
                with contextlib.suppress(_OverError):
                    method(stream, race)
                times.append(race.caught_at)
    return times


def table(chosen: Sequence[Mutant], times: Sequence[list[float]]) -> str:
    def row(name: str, rows: list[list[float]], budget: float) -> str:
        caught = (sum(seconds <= budget for seconds in column) for column in zip(*rows, strict=True))
        return f"| {name} | {len(rows)} | {' | '.join(map(str, caught))} |"

    lines = [f"| Caught | Mutants | {' | '.join(METHODS)} |", "|---|" + "--:|" * (len(METHODS) + 1)]
    lines += [row(f"In {budget} s", list(times), budget) for budget in BUDGETS]
    for fault in sorted({mutant.fault for mutant in chosen}):
        rows = [each for mutant, each in zip(chosen, times, strict=True) if mutant.fault == fault]
        lines.append(row(f"In {BUDGETS[-1]} s, of the fault {fault}", rows, BUDGETS[-1]))
    return "\n".join(lines)


@click.command()
@click.option("--seed", default=1, show_default=True, help="It deals a fault to each primitive, and draws the cases.")
@click.option("--every", default=1, show_default=True, help="Take only every Nth mutant.")
@click.option("--jobs", default=2, show_default=True)
def main(seed: int, every: int, jobs: int) -> None:
    chosen, times = mutants.dealt(seed)[::every], []
    with ProcessPoolExecutor(jobs, get_context("spawn")) as executor:
        for mutant, each in zip(chosen, executor.map(partial(seconds_to_catch, seed=seed), chosen), strict=True):
            click.echo(
                f"{mutant.primitive} {mutant.fault}: {', '.join(f'{seconds:.2f}' for seconds in each)}", err=True
            )
            times.append(each)
    click.echo(table(chosen, times))


if __name__ == "__main__":
    main()
