"""The methods under comparison. Each says what it found wrong with one kernel, or None."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import hypothesis
import numpy as np
from hypothesis import strategies
from hypothesis.extra import numpy as array_strategies

from difftest import dtypes, numbers
from difftest.backends.protocol import Backend, run_case
from difftest.dtypes import Array
from difftest.engine.plan import plan
from difftest.engine.units import run_unit
from difftest.generate.builder import build
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.program.chooser import DeadEndError, NotApplicableError
from difftest.program.program import Axis, Case, Operand, Program
from difftest.runs.options import Options
from difftest.spec.loader import Selection

TIMEOUT = 60

# (rtol, atol) for each precision.
TENSORFLOW = dict.fromkeys(["float16", "bfloat16", "float32", "float64"], (1e-2, 1e-2))
JAX = {"float16": (1e-3, 1e-3), "bfloat16": (1e-2, 1e-2), "float32": (1e-6, 1e-6), "float64": (1e-15, 1e-15)}
PYTORCH = {
    "float16": (1e-3, 1e-5),
    "bfloat16": (1.6e-2, 1e-5),
    "float32": (1.3e-6, 1e-5),
    "float64": (1e-7, 1e-7),
}


def difftest(stream: Stream, backend: Backend) -> str | None:
    """The units of `difftest run` with default options. Any failure becomes a finding, so the first settles it."""
    options = Options(seed=stream.seed, targets=(stream.spec.op,), dtypes=(stream.dtype,))
    for unit in plan(Selection([stream.spec], frozenset()), options).units:
        done = run_unit(unit, backend)
        if done.problems or done.unsupported:
            raise RuntimeError(done.problems or done.unsupported)
        if done.failures:
            return f"program {unit.index}: {done.failures[0].witness.model_dump_json(exclude_defaults=True)}"
    return None


@dataclass
class _Uniform:
    """Chooses ranks up to 2, and each size uniformly up to `longest`."""

    rng: np.random.Generator
    longest: int

    def rank(self, name: str, low: int, high: int) -> int:
        return min(max(int(self.rng.integers(1, 3)), low), high)

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        return self.integer(name, slot, max(low, 1), min(high, max(low, self.longest)))

    def integer(self, name: str, slot: int | None, low: int, high: int) -> int:
        return int(self.rng.integers(low, high, endpoint=True))

    def real(self, name: str, slot: int | None, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        return options[int(self.rng.integers(len(options)))]

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        return sizes


def uniform_programs(stream: Stream, count: int, longest: int) -> Iterator[Program]:
    chooser = _Uniform(stream.rng("baseline"), longest)
    while count:
        try:
            program = build(stream.spec, stream.dtype, stream.mode, chooser)
        except (DeadEndError, NotApplicableError):
            continue
        if program.size <= 2**18:
            count -= 1
            yield program


def _assert_close(case: Case, backend: Backend, tolerances: dict[str, tuple[float, float]]) -> None:
    """The baselines get difftest's wide reference, which is kinder to them than NumPy in the kernel's dtype."""
    checker = Checker(case.program)
    outputs = run_case(backend, checker.source, list(case.inputs.values()))
    for got, truth in zip(outputs, checker.truth(case).raw, strict=True):
        if not dtypes.is_inexact(got.dtype):
            np.testing.assert_array_equal(got, truth)
            continue
        wide = dtypes.like(got.dtype, dtypes.FLOAT64)
        expected = numbers.cast(numbers.cast(truth, got.dtype), wide)
        np.testing.assert_allclose(got.astype(wide), expected, *tolerances[dtypes.real_of(got.dtype).name])


def _one_draw_each(
    programs: Iterator[Program], backend: Backend, tolerances: Any, draw: Callable[[Operand], Array]
) -> str | None:
    def source(name: str, operand: Operand, domain: Domain) -> Array:
        values = draw(operand)
        return numbers.join(values, draw(operand)) if dtypes.is_complex(operand.dtype) else values

    for program in programs:
        try:
            _assert_close(assemble(program, source), backend, tolerances)
        except AssertionError as error:
            return str(error).strip()[:300]
    return None


def mid_range(stream: Stream, backend: Backend) -> str | None:
    rng = stream.rng("values")

    def draw(operand: Operand) -> Array:
        if dtypes.is_inexact(operand.dtype):
            return rng.uniform(-1, 1, operand.shape)
        low, high = dtypes.limits(operand.dtype)
        return rng.integers(max(low, -(2**20)), min(high, 2**20), operand.shape, endpoint=True)

    return _one_draw_each(uniform_programs(stream, 5, 255), backend, TENSORFLOW, draw)


def normal_values(rng: np.random.Generator, operand: Operand) -> Array:
    values = 3 * rng.standard_normal(operand.shape)
    return np.abs(values) if operand.dtype.kind == "u" else values


def normal(stream: Stream, backend: Backend) -> str | None:
    return _one_draw_each(uniform_programs(stream, 5, 8), backend, JAX, partial(normal_values, stream.rng("values")))


def arrays_of(operand: Operand, domain: Domain) -> strategies.SearchStrategy[Any]:
    real = dtypes.real_of(operand.dtype)
    if not dtypes.is_float(real):
        return array_strategies.arrays(real, operand.shape, elements=strategies.integers(domain.low, domain.high))
    # Hypothesis has no bfloat16, so those are rounded from float32.
    stored = dtypes.FLOAT32 if real == np.dtype("bfloat16") else real
    bounds = {} if domain.nan else {"min_value": domain.low, "max_value": domain.high}
    part = array_strategies.arrays(stored, operand.shape, elements=bounds)
    return strategies.builds(numbers.join, part, part) if dtypes.is_complex(operand.dtype) else part


def with_hypothesis(stream: Stream, backend: Backend) -> str | None:
    for program in uniform_programs(stream, 2, 8):

        @hypothesis.seed(stream.seed)
        @hypothesis.settings(
            max_examples=50,
            phases=[hypothesis.Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(strategies.just(program), strategies.data())
        def test(drawn_program: Program, data: strategies.DataObject) -> None:
            case = assemble(drawn_program, lambda name, operand, domain: data.draw(arrays_of(operand, domain)))
            _assert_close(case, backend, PYTORCH)

        try:
            test()
        except AssertionError as error:
            return str(error).strip()[:300]
    return None


METHODS: dict[str, Callable[[Stream, Backend], str | None]] = {
    "difftest": difftest,
    "mid-range": mid_range,
    "normal": normal,
    "hypothesis": with_hypothesis,
}
