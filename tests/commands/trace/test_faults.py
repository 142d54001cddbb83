"""`difftest trace` on a backend with a planted fault."""

import linecache
import shutil
import subprocess
import sys

import jax
import numpy as np
import pytest

import difftest
from benchmarks.tracing.faults import FAULTS, ROOT, python_with

MODELS = ROOT / "benchmarks" / "tracing" / "models.py"
SMALL = {"gpt2": f"{ROOT}/examples/models/gpt2.py:small", "recurrent": f"{MODELS}:recurrent"}


def exit_code(python, script):
    return subprocess.run([python, script], capture_output=True).returncode


@pytest.mark.parametrize(
    ("name", "model", "graph"),
    [
        pytest.param("tanh, in a narrow range", SMALL["gpt2"], ["tanh"], marks=pytest.mark.nightly),
        pytest.param(
            "matmul, only over 2,000 terms", f"{MODELS}:small_gpt2", ["dot_general"], marks=pytest.mark.nightly
        ),
        pytest.param("exp after subtract", SMALL["gpt2"], ["sub", "exp"], marks=pytest.mark.nightly),
        ("tanh after add, inside scan", SMALL["recurrent"], ["add", "tanh"]),
    ],
    ids=["narrow", "large", "together", "together in scan"],
)
def test_the_one_finding_names_the_op_and_its_line_and_needs_no_weights(cli, tmp_path, name, model, graph):
    python = python_with(name, tmp_path)
    done = cli("trace", model, "--python", python)
    (finding,) = done.findings
    file, _, line = finding["source"].rpartition(":")
    assert (done.code, finding["op"], finding["graph"]) == (1, graph[-1], graph), done.text
    assert FAULTS[name].line in linecache.getline(file, int(line)) and finding["source"] in done.stdout
    sizes = sorted(size for each in finding["case"]["inputs"].values() for size in each["shape"] if size > 1)
    assert sizes == ([2001, 2001] if "matmul" in name else [])
    alone = shutil.copy(done.folder / finding["repro"], tmp_path)
    assert (exit_code(python, alone), exit_code(sys.executable, alone)) == (1, 0)
    if name == "tanh, in a narrow range":
        assert len(finding["positions"]) == finding["cases"] == 2
        assert 0.5 < finding["case"]["inputs"]["x"]["values"][0] < 0.53


@pytest.mark.parametrize(
    "name", ["logistic, inside scan", pytest.param("tanh after add, inside scan", marks=pytest.mark.nightly)]
)
@pytest.mark.nightly
def test_a_finding_can_be_replayed_and_accepted(cli, tmp_path, name):
    faulty = "--python", python_with(name, tmp_path)
    first = cli("trace", SMALL["recurrent"], *faulty)
    (finding,) = first.findings
    assert cli("replay", first.folder, finding["id"]).code == 1
    assert cli("replay", first.folder, finding["id"], "--python", sys.executable).code == 0
    assert cli("baseline", "accept", first.folder, "--baseline", "known.yaml").code == 0
    again = cli("trace", SMALL["recurrent"], *faulty, "--baseline", "known.yaml")
    assert (again.code, [each["status"] for each in again.findings]) == (0, ["known"]), again.text


def test_the_guides_example_finds_its_fault_in_the_process():
    done = subprocess.run(
        [sys.executable, "examples/models/wrong_tanh.py", "small"], cwd=ROOT, capture_output=True, text=True
    )
    assert "tanh float32 at examples/models/gpt2.py:" in done.stdout and "1 finding." in done.stdout, done.stderr


def refuse(*_):
    raise RuntimeError("INTERNAL: the fusion failed")


@pytest.mark.parametrize(
    ("fault", "graph", "kind"),
    [
        (("cos", refuse, "multiply"), ("mul", "cos"), "error"),
        (("div", lambda out, *_: out * 1.01, "constant"), ("div",), "mismatch"),
        (("scan", lambda out, *_: out * 1.01), ("scan", "add"), "mismatch"),
    ],
    ids=["an error", "a constant", "the loop itself"],
)
def test_what_goes_wrong_only_in_the_whole_is_cut_down_to_its_cause(plant, fault, graph, kind):
    def model(x):
        total = jax.lax.scan(lambda total, row: (total + row, None), x[0], jax.lax.cos(x * x))[0]
        return jax.lax.exp(jax.lax.div(total, np.float32(3)))

    plant(*fault)
    (finding,) = difftest.trace(model, np.array([1, 2], np.float32)).findings
    assert (finding.graph, finding.kind) == (graph, kind) and "It is right when each op runs alone" in str(finding)
