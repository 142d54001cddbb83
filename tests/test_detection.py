"""A slice of the detection benchmark, so that a change to the oracle or the generator can't quietly undo it."""

import pytest

from benchmarks.detection import methods
from benchmarks.detection.__main__ import exceptions, table
from benchmarks.detection.trials import KERNELS, Outcome
from difftest.generate.stream import Stream
from difftest.spec.loader import select
from tests.helpers import units_of


def kernels(label):
    specs = [spec for origin in ("given", "own") for spec in select([str(KERNELS / origin / label)]).specs]
    return pytest.mark.parametrize("spec", specs, ids=lambda spec: spec.op)


@kernels("planted")
def test_a_planted_bug_is_found(spec, backend):
    assert any(methods.difftest(Stream(spec, spec.dtypes[0], "jit", seed), backend) for seed in (1, 2, 3))


@kernels("sound")
def test_a_sound_kernel_passes(spec, backend):
    _, done = units_of(spec, backend, programs=3)
    assert sum(unit.passed for unit in done) and [unit.failures for unit in done if unit.failures] == []


@pytest.mark.parametrize("name", methods.METHODS)
def test_each_method_tells_a_gross_bug_from_none(op, backend, name):
    keys = {"inputs": {"x": {"shape": "4", "min": -1, "max": 1}}}
    assert methods.METHODS[name](Stream(op("x", "x + 1", **keys), "float32", "jit", 1), backend)
    assert methods.METHODS[name](Stream(op("x", "x", **keys), "float32", "jit", 1), backend) is None


def test_the_table_counts_each_set_apart():
    outcomes = [
        Outcome("difftest", "own/planted/a", 1, "red", 1),
        Outcome("difftest", "own/planted/a", 2, None, 3),
    ]
    assert table(outcomes).splitlines()[-1] == "| difftest | 2 |  | 1 of 2 (50.0%) |  |  | 2.0 |"
    assert list(exceptions(outcomes)) == ["Missed own/planted/a, seeds [2]"]
