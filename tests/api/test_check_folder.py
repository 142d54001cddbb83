import collections
import functools
import json
import subprocess
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import difftest
from difftest.triage.repro import objects

check = functools.partial(difftest.check, seed=1, programs=1, draws=2)
SMALL = {"shape": "2", "min": 1, "max": 2}
WITHOUT_DIFFTEST = "import runpy, sys; sys.modules['difftest'] = None; runpy.run_path(sys.argv[1], run_name='__main__')"


def finding_of(*arguments, **keywords):
    with pytest.raises(difftest.FindingError) as caught:
        check(*arguments, **keywords)
    return caught.value.findings[0]


def launch(*words):
    return subprocess.run(words, capture_output=True, text=True, timeout=300, cwd="/")


def repro(finding):
    return launch(sys.executable, "-c", WITHOUT_DIFFTEST, finding.repro)


def command(*words):
    return launch(Path(sys.executable).with_name("difftest"), *words)


@pytest.fixture
def module_of(tmp_path, monkeypatch):
    def module_of(name, text):
        (tmp_path / f"{name}.py").write_text(text)
        return __import__(name)

    before = set(sys.modules)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield module_of
    for name in (set(sys.modules) - before) & {path.stem for path in tmp_path.glob("*.py")}:
        del sys.modules[name]


def test_the_repro_of_a_lambda_follows_the_kernel_that_it_calls(module_of, tmp_path):
    kernels = module_of("scaling", "def scaled(w, x):\n    return w * x * 1.01\n")
    inputs, out = [{"w": SMALL}, SMALL], tmp_path / "out"
    finding = finding_of(lambda p, x: {"y": p["w"] * x}, lambda p, x: {"y": kernels.scaled(p["w"], x)}, inputs, out=out)
    assert {"results.json", "report.html", "junit.xml", "summary.md"} <= {path.name for path in out.iterdir()}
    assert out / json.loads((out / "results.json").read_text())["findings"][0]["repro"] == finding.repro
    failed = repro(finding)
    assert (failed.returncode, failed.stdout.split()[0]) == (1, "expected") and "runs a copy" in failed.stderr
    Path(kernels.__file__).write_text("def scaled(w, x):\n    return w * x\n")
    assert repro(finding).returncode == 0


def test_accepted_findings_do_not_raise_and_another_defect_does(tmp_path):
    def candidate(x):
        return x * 1.01

    baseline, out = tmp_path / "baseline.yaml", tmp_path / "out"
    finding_of(lambda x: jnp.abs(x), candidate, [SMALL], out=out)
    accepted = command("baseline", "accept", out, "--baseline", baseline, "--probes", "1", "--jobs", "1")
    assert accepted.returncode == 0, accepted.stderr
    result = check(lambda x: jnp.abs(x), candidate, [SMALL], baseline=baseline, seed=2)
    assert {finding.status for finding in result.findings} == {"known"}
    assert finding_of(np.abs, lambda x: x * np.nan, [SMALL], baseline=baseline, op="candidate").status == "new"


def test_a_candidate_with_no_source_leaves_a_folder_that_says_so(tmp_path):
    finding = finding_of(np.abs, eval("lambda x: -x"), [SMALL], out=tmp_path)
    script, replay = repro(finding), command("replay", tmp_path, finding.id)
    assert script.returncode == 2 and "could not be saved" in script.stderr
    assert replay.returncode == 2 and "Call difftest.check again" in replay.stderr and "Traceback" not in replay.stderr


def test_a_folder_is_not_overwritten(tmp_path):
    assert check(np.abs, jnp.abs, np.ones(2, np.float32), out=tmp_path)
    with pytest.raises(difftest.UsageError, match="holds an earlier run"):
        check(np.abs, jnp.abs, (2,), out=tmp_path)


def rebuilt(function):
    helpers, lines = objects.definitions({"function": function})
    names, path = {"__name__": __name__, "jax": jax, "np": np, "sys": sys}, list(sys.path)
    try:
        exec("\n".join(line for line in [*helpers, *lines] if "dont_write_bytecode" not in line), names)
    finally:
        sys.path[:] = path
    return names["function"]


def closures():
    weights, shift = np.linspace(0, 1, 40), collections.namedtuple("Shift", "by")(jnp.float32(3))

    def power(x, times=2, *, scale=weights[1]):
        return scale if times == 0 else x * power(x, times - 1)

    @jax.custom_vjp
    def steep(x):
        return x

    steep.defvjp(lambda x: (steep(x), None), lambda _, cotangent: (7 * cotangent,))
    twice, thrice = lambda x: 2 * x, lambda x: 3 * x  # fmt: skip
    curried = (lambda by: lambda x: x + by)(5)
    captures = jax.jit(lambda x: x * weights.sum() + shift.by)
    return [twice, thrice, curried, captures, functools.partial(power, times=3), jax.grad(steep)]


@pytest.mark.parametrize("function", closures())
def test_a_function_that_has_no_name_to_import_is_copied(function):
    assert rebuilt(function)(1.5) == function(1.5)


SCRIPT = """
import numpy as np
import difftest

WEIGHTS = np.random.default_rng().normal(size=3)
FACTOR = 2

def kernel(x):
    return x * WEIGHTS * FACTOR

runs = open(__file__ + ".runs", "a").write("+")
"""


def test_a_kernel_beside_its_check_is_read_anew_without_running_the_check(module_of, tmp_path):
    script = module_of("script", SCRIPT)
    Path(script.__file__).write_text(SCRIPT.replace("FACTOR = 2", "FACTOR = 3"))
    assert (rebuilt(script.kernel)(1) == 3 * script.WEIGHTS).all()
    assert (tmp_path / "script.py.runs").read_text() == "+"
