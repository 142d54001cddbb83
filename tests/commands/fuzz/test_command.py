"""`difftest fuzz`, from a planted bug to its entry in a baseline."""

import json
from pathlib import Path

import pytest

from benchmarks.fuzzing import planting
from tests.helpers import run_without_difftest
from tests.versions import IS_RECENT_JAX

FEW = ["neg", "minimum", "exp", "reverse", "--dtype", "float32", "--max-elements", 64, "--seed", 1]


def graphs_in(run):
    records = map(json.loads, (run.folder / "journal.jsonl").read_text().splitlines())
    return {
        record["index"]: record["graph"]["ops"] for record in records if record["event"] == "unit" and record["graph"]
    }


def test_a_bug_between_two_ops_is_found_shrunk_saved_accepted_and_fixed(cli, tmp_path):
    faulty = ["--python", planting.interpreter(tmp_path, ["neg_min"])]
    first = cli("fuzz", *FEW, *faulty, "--graphs", 6, "--jobs", 1)
    (finding,) = first.findings
    assert (first.code, finding["graph"], finding["shrinking"]) == (1, ["neg", "minimum"], "minimal")
    assert all(len(stored["values"]) == 1 for stored in finding["case"]["inputs"].values())
    assert "neg > minimum float32 jit: wholly wrong" in first.stdout and finding["blame"]["passes"] == []
    assert first.results["graphs"]["count"] == first.results["graphs"]["informative"] == 6
    assert run_without_difftest(first.folder / finding["repro"])[0] == 0
    assert cli("replay", first.folder, finding["id"]).code == 1
    assert cli("run", first.folder / finding["spec"], *faulty, "--programs", 0).code == 1

    assert cli("baseline", "accept", first.folder, "--baseline", "known.yaml").code == 0
    gated = cli("fuzz", *FEW, *faulty, "--graphs", 6, "--jobs", 2, "--baseline", "known.yaml")
    assert (gated.code, [finding["status"] for finding in gated.findings]) == (0, ["known"])
    assert graphs_in(gated) == graphs_in(first)
    mended = cli("fuzz", *FEW, "--graphs", 1, "--jobs", 1, "--baseline", "known.yaml")
    assert (mended.code, mended.findings, len(mended.results["fixed"])) == (0, [], 1)


def test_a_second_defect_is_new_beside_a_known_one_and_in_ops_of_ones_own(cli, write, write_op, tmp_path):
    write("ours/kernels.py", "def halve(x):\n    return x / 2.01\n")
    write_op("x / 2", "kernels.halve(x)", op="halve", file="ours/halve.yaml", imports=["kernels"])
    write("known.yaml", "entries:\n- {op: fuzz, graph: neg > minimum, dtype: float32, symptom: inaccurate}\n")
    faulty = ["--python", planting.interpreter(tmp_path, ["neg_min"])]
    run = cli("fuzz", "ours", *FEW[:2], *FEW[4:], *faulty, "--graphs", 3, "--jobs", 1, "--baseline", "known.yaml")
    statuses = {tuple(finding["graph"]): finding["status"] for finding in run.findings}
    assert (run.code, statuses) == (1, {("halve",): "new", ("neg", "minimum"): "known"})
    (new,) = [finding for finding in run.findings if finding["status"] == "new"]
    assert cli("replay", run.folder, new["id"]).code == 1


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (["svd"], 2, "svd can't be part of a graph"),
        (["exp", "--dtype", "int8"], 2, "none of the ops has the dtypes to fuzz in: int8"),
        (["matmul", "--max-rank", 1], 3, "no two of these ops fit together"),
    ],
)
def test_a_run_that_could_check_nothing_says_why(cli, words, code, cause):
    run = cli("fuzz", *words, "--graphs", 2, "--jobs", 1)
    assert run.code == code and cause in run.text


def test_the_graphs_of_a_released_baseline_are_still_known(cli):
    baseline = Path(__file__).parents[2] / "expectations" / "baseline" / "format-1-graphs.yaml"
    run = cli("fuzz", *FEW, "--graphs", 1, "--jobs", 1, "--baseline", baseline)
    # JAX 0.12.2 has mended the defect that both entries accept.
    known, fixed = (0, 2) if IS_RECENT_JAX else (2, 0)
    assert (run.code, [finding["status"] for finding in run.findings]) == (0, ["known"] * known)
    assert len(run.results["fixed"]) == fixed


@pytest.mark.nightly
def test_one_bug_between_two_primitives_is_one_finding_in_whatever_ops_and_dtypes(cli, write_op, tmp_path):
    finite = {"inputs": {"x": {"finite": True}}, "dtypes": ["float32", "float64"]}
    write_op("np.minimum(-x, 2 * x)", op="fold", file="ours/fold.yaml", **finite)
    write_op("np.minimum(-np.sin(x), x) + 1", op="wave", file="ours/wave.yaml", **finite)
    faulty = ["--python", planting.interpreter(tmp_path, ["neg_min"]), "--max-elements", 16, "--jobs", 1]
    run = cli("fuzz", "ours", *faulty, "--dtype", "f32,f64", "--mode", "jit", "--graphs", 8, "--seed", 1)
    (finding,) = run.findings
    records = map(json.loads, (run.folder / "journal.jsonl").read_text().splitlines())
    causes = {(record["dtype"], *cause[0]) for record in records for cause in record.get("causes", ())}
    assert finding["primitives"] == ["neg", "min"] and len(causes) == 4

    assert cli("baseline", "accept", run.folder, "--baseline", "known.yaml").code == 0
    other = cli("fuzz", *FEW, *faulty, "--graphs", 6, "--baseline", "known.yaml")
    assert (other.code, [finding["status"] for finding in other.findings]) == (0, ["known"])


@pytest.mark.nightly
def test_a_wrong_derivative_in_a_graph_is_shrunk_replayed_and_accepted(cli, write, write_op):
    write("ours/kernels.py", "import jax\ndef twice(x):\n    return x + jax.lax.stop_gradient(x)\n")
    write_op("2 * x", "kernels.twice(x)", op="twice", file="ours/twice.yaml", imports=["kernels"])
    words = ["fuzz", "ours", "reverse", *FEW[4:], "--mode", "grad+vmap", "--graphs", 2, "--jobs", 1]
    run = cli(*words)
    (finding,) = run.findings
    assert (finding["graph"], finding["mode"]) == (["twice"], "grad+vmap")
    assert cli("replay", run.folder, finding["id"]).code == 1 == run_without_difftest(run.folder / finding["repro"])[0]
    assert cli("baseline", "accept", run.folder, "--baseline", "known.yaml").code == 0
    assert cli(*words, "--baseline", "known.yaml").code == 0


@pytest.mark.nightly
def test_the_corpus_is_kept_and_the_next_run_mutates_it(cli, tmp_path):
    words = ["fuzz", "exp", "log", "reverse", *FEW[4:], "--mode", "jit", "--graphs", 16, "--jobs", 1, "--draws", 1]
    first, second = (cli(*words, "--corpus", "corpus.json") for _ in range(2))
    assert json.loads((tmp_path / "corpus.json").read_text())["graphs"] and first.results["graphs"]["features"]
    before, after = graphs_in(first), graphs_in(second)
    assert set() < {number for number in before if before[number] != after[number]} <= {12, 13, 14, 15}
