"""Cases that are checked together get the verdicts that they would get one by one."""

from dataclasses import replace

import numpy as np
import pytest

from difftest.backends.protocol import run_batch
from difftest.backends.standalone.errors import KernelError
from difftest.engine.units import Unit
from difftest.generate.stream import Stream
from difftest.harness.batches import Judged
from difftest.harness.checker import Checker
from difftest.harness.pipeline import Pipeline
from difftest.program.batch import Batch
from difftest.program.source import Source
from tests.helpers import symptoms, truth_of, verdict_on


def essence(judged):
    failures = {cases[0].draw: symptoms(verdict) for cases, verdict in judged if verdict.mismatches}
    excused = sum(np.broadcast_to(verdict.excused, len(cases)).sum() for cases, verdict in judged)
    return failures, sum(verdict.compared for _, verdict in judged), excused


def outputs_of(backend, source, cases):
    for batch in run_batch(backend, source, Batch.of(*cases)):
        yield from batch


@pytest.mark.parametrize(
    ("numpy", "jax"),
    [
        ("np.exp(x)", None),
        ("np.exp(x)", "jnp.where(x == 0.5, 1.0, jnp.exp(x))"),
        ("x.cumsum()", None),
        ("x.sum()", "x.sum() + jnp.where(x[0] == x[1], 1.0, 0.0)"),
    ],
)
def test_a_unit_is_the_same_in_batches_and_one_by_one(op, backend, numpy, jax):
    spec = op(numpy, jax, inputs={"x": {"shape": "40"}})
    unit = Unit(Stream(spec, "float32", "jit", 1), 0, 46)
    cases = list(unit.cases())
    checker = Checker(cases[0].program)
    together = list(Pipeline(cases, checker, backend).verdicts())
    alone = [Judged([case], checker.check(case, backend)) for case in cases]
    assert essence(together) == essence(alone)
    assert bool(essence(alone)[0]) == (jax is not None) and (jax or len(together) < 46 / 2)


def test_the_cases_before_a_crash_keep_their_outputs(backend):
    source = Source(("import os",), (), (), "def run(x):\n    return os._exit(7) if x == 3 else x")
    outputs = []
    with pytest.raises(KernelError, match="exited with code 7"):
        outputs += outputs_of(backend, source, [[np.array(number, np.int32)] for number in range(6)])
    assert outputs == [(0,), (1,), (2,)]


def test_arrays_past_the_shared_memory_arrive_whole_and_an_untaken_answer_is_dropped(backend):
    source = Source((), (), (), "def run(x):\n    return x")
    run_batch(backend, replace(source, body="def run(x):\n    return -x"), Batch.of([np.ones(5)]))
    for size in [5, 3_000_000, 0]:
        cases = [[np.full(size, number, np.int32)] for number in range(3)]
        np.testing.assert_array_equal(list(outputs_of(backend, source, cases)), cases)


def test_outputs_whose_shapes_depend_on_the_values_arrive_each_in_its_own_shape(backend):
    source = Source((), (), (), "def run(x):\n    return x[: int(x[0])]")
    cases = [[np.full(3, length, np.int32)] for length in (1, 1, 3, 2)]
    assert [len(got) for (got,) in outputs_of(backend, source, cases)] == [1, 1, 3, 2]


@pytest.mark.parametrize(
    ("numpy", "is_multilinear"),
    [
        ("x.mean() * y", True),
        ("x @ y", True),
        ("x.sum()", True),
        ("x @ y + 1", False),
        ("np.clip(x, -1e9, 1e9) @ y", False),
        ("np.sort(x) @ y", False),
    ],
)
def test_only_a_sum_of_products_gets_the_cheap_bound(op, numpy, is_multilinear):
    reference = truth_of(op(numpy, inputs={"x": {}, "y": {}}), x=[1.0] * 9, y=[2.0] * 9).reference
    assert reference.is_multilinear is is_multilinear


def test_a_reference_that_is_not_linear_is_not_tried_on_huge_inputs(op, capsys):
    spec = op("print(np.abs(x).max()) or np.cumsum(np.sin(x))", "x")
    reference = truth_of(spec, x=[1.0] * 9).reference
    capsys.readouterr()
    assert not reference.is_multilinear and max(map(float, capsys.readouterr().out.split())) < 100


@pytest.mark.parametrize(
    ("x", "sound", "wrong"),
    [
        ([1e4, 1, -1e4], 1.0009766 / 3, 1.0),
        ([3e38, 3e38, -1], np.inf, -np.inf),
        ([3e38, 3e38, -3e38, -3e38], np.nan, 1e37),
        ([3e38, 3e38, -1], np.inf, np.nan),
        ([1e-38, 1e-38, 0], 0, 1e-30),
    ],
)
def test_the_cheap_bound_clears_rounding_flushing_and_overflow_and_no_more(op, x, sound, wrong):
    spec = op("x.mean()")
    assert symptoms(verdict_on(spec, sound, x=x)) == [] != symptoms(verdict_on(spec, wrong, x=x))
