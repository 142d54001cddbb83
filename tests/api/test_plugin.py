import re
import subprocess
import sys

import pytest

FEW = ["--difftest-programs=1", "--difftest-draws=2"]
INPUTS = {"x": {"shape": "3", "min": 1, "max": 2}}


@pytest.fixture
def run_pytest(tmp_path, write):
    write("pytest.ini", "[pytest]")

    def run_pytest(*words):
        command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", "-rA", *words]
        process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
        process.outcomes = {
            name: word for word, name in re.findall(r"^(PASSED|FAILED) \S+::(\S+)", process.stdout, re.M)
        }
        return process

    return run_pytest


def test_unasked_it_collects_nothing_and_nothing_heavy_is_imported(run_pytest, write, write_op):
    write_op("np.sin(x)")
    write(
        "test_light.py",
        """
        import sys

        def test_light(pytestconfig):
            import difftest.cli

            difftest.cli.main(["run", "--help"], standalone_mode=False)
            assert pytestconfig.pluginmanager.has_plugin("difftest")
            assert not {"numpy", "jax", "pydantic", "yaml"} & set(sys.modules)
        """,
    )
    process = run_pytest()
    assert process.outcomes == {"test_light": "PASSED"} and "difftest seed" not in process.stdout


def test_each_outcome_of_a_spec_and_then_a_baseline(run_pytest, write, write_op, tmp_path, cli):
    write("kernels.py", "open(__file__ + '.imports', 'a').write('.')\n\ndef same(x):\n    return x\n")
    write_op("x", "kernels.same(x)", op="good", inputs=INPUTS, imports=["kernels"], dtypes=["float32", "int32"])
    write_op("x", "x + 1", op="wrong", inputs=INPUTS)
    write_op("x", op="empty", inputs={"x": {"shape": "0"}})
    write_op("x", "(_ for _ in ()).throw(NotImplementedError('not yet'))", op="young", inputs=INPUTS)
    write("bad.yaml", "op: bad\ninputs: {x: {}}\ndtypes: [flaot32]\nimpl: {numpy: x, jax: x}")
    write("torn.yaml", "op: torn\ninputs: {x: {shape: *n}}")
    write("action.yml", "name: build\ninputs: {version: {}}\nruns: {using: node20}")
    write("known.yaml", "format: 1\nentries: []")

    process = run_pytest("--difftest", *FEW)
    assert process.outcomes == {
        **dict.fromkeys(["good-float32-jit", "good-int32-jit"], "PASSED"),
        **dict.fromkeys(["wrong-float32-jit", "empty-float32-jit", "spec"], "FAILED"),
    }
    for words in [
        "4 failed, 2 passed, 1 skipped",
        "bad.yaml:3: unknown dtype",
        "torn.yaml:2: ",
        "nothing was compared",
    ]:
        assert words in process.stdout
    assert re.search(r"SKIPPED .*young.yaml.*unsupported: NotImplementedError: not yet", process.stdout)
    assert "x = [>1.0<, 1.0, 1.0]\n  expected = [>1.0<, 1.0, 1.0]\n  got      = [>2.0<, 2.0, 2.0]" in process.stdout
    (folder,) = (tmp_path / "reports").iterdir()
    assert f"repro: {next(folder.glob('repro/*.py'))}" in process.stdout
    assert (tmp_path / "kernels.py.imports").read_text() == ".", "one backend serves every test"

    assert cli("baseline", "accept", folder, "--baseline", "known.yaml", "--probes", 1, "--jobs", 1).code == 0
    again = run_pytest("--difftest", "--lf", "-k", "wrong", "--difftest-baseline=known.yaml", *FEW)
    assert again.outcomes == {"wrong-float32-jit": "PASSED"} and "Known: known.yaml:" in again.stdout
    assert re.search(r"difftest seed: \d+\n", process.stdout)[0] in again.stdout


def test_globs_options_and_a_profile_choose_the_tests(run_pytest, write, write_op):
    write("pytest.ini", "[pytest]\ndifftest_specs = ops/**/*.yaml")
    write("difftest.toml", '[backends.small]\nskip_dtypes = "float64"\nexclude = "c"')
    for op, file in [("a", "ops/a.yaml"), ("b", "elsewhere/b.yaml"), ("c", "ops/c.yaml")]:
        write_op("x", op=op, file=file, dtypes=["float32", "float64", "int8"])
    options = ["--difftest-dtype=floats", "--difftest-mode=jit,grad", "--difftest-backend=small"]
    listed = re.findall(r"\S+::\S+", run_pytest("--collect-only", "-q", *options).stdout)
    assert listed == ["ops/a.yaml::a-float32-jit", "ops/a.yaml::a-float32-grad"]

    refused = run_pytest("--difftest-mode=gard")
    assert refused.returncode == pytest.ExitCode.USAGE_ERROR and "Did you mean 'grad'" in refused.stderr


def test_the_seed_in_the_header_is_that_of_check_in_an_xdist_worker(run_pytest, write):
    write(
        "test_seed.py",
        """
        import difftest

        def test_seed():
            print("used", difftest.check(lambda x: x, lambda x: x, (2,), programs=1, draws=1).seed)
        """,
    )
    process = run_pytest("--difftest", "-n", "1")
    seed = re.search(r"difftest seed: (\d+)", process.stdout)[1]
    assert process.returncode == 0 and f"used {seed}\n" in process.stdout


@pytest.mark.nightly
def test_a_spec_that_hangs_or_crashes_fails_with_its_case_and_the_session_goes_on(run_pytest, write, write_op):
    write("faulty.py", "import os, time\ndef hang(x): time.sleep(1000)\ndef crash(x): os.abort()")
    keys = {"inputs": {"x": {"shape": "", "min": 7, "max": 7}}, "imports": ["faulty"]}
    write_op("x", "faulty.hang(x)", op="hangs", **keys)
    write_op("faulty.crash(x)", "x", op="bad_reference", **keys)
    write_op("x", op="sound", inputs=INPUTS)
    process = run_pytest("--difftest", "--difftest-timeout=2", "--difftest-seed=5", *FEW)
    assert [process.outcomes[f"{op}-float32-jit"] for op in ("hangs", "bad_reference", "sound")] == [
        *("FAILED", "FAILED", "PASSED")
    ]
    assert "x = 7.0\n  no answer within 2 s" in process.stdout
    assert re.search(r"bad_reference float32 jit: a worker died.*\nRepeat: pytest --difftest-seed=5", process.stdout)


CHECKS = """
    import ctypes, time

    import jax
    import numpy as np

    import difftest

    def check(reference, candidate):
        difftest.check(reference, candidate, {"x": np.float32([7, 8])}, attrs={"eps": 0.25}, op="mine", seed=5)

    def same(x, eps):
        return x

    def test_python_hangs():
        check(same, lambda x: time.sleep(1000))

    def test_reference_hangs():
        check(lambda x: time.sleep(1000), same)

    def test_sound():
        check(same, same)

    def test_crashes():
        check(same, lambda x, eps: ctypes.string_at(0))

    def test_xla_hangs():
        check(same, lambda x, eps: jax.lax.while_loop(lambda y: y[0] > 0, abs, x))
"""


def test_a_check_that_hangs_is_interrupted_and_one_that_crashes_names_its_case(run_pytest, write):
    write("test_checks.py", CHECKS)
    process = run_pytest("--difftest-timeout=1", "-k", "python or reference")
    assert set(process.outcomes.values()) == {"FAILED"} and "difftest:" not in process.stderr
    assert re.search(
        r"within 1 s .* from mine in the mode jit, on this case:\nE +x = float32\[2\] \[7.0, 8.0\]", process.stdout
    )
    assert re.search(r"from the reference of mine, on this case:\nE +argument 1 = float64\[", process.stdout)

    process = run_pytest("-k", "sound or crashes")
    named = process.stderr.partition("difftest: the process died in mine in the mode jit, on this case:")[2]
    for words in ["x = float32[2] [7.0, 8.0]", "eps = 0.25", "--difftest-seed=5", "test_checks.py::test_crashes"]:
        assert words in named, process.stderr


@pytest.mark.nightly
def test_a_check_that_hangs_in_native_code_names_its_case_and_ends_the_session(run_pytest, write):
    write("test_checks.py", CHECKS)
    process = run_pytest("--difftest-timeout=2", "-k", "xla")
    assert process.returncode and "from mine in the mode jit, on this case:" in process.stdout + process.stderr
