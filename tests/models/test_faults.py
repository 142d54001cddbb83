"""`difftest trace` on a backend with a planted fault."""

import linecache
import shutil
import subprocess
import sys

import pytest

from benchmarks.tracing.faults import FAULTS, ROOT, python_with

MODELS = ROOT / "benchmarks" / "tracing" / "models.py"
SMALL = {"gpt2": f"{ROOT}/examples/models/gpt2.py:small", "recurrent": f"{MODELS}:recurrent"}


def exit_code(python, script):
    return subprocess.run([python, script], capture_output=True).returncode


@pytest.mark.parametrize(
    ("name", "model", "graph"),
    [
        ("tanh, in a narrow range", SMALL["gpt2"], ["tanh"]),
        ("matmul, only over 2,000 terms", f"{MODELS}:small_gpt2", ["dot_general"]),
        ("exp after subtract", SMALL["gpt2"], ["sub", "exp"]),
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


@pytest.mark.parametrize("name", ["logistic, inside scan", "tanh after add, inside scan"])
def test_a_finding_can_be_replayed_and_accepted(cli, tmp_path, name):
    faulty = "--python", python_with(name, tmp_path)
    first = cli("trace", SMALL["recurrent"], *faulty)
    (finding,) = first.findings
    assert cli("replay", first.folder, finding["id"]).code == 1
    assert cli("replay", first.folder, finding["id"], "--python", sys.executable).code == 0
    assert cli("baseline", "accept", first.folder, "--baseline", "known.yaml").code == 0
    again = cli("trace", SMALL["recurrent"], *faulty, "--baseline", "known.yaml")
    assert (again.code, [each["status"] for each in again.findings]) == (0, ["known"]), again.text
