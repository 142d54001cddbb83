"""A device that keeps a float64 as two float32 values is judged by what it can hold, and no other device is."""

import contextlib
import sys
from pathlib import Path

import numpy as np
import pytest

from difftest.backends.process import ProcessBackend
from difftest.oracle.habits import Float32Pairs, Habits
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.records import BackendOptions
from difftest.spec.loader import select
from tests.helpers import symptoms, truth_of, units_of

EMULATED = "the device emulates float64"
PAIRS = Float32Pairs(keeps_infinities=True)


class Emulating(Habits):
    def float64_emulation(self):
        return PAIRS


@pytest.fixture(scope="module")
def emulating(tmp_path_factory):
    python = tmp_path_factory.mktemp("mock") / "python"
    python.write_text(
        f'#!/bin/sh\nexec {sys.executable} {Path(__file__).parents[1] / "backends/mock_device.py"} "$@"\n'
    )
    python.chmod(0o755)
    options = BackendOptions(python=str(python), env=(("MOCK", "emulated_float64"),))
    with contextlib.closing(ProcessBackend(options)) as backend:
        yield backend


@pytest.mark.parametrize("name", ["neg", "exp", "sort"])
def test_emulated_float64_is_no_finding(emulating, name):
    (spec,) = select([name]).specs
    _, units = units_of(spec, emulating, dtypes=["float64"], programs=3, draws=17)
    assert not any(unit.failures for unit in units) and any(EMULATED in unit.explained for unit in units)


@pytest.mark.parametrize("where", ["emulating", "backend"])
def test_a_kernel_that_loses_more_than_its_device_is_a_finding(op, request, where):
    high = "x.astype('float32').astype(dtype)"
    in_pairs = f"-({high} + (x - {high}).astype('float32'))"
    inputs = {"x": {"shape": "64", "min": 1, "max": 2}}
    spec = op(
        "-x", f"-{high}" if where == "emulating" else in_pairs, dtypes=["float64"], inputs=inputs, tolerance="exact"
    )
    _, units = units_of(spec, request.getfixturevalue(where), programs=1, draws=2)
    assert units[0].failures


@pytest.mark.parametrize(
    ("numpy", "tolerance", "x", "sound", "wrong"),
    [
        ("x / 3", "exact", 1, (1 + 2.0**-46) / 3, (1 + 2.0**-40) / 3),
        ("np.sqrt(x)", "auto", 2, 2**0.5 * (1 + 2.0**-42), 2**0.5 * (1 + 2.0**-36)),
        ("x * x", "auto", 1e30, np.inf, 1),
        ("x * x", "auto", 1e-30, 0, 1e-30),
    ],
)
def test_arithmetic_on_pairs_has_48_bits_and_the_range_of_float32(op, numpy, tolerance, x, sound, wrong):
    spec = op(numpy, dtypes=["float64"], tolerance=tolerance)
    truth, held_to = truth_of(spec, x=[x]), spec.tolerance_for("float64")
    verdicts = [
        judge(truth, (np.array([got], float),), Standard(held_to, habits=Emulating())) for got in (sound, wrong)
    ]
    assert (dict(verdicts[0].explained), symptoms(verdicts[1])) == ({EMULATED: 1}, ["inaccurate"])
    assert judge(truth, (np.array([sound], float),), Standard(held_to)).mismatches
