"""Real IREE, the real interpreter and the example plugin, as backends."""

import contextlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

from difftest.backends.module import Module
from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import run_case
from difftest.program.source import Source
from difftest.records import BackendOptions
from difftest.spec.loader import select
from difftest.triage.repro import tools
from tests.helpers import run_without_difftest, symptoms, units_of, verdict_on

EXAMPLE = Path(__file__).parents[2] / "examples" / "backend"
BUILT_IN = ["iree", "interpreter"]
QUICK = ["--dtype", "float32", "--programs", 1, "--draws", 4, "--seed", 1, "--jobs", 1]
WITH_TOOLS = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
MODERATE = {"x": {"shape": "9", "min": 1, "max": 2}}


@pytest.fixture(scope="module")
def backends():
    running = {kind: ProcessBackend(BackendOptions(kind=kind)) for kind in BUILT_IN}
    yield running
    for backend in running.values():
        backend.close()


def transposing(*arrays):
    names = ", ".join(f"x{index}" for index in range(len(arrays)))
    body = f"""jax.config.update("jax_enable_x64", True)
def kernel({names}):
    return [x.T for x in [{names}]]
run = jax.jit(kernel)"""
    return Source(("import jax",), (), (), body)


EVERY_KIND_OF_ARRAY = [
    *(np.arange(6).reshape(2, 3).astype(name) for name in ("bool", "int8", "uint8", "uint64", "float64", "float16")),
    np.array([1.5, -0.0, np.inf], "bfloat16"),
    np.array([1 + 2j, -3j], np.complex64),
    np.array([2**32 - 1, 7], np.uint32),
    np.array([1e-40, np.nan, -0.0], np.float32),
    np.array(-3, np.int32),
]


@pytest.mark.parametrize("kind", BUILT_IN)
def test_arrays_reach_a_backend_and_come_back_whole(backends, kind):
    outputs = run_case(backends[kind], transposing(*EVERY_KIND_OF_ARRAY), EVERY_KIND_OF_ARRAY)
    assert [(x.dtype, x.shape, x.tobytes()) for x in outputs] == [
        (x.dtype, x.T.shape, x.T.tobytes()) for x in EVERY_KIND_OF_ARRAY
    ]


def test_the_iree_commands_hand_over_every_kind_of_array(backends, tmp_path):
    backend = backends["iree"]
    lowered = Module(transposing(*EVERY_KIND_OF_ARRAY), EVERY_KIND_OF_ARRAY, backend.frontend).stablehlo
    (compiling, running), files = tools.iree_commands("it", lowered, EVERY_KIND_OF_ARRAY, backend.options)
    for name, content in (files | {"it.mlir": lowered.text.encode()}).items():
        (tmp_path / name).write_bytes(content)
    saving = "".join(f" --output=@{index}.out" for index in range(len(EVERY_KIND_OF_ARRAY)))
    subprocess.run(f"{compiling} && {running}{saving}", shell=True, cwd=tmp_path, env=WITH_TOOLS, check=True)
    for index, array in enumerate(EVERY_KIND_OF_ARRAY):
        assert (tmp_path / f"{index}.out").read_bytes() == array.T.tobytes(), array.dtype


@pytest.mark.parametrize("kind", BUILT_IN)
def test_modes_that_a_module_can_express_run_and_the_others_are_skipped(backends, op, kind):
    spec = op("x * x", inputs=MODERATE, dtypes=["float32"])
    modes = ("const", "grad", "eager", "sharded")
    _, units = units_of(spec, backends[kind], programs=1, draws=1, modes=modes)
    assert {unit.mode: bool(unit.cases) for unit in units} == dict(zip(modes, [True, True, False, False], strict=True))
    assert not any(unit.failures for unit in units)


@pytest.mark.parametrize("kind", BUILT_IN)
def test_lapack_is_not_called_and_what_a_backend_lacks_is_no_finding(backends, op, kind):
    spec = op("np.linalg.eigvalsh(x + x.T)", inputs={"x": {"shape": "3 3", "min": 1, "max": 2}}, dtypes=["float32"])
    _, (unit,) = units_of(spec, backends[kind], programs=1, draws=1)
    assert unit.unsupported and "lapack" not in unit.unsupported and not unit.failures
    # The backend goes on, even if that ended its process.
    assert units_of(op("-x", inputs=MODERATE), backends[kind], programs=1, draws=1)[1][0].cases


def test_an_error_of_iree_is_not_taken_for_the_warning_before_it(backends, op):
    # IREE 3.14 warns of this module, and then fails on it.
    kernel = "jax.grad(lambda x: lax.reduce_window(x, -np.inf, lax.max, [2], [2], 'VALID').sum())(x)"
    spec = op("x", kernel, inputs={"x": {"shape": "3", "min": 1, "max": 2}}, dtypes=["float32"])
    _, (unit,) = units_of(spec, backends["iree"], programs=1, draws=1)
    assert unit.failures[0].worst.message.startswith("'linalg.generic' op inferred")


@pytest.mark.parametrize("kind", BUILT_IN)
def test_a_large_constant_is_a_part_of_the_module(backends, op, kind):
    text = "x * np.arange(512, dtype='float32')"
    spec = op(text, text, inputs={"x": {"shape": "512", "min": 1, "max": 2}})
    _, (unit,) = units_of(spec, backends[kind], programs=1, draws=1)
    assert not unit.failures and unit.passed


def test_iree_links_the_functions_of_float64_and_says_why_it_could_not(backends, op):
    spec = op("np.tanh(x) + np.sin(x) + np.cos(x)", inputs=MODERATE, dtypes=["float64"])
    _, (unit,) = units_of(spec, backends["iree"], programs=1, draws=1)
    assert not unit.failures and unit.passed
    embedded = BackendOptions(kind="iree", settings='{"flags": ["--iree-llvmcpu-link-embedded=true"]}')
    with contextlib.closing(ProcessBackend(embedded, backends["iree"].frontend)) as backend:
        _, (unit,) = units_of(spec, backend, programs=1, draws=1)
    assert "undefined symbol: " in unit.failures[0].worst.message.splitlines()[0]


@pytest.mark.parametrize("at_the_pole", [np.nan, -np.inf])
def test_digamma_may_have_either_value_at_zero_but_not_at_its_other_poles(at_the_pole):
    (spec,) = select(["digamma"]).specs
    x = [0, 1e-38, -1]
    assert not symptoms(verdict_on(spec, [at_the_pole, at_the_pole, np.nan], "float32", x=x))
    assert symptoms(verdict_on(spec, [at_the_pole, at_the_pole, -np.inf], "float32", x=x))


def test_an_iree_finding_has_its_layer_its_mlir_and_its_commands(cli, write_op):
    # IREE 3.14 gives NaN for a whole power of a negative number.
    negative = {"x": {"shape": "4", "min": -9, "max": -1}, "y": {"shape": "4", "min": 3, "max": 3}}
    write_op("np.power(x, y)", "lax.pow(x, y)", op="cube", inputs=negative)
    write_op("np.expm1(x)", "jnp.exp(x) - 1", op="naive", inputs={"x": {"shape": "4", "min": 1e-9, "max": 1e-8}})
    run = cli("run", ".", "--backend", "iree", *QUICK)
    assert run.code == 1 and (run.results["backend"]["kind"], run.results["backend"]["version"]) == ("iree", "3.14.0")
    findings = {finding["op"]: finding for finding in run.findings}
    assert {op: finding["layer"] for op, finding in findings.items()} == {
        "cube": "backend",
        "naive": "frontend",
    }

    finding = findings["cube"]
    assert "stablehlo.power" in (run.folder / finding["stablehlo"]).read_text()
    assert [command.split()[0] for command in finding["commands"]] == ["iree-compile", "iree-run-module"]
    script = run.folder / finding["repro"]
    shown = subprocess.run(
        ["sh", script.with_suffix(".sh")], env=WITH_TOOLS, capture_output=True, text=True, check=True
    )
    assert "nan" in shown.stdout.lower()
    code, text = run_without_difftest(script)
    assert code == 1 and "expected" in text and "import jax" not in script.read_text()


def test_a_defect_of_xla_alone_is_the_backends(cli, write_op):
    write_op("np.isnan(x + 1)", inputs={"x": {"shape": "100"}})
    flags = ["--xla-flag=--xla_cpu_enable_fast_math=true", "--xla-flag=--xla_cpu_fast_math_honor_nans=false"]
    assert [finding["layer"] for finding in cli("run", ".", *flags, *QUICK).findings] == ["backend"]


@pytest.mark.nightly
def test_the_interpreter_serves_every_command(cli, write_op):
    spec = write_op("np.expm1(x)", "jnp.exp(x) - 1", inputs={"x": {"shape": "4", "min": 1e-9, "max": 1e-8}})
    on_it = ["--backend", "interpreter", "--jobs", 1]
    swept = cli("sweep", spec, *on_it, "--dtype", "float32", "--programs", 1, "--draws", 2)
    assert swept.code == 1 and run_without_difftest(swept.folder / swept.findings[0]["repro"])[0] == 1
    assert cli("replay", swept.folder, swept.findings[0]["id"]).code == 1
    fuzzed = cli("fuzz", "add", "neg", "abs", *on_it, "--dtype", "float32", "--graphs", 4, "--seed", 1)
    assert fuzzed.code == 0 and fuzzed.results["totals"]["passed"]
    measured = cli("accuracy", "sqrt", *on_it, "--dtype", "float16", "--out", "accuracy")
    assert measured.code == 0 and "interpreter" in measured.stdout


@pytest.mark.nightly
def test_iree_is_gated_and_compared_against(cli, write_op):
    spec = write_op("x * 3", inputs=MODERATE, dtypes=["float32"])
    gate = ["gate", spec, "--file", "iree.yaml", "--mode", "jit", "--backend", "iree", "--jobs", 1]
    assert cli(*gate, "--update").code == 0
    checked = cli(*gate)
    assert checked.code == 0 and checked.results["totals"]["cases"]
    against = cli("run", spec, "--against", "iree", "--bitwise", *QUICK)
    assert against.code == 0 and against.results["totals"]["elements"] == 36


def test_a_profile_chooses_the_target_and_flags_of_iree(cli, write):
    write(
        "difftest.toml", '[backends.vm]\nkind = "iree"\ntarget = "vmvx"\ndriver = "local-sync"\nflags = ["--no-such"]'
    )
    run = cli("run", "neg", "--backend", "vm", *QUICK)
    assert run.results["backend"]["device"] == "vmvx (local-sync)" and run.code != 0 and "--no-such" in run.text


def test_without_the_extra_iree_is_exit_3_with_the_install_command(cli, write):
    hidden = write("hidden/iree.py", "raise ImportError('it is not installed')").parent
    run = cli("run", "neg", "--backend", "iree", *QUICK, env=os.environ | {"PYTHONPATH": str(hidden)})
    assert run.code == 3 and "pip install 'difftest[iree]'" in run.text


@pytest.fixture
def with_the_toy(tmp_path, write):
    """The environment of a Python in which the example is installed."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    write("site/toy_backend-0.1.dist-info/METADATA", "Name: toy-backend\nVersion: 0.1\n")
    write("site/toy_backend-0.1.dist-info/entry_points.txt", f"[{group}]\ntoy = {points['toy']}\n")
    shutil.copy(EXAMPLE / "toy_backend.py", tmp_path / "site")
    return os.environ | {"PYTHONPATH": str(tmp_path / "site")}


def test_the_example_backend_is_short_and_works_without_jax(cli, write, tmp_path, with_the_toy):
    assert len((EXAMPLE / "toy_backend.py").read_text().splitlines()) < 60
    sound = cli("run", "add", "sqrt", "cos", "--backend", "toy", *QUICK, env=with_the_toy)
    assert not sound.findings and list(sound.results["unchecked"]) == ["cos"]
    assert (sound.results["backend"]["kind"], sound.results["backend"]["version"]) == ("toy", "0.1")

    write("no_jax/jax.py", "raise ImportError('there is no JAX here')")
    path = os.pathsep.join(str(tmp_path / folder) for folder in ("site", "no_jax"))
    write("difftest.toml", f'[backends.quick]\nkind = "toy"\nquick-sqrt = true\nenv = {{PYTHONPATH = "{path}"}}')
    faulty = cli("run", "sqrt", "--backend", "quick", *QUICK, env=with_the_toy)
    finding = faulty.findings[0]
    assert faulty.code == 1 and finding["layer"] == "backend"
    repro = [sys.executable, faulty.folder / finding["repro"]]
    shown = subprocess.run(repro, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True)
    assert shown.returncode == 1 and "expected" in shown.stdout
