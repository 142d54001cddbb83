import json
import resource
import shlex

import pytest

from tests.helpers import run_without_difftest

QUICK = ("--programs", 2, "--draws", 8)


@pytest.mark.nightly
def test_exp_minus_one_is_red_and_expm1_is_green(cli, write_op):
    red = cli("run", write_op("np.expm1(x)", "jnp.exp(x) - 1", op="expm1"), "--seed", 7, *QUICK)
    assert red.code == 1 and "\x1b" not in red.text
    finding = red.findings[0]
    assert {key: finding[key] for key in ("op", "dtype", "mode", "kind", "status")} == {
        "op": "expm1",
        "dtype": "float32",
        "mode": "jit",
        "kind": "mismatch",
        "status": "new",
    }
    assert finding["case"]["attrs"] == {} and set(finding["case"]["inputs"]["x"]) == {
        "dtype",
        "shape",
        "values",
    }
    assert f"expected {finding['element']['expected']}  got {finding['element']['got']}" in red.stdout
    assert run_without_difftest(red.folder / finding["repro"])[0] == 1
    assert cli("replay", red.folder, finding["id"]).code == 1

    green = cli("run", write_op("np.expm1(x)", "jnp.expm1(x)", op="expm1"), "--seed", 7, *QUICK)
    assert (green.code, green.findings, green.results["format"], green.results["seed"]) == (0, [], 1, 7)
    assert [(target["op"], target["programs"], target["cases"]) for target in green.results["ops"]] == [
        ("expm1", 2, 16)
    ]
    assert green.results["totals"]["elements"] > 1000
    assert cli("replay", red.folder, finding["id"]).code == 0
    assert "Did you mean" in cli("replay", red.folder, finding["id"][:-1]).stderr


@pytest.mark.nightly
def test_a_seed_gives_the_same_results_with_any_jobs_and_any_other_ops(cli, write_op):
    bad = write_op("x.var()", "(x * x).mean() - x.mean() ** 2", inputs={"x": {"shape": "n", "min": -999, "max": 999}})
    alone = cli("run", bad, "--jobs", 1, "--seed", 3, "--programs", 4)
    together = cli("run", "neg", bad, "--jobs", 3, "--seed", 3, "--programs", 4, "--dtype", "float32")
    assert alone.findings and alone.findings == together.findings
    assert alone.results["ops"] == together.results["ops"][1:]


def test_the_printed_command_repeats_the_run(cli, write_op, tmp_path):
    first = cli("run", write_op("np.sin(x)", file="mes modèles/a b.yml"), "--mode", "eager", *QUICK)
    again = cli(*shlex.split(first.stdout.rpartition("Repeat: difftest ")[2]))
    assert first.code == 0 and f"seed {first.results['seed']}" in first.stdout
    assert (again.results["seed"], again.results["ops"]) == (first.results["seed"], first.results["ops"])


def test_a_reference_that_raises_is_exit_2_and_the_other_ops_still_run(cli, write_op):
    run = cli("run", write_op("x.max()", op="broken"), write_op("x", "-x"), "--programs", 5, "--draws", 1)
    assert run.code == 2 and "broken.yaml:7: the reference raised ValueError" in run.stderr
    assert "spec's fault" in run.stderr and {finding["op"] for finding in run.findings} == {"op"}


@pytest.mark.parametrize(
    ("jax", "expected", "code", "words"),
    [
        ("2 * x", [2, 4], 0, "No findings"),
        ("2 * x", [2, 5], 2, "the reference gives 4.0 at [1], where the example expects 5.0"),
        ("2 * x", [2], 2, "differ in shape"),
        ("3 * x", [2, 4], 1, "1 finding"),
        ("jnp.dubble(x)", [2, 4], 2, "doesn't exist"),
    ],
)
def test_expected_checks_both_sides(cli, write_op, jax, expected, code, words):
    run = cli(
        "run",
        write_op("2 * x", jax, examples=[{"inputs": {"x": [1, 2]}, "expected": expected}]),
        "--programs",
        0,
    )
    assert (run.code, words in run.text) == (code, True), run.text


def test_an_op_with_nothing_compared_is_never_green(cli, write, write_op):
    write("young.py", "def f(x): raise NotImplementedError('no lowering')")
    specs = [
        write_op("x", op="fine"),
        write_op("x", op="undefined", output={"undefined": "True"}),
        write_op("x", op="empty", inputs={"x": {"shape": "0"}}),
        write_op("x * np.nan", op="nans"),
        write_op("x", op="other_dtype", dtypes=["int8"]),
        write_op("x", "young.f(x)", op="unsupported", imports=["young"]),
    ]
    run = cli("run", *specs, "--dtype", "float32", *QUICK)
    assert (run.code, run.findings) == (3, [])
    assert set(run.results["unchecked"]) == {"undefined", "empty", "nans", "other_dtype", "unsupported"}
    assert cli("run", specs[0], "--programs", 0).code == 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["tnah"], "Did you mean 'tanh'?"),
        (["missing.yaml"], "no such file"),
        (["tanh", "--dtype", "flaot32"], "Did you mean 'float32'?"),
        (["tanh", "--mode", "jti"], "Did you mean 'jit'?"),
        (["tanh", "--jobs", "0"], "--jobs"),
        (["tanh", "--timeout", "nan"], "--timeout"),
    ],
)
def test_a_wrong_call_is_exit_2_and_leaves_no_folder(cli, words, message):
    run = cli("run", *words)
    assert (run.code, message in run.stderr, run.folder.exists()) == (2, True, False)


def test_an_earlier_run_is_not_overwritten(cli, write):
    earlier = write("out/results.json", "{}")
    assert cli("run", "tanh", "--out", earlier.parent).code == 2
    assert json.loads(earlier.read_text()) == {}


def test_an_absent_device_is_exit_3(cli):
    run = cli("run", "tanh", "--device", "tpu")
    assert (run.code, "did not start" in run.stderr, run.results["totals"]["cases"]) == (3, True, 0)


def test_a_disk_that_fills_up_is_exit_3(cli):
    run = cli(
        "run",
        "neg",
        "--programs",
        9,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
    )
    assert (run.code, "could not be done" in run.stderr) == (3, True)


@pytest.mark.nightly
def test_a_hang_is_a_finding_and_the_run_goes_on(cli, write_op):
    hang = write_op("x", "time.sleep(600)", imports=["time"])
    run = cli("run", hang, "neg", "--dtype", "f32", "--programs", 1, "--timeout", 3)
    assert (run.code, [finding["kind"] for finding in run.findings]) == (1, ["timeout"])
    assert run.results["ops"][1]["cases"] == 33
    assert run_without_difftest(run.folder / run.findings[0]["repro"])[0] == 1


@pytest.mark.nightly
def test_a_reference_that_hangs_or_kills_its_worker_is_not_blamed_on_the_backend(cli, write_op):
    stuck = cli(
        "run",
        write_op("time.sleep(600)", "x", imports=["time"]),
        "--timeout",
        1,
        "--jobs",
        3,
        "--programs",
        3,
    )
    assert (stuck.code, "took over 10 s" in stuck.stderr) == (2, True)
    killed = cli("run", write_op("os.abort()", "x", imports=["os"]))
    assert (killed.code, "a worker died" in killed.stderr) == (3, True)
