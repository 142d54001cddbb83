"""Profiles, a young backend, one backend against another, and an old JAX."""

import os
import sys
from pathlib import Path

import pytest

from difftest.commands.shared import profiles
from difftest.errors import UsageError
from tests.helpers import run_without_difftest

YOUNG = Path(__file__).parents[2] / "backends" / "young_backend.py"
OLD_PYTHON = Path(__file__).parents[3] / ".venv-old" / "bin" / "python"


@pytest.mark.nightly
def test_a_young_backend_is_summed_up_accepted_and_then_gated(cli, write):
    write("bin/young", f'#!/bin/sh\nexec {sys.executable} {YOUNG} "$@"\n').chmod(0o755)
    profile = """
        [backends.young]
        python = "bin/young"
        jobs = 1
        specs = ["abs", "neg", "add", "exp", "subtract", "a[cst]*", "c[eo][isn]*", "erf*", "floor*", "log*"]
        exclude = ["attention", "collectives", "control", "convolutions", "layers", "scans", "special"]
        skip-dtypes = ["ints", "float8", "f16", "bf16"]
        max_elements = 100
    """
    write("difftest.toml", profile)
    quick, gate = ["--backend", "young", "--programs", 1, "--draws", 1, "--seed", 3], ["--baseline", "known.yaml"]
    first = cli("run", *quick)
    blockers = first.results["blockers"]
    assert first.code == 3 and len(first.text.splitlines()) <= 40 and len(first.results["unchecked"]) > 15
    assert blockers[0]["message"] == "float64: RuntimeError: INTERNAL: bad element type"
    assert [len(blocker["ops"]) for blocker in blockers] == sorted(
        (len(blocker["ops"]) for blocker in blockers), reverse=True
    )
    assert any("no lowering for cos" in blocker["message"] for blocker in blockers)
    assert {target["dtype"] for target in first.results["ops"] if target["cases"]} <= {"float32", "bool"}

    assert cli("baseline", "accept", first.folder, *gate).code == 0
    few = ["cos", "neg", "subtract", *quick, *gate]
    assert cli("run", *few).code == 0
    broken = cli("run", *few, env=os.environ | {"BUG": "1", "WITHDRAWN": "sub"})
    symptoms = {(finding["op"], finding["symptom"]) for finding in broken.findings}
    assert broken.code == 1 and {("neg", "inaccurate"), ("subtract", "no longer supported")} <= symptoms


@pytest.mark.nightly
def test_fast_math_differs_from_plain_and_plain_does_not(cli, write, write_op):
    flags = '["xla_cpu_enable_fast_math=true", "--xla_cpu_fast_math_honor_nans=false"]'
    write("pyproject.toml", f"[tool.difftest.backends]\nplain = {{}}\nfast = {{xla_flags = {flags}}}\n")
    write_op("np.isnan(x + 1)", op="is_nan", inputs={"x": {"shape": "100"}})
    write_op("np.expm1(x)", "jnp.exp(x) - 1", op="shared_defect", inputs={"x": {"shape": "100", "min": -1, "max": 1}})
    quick = [".", "--against", "plain", "--programs", 1, "--draws", 4, "--jobs", 1, "--seed", 1]
    same = cli("run", *quick, "--bitwise")
    assert same.code == 0 and same.results["totals"]["elements"] == 800 and "bit for bit against plain" in same.stdout

    fast = cli("run", *quick, "--backend", "fast")
    (finding,) = fast.findings
    element = finding["element"]
    assert (finding["op"], finding["case"]["inputs"]["x"]["shape"]) == ("is_nan", [100])
    assert (element["got"], element["expected"], element["reference"], element["nearer"]) == (
        False,
        True,
        True,
        "other",
    )
    assert "the other is nearer" in fast.stdout and run_without_difftest(fast.folder / finding["repro"])[0] == 1


def test_options_override_a_profile_whose_paths_count_from_its_file(write, tmp_path, monkeypatch):
    text = (
        '[backends.a]\ntimeout = 5\ndevice = "gpu"\nbaseline = "b.yaml"\nenv = {N = 1}\nnumerics.matmul-inputs = "tf32"'
    )
    write("difftest.toml", b"\xef\xbb\xbf" + text.encode())
    monkeypatch.chdir(write("deep/file", "").parent)
    options = profiles.applied({"backend": "a", "device": "cpu"})
    assert (options["device"], options["timeout"], options["baseline"]) == ("cpu", 5, str(tmp_path / "b.yaml"))
    assert (options["env"], options["numerics"].matmul_inputs) == ((("N", "1"),), "TF32")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[backends.gpu0]", r"has no \[backends.gpu\]. Did you mean 'gpu0'"),
        ("[backends.gpu]\ntimout = 1", "backends.gpu.timout: unknown key. Did you mean 'timeout'"),
        ("[backends.gpu]\nnumerics.accumulator = 'int8'", "backends.gpu.numerics.accumulator: Input should be"),
        ("[backends.gpu]\nskip_dtypes = ['flaot64']", "Did you mean 'float64'"),
        ("[backends.gpu", "not valid TOML"),
    ],
)
def test_a_bad_profile_is_refused(write, monkeypatch, text, words):
    monkeypatch.chdir(write("difftest.toml", text).parent)
    with pytest.raises(UsageError, match=words):
        profiles.applied({"backend": "gpu"})


@pytest.mark.skipif(not OLD_PYTHON.exists(), reason="there is no .venv-old with the oldest JAX: see .ci/run")
def test_the_oldest_jax_runs_every_mode_and_what_it_lacks_is_no_finding(cli, write_op):
    newer = write_op("x", "lax.optimization_barrier(x)", op="newer", dtypes=["int32"])
    quick = ["--dtype", "f32,i32", "--mode", "all", "--programs", 1, "--draws", 2, "--jobs", 1, "--max-elements", 3000]
    run = cli("run", "neg", "dawsn", newer, *quick, "--python", OLD_PYTHON)
    ran = {row["mode"] for row in run.results["ops"] if row["op"] == "neg" and row["cases"]}
    assert run.results["backend"]["jax"] == "0.4.30" and len(ran) == 9 and "layout" not in ran
    assert run.findings == run.results["spec_errors"] == [] and set(run.results["unchecked"]) == {"dawsn", "newer"}
