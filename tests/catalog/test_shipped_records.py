"""The project's own gate.yaml and baseline.yaml cover what they claim to, and hide nothing."""

import math
from pathlib import Path

import pytest

from difftest.commands.gate import file as gate_file
from difftest.expectations.baseline import reader
from difftest.program.modes.stack import EVERY_MODE
from difftest.records import Symptom
from difftest.spec.loader import select

RECORDS = Path(__file__).parents[2] / "records"


def test_the_gate_has_every_op_under_jit_and_grad_and_no_target_that_the_catalog_lacks():
    specs, recorded = select([]).specs, set(gate_file.load(RECORDS / "gate.yaml").snapshots)
    in_float32 = [spec.op for spec in specs if "float32" in spec.dtypes]
    assert {op for op, _, mode in recorded if mode == "jit"} == {spec.op for spec in specs}
    assert {(op, "float32", mode) for op in in_float32 for mode in ("jit", "grad")} <= recorded
    assert {mode for _, _, mode in recorded} == set(EVERY_MODE)
    assert {(op, dtype) for op, dtype, _ in recorded} <= {(spec.op, dtype) for spec in specs for dtype in spec.dtypes}


def test_every_entry_of_the_baseline_has_bounds():
    for entry in reader.load(RECORDS / "baseline.yaml").entries.values():
        assert entry.where or entry.message or min(entry.case_share, entry.element_share) < 1, entry.headline
        assert entry.symptom is not Symptom.INACCURATE or math.isfinite(entry.max_error), entry.headline


@pytest.mark.parametrize(
    ("op", "kernel", "symptom"),
    [
        ("divide", "x / y * jnp.nan", "wrong NaN"),
        ("zeta", "jax.scipy.special.zeta(x, q) * 1.01", "inaccurate"),
        pytest.param("beta", "a * b * jnp.nan", "wrong NaN", marks=pytest.mark.nightly),
    ],
)
def test_the_baseline_does_not_hide_an_op_that_has_known_defects_and_is_now_always_wrong(
    cli, write, op, kernel, symptom
):
    write("broken.yaml", f"op: {op}\nextends: {op}\nimpl:\n  jax: {kernel}\nexamples: []\n")
    words = ["--dtype", "f32", "--programs", 1, "--seed", 1, "--jobs", 1, "--baseline", RECORDS / "baseline.yaml"]
    run = cli("run", "broken.yaml", *words)
    assert run.code == 1 and symptom in {finding["symptom"] for finding in run.findings if finding["status"] == "new"}
