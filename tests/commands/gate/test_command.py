"""`difftest gate`, from recording a folder of specs to each way of being red or not done."""

import json
import shlex
import shutil
from xml.etree import ElementTree

import pytest

from tests.helpers import run_without_difftest
from tests.processes import start, units_in, wait_until

GATE = ["--file", "kernels/gate.yaml"]
INPUTS = "inputs: {x: {shape: n, min: -9, max: 9}}\ndims: {n: {max: 40}}\nimports: [ours]\n"
KERNELS = "def triple(x): return x * 3\ndef total(x): return x[:30].sum()\n"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded") / "kernels"
    folder.mkdir()
    (folder / "ours.py").write_text(KERNELS)
    for op, numpy in [("triple", "x * 3"), ("total", "x.sum()")]:
        (folder / f"{op}.yaml").write_text(f"op: {op}\n{INPUTS}impl: {{numpy: {numpy}, jax: ours.{op}(x)}}\n")
    words = ["gate", folder, "--file", folder / "gate.yaml", "--update", "--mode", "jit,eager"]
    assert start(*words, "--out", folder.parent / "out").wait() == 0
    return folder


@pytest.fixture
def kernels(recorded, tmp_path):
    """A copy in another place, as a checkout on another machine is."""
    return shutil.copytree(recorded, tmp_path / "kernels")


def advised(run, after):
    return shlex.split(run.text.partition(after)[2].partition("difftest ")[2].partition("\n")[0])


@pytest.mark.nightly
def test_known_failures_are_green_whole_or_in_shards_and_recording_again_changes_nothing(cli, kernels):
    before = (kernels / "gate.yaml").read_text()
    whole = cli("gate", *GATE)
    assert (whole.code, whole.findings, whole.results["suspects"]) == (0, [], []) and "Green." in whole.stdout
    assert {target["op"] for target in whole.results["gate"]["failing"]} == {"total"}
    shards = [cli("gate", "kernels", *GATE, "--shard", f"{n}/2", "--jobs", 1).folder for n in (1, 2)]
    assert cli("report", shards[0], "--out", "part").code == 3
    assert cli("report", *shards, "--out", "merged").code == 0
    merged = json.loads((kernels.parent / "merged" / "results.json").read_text())
    assert (merged["ops"], merged["gate"]) == (whole.results["ops"], whole.results["gate"])
    assert cli("gate", "total", *GATE, "--update").code == 0 and (kernels / "gate.yaml").read_text() == before


def test_a_shard_that_lacks_some_ops_can_be_resumed(cli, kernels):
    out = cli("gate", *GATE, "--shard", "1/4", "--jobs", 1).folder
    started = (out / "journal.jsonl").read_text().splitlines(keepends=True)[0]
    (out / "journal.jsonl").write_text(started)
    assert cli("gate", "--resume", "--out", out).code == 0 and len(units_in(out)) == 1


def test_a_slide_is_red_with_a_small_repro_and_an_update_accepts_it(cli, kernels):
    (kernels / "ours.py").write_text(KERNELS.replace("x * 3", "x * (3 + 50 * 2**-22)"))
    red = cli("gate", *GATE, "--mode", "jit")
    (finding,) = red.findings
    assert (red.code, red.results["suspects"], finding["shrinking"]) == (1, ["mul"], "minimal")
    assert len(finding["case"]["inputs"]["x"]["values"]) == 1 and "slid from" in finding["note"]
    assert red.stdout.splitlines()[1].startswith("Suspect: the primitive mul")
    assert "Suspect: the primitive mul" in (red.folder / "summary.md").read_text()
    assert ElementTree.parse(red.folder / "junit.xml").getroot().get("failures") == "1"
    assert run_without_difftest(red.folder / finding["repro"])[0] == cli("replay", red.folder, finding["id"]).code == 1
    assert "gate --update" in cli("baseline", "accept", red.folder, "--baseline", "known.yaml").stderr

    assert "0 added, 1 changed" in cli("gate", "triple", *GATE, "--update").stdout
    (kernels / "ours.py").write_text(KERNELS)
    better = cli("gate", "triple", *GATE, "--mode", "jit")
    assert better.code == 0 and "Better: triple float32 jit: the typical error fell" in better.stdout
    assert run_without_difftest(red.folder / finding["repro"])[0] == 0


@pytest.mark.nightly
def test_changed_inputs_and_a_spec_that_is_gone_are_exit_3_until_the_advised_command_is_run(cli, kernels):
    (kernels / "triple.yaml").write_text((kernels / "triple.yaml").read_text().replace("max: 9", "max: 8"))
    (kernels / "total.yaml").unlink()
    stale = cli("gate", *GATE)
    reasons = {(target["op"], target["reason"]) for target in stale.results["gate"]["not_done"]}
    assert stale.code == 3
    assert reasons == {("triple", "its inputs are not the recorded ones"), ("total", "its spec is gone")}
    assert cli(*advised(stale, "To mend it")).code == 0
    assert cli("gate", *GATE).code == 0 and "total" not in (kernels / "gate.yaml").read_text()


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (
            ["neg", "--dtype", "f32", *GATE],
            3,
            "difftest gate neg --dtype float32 --mode jit --file kernels/gate.yaml --update",
        ),
        (["--mode", "vmap", *GATE], 3, "it is not recorded"),
        (["--dtype", "int8", *GATE], 3, "Nothing was compared"),
        (["--device", "tpu", *GATE], 3, "the backend did not start"),
        (["--file", "none.yaml"], 2, "there is no gate file none.yaml"),
        (["neg"], 2, "name the gate file with --file"),
        (["nge", *GATE], 2, "unknown op 'nge'"),
    ],
)
def test_work_that_is_not_done_is_never_green(cli, kernels, words, code, cause):
    run = cli("gate", *words)
    assert run.code == code and cause in run.stderr


@pytest.mark.nightly
def test_a_gate_that_is_killed_is_not_green_until_it_is_resumed(cli, kernels):
    out = kernels.parent / "out"
    gate = start("gate", "--file", kernels / "gate.yaml", "--jobs", 1, "--out", out)
    wait_until(lambda: units_in(out))
    gate.kill()
    gate.wait()
    unfinished = cli("report", out)
    assert unfinished.code != 0 and "difftest gate --resume --out" in unfinished.stderr
    assert "holds a gate" in cli("sweep", "--resume", "--out", out).stderr

    (kernels / "ours.py").write_text(KERNELS + "# edited\n")
    assert "a module that the specs import" in cli("gate", "--resume", "--out", out).stderr
    (kernels / "ours.py").write_text(KERNELS)
    assert cli("gate", "--resume", "--out", out).code == 0 and len(units_in(out)) == len(set(units_in(out))) == 4


@pytest.mark.nightly
def test_a_witness_of_the_baseline_is_among_the_cases(cli, write, write_op):
    def gate(wrong_by, *words):
        kernel = f"x + {wrong_by} * (x == 1234.5678)"
        write_op("x", kernel, inputs={"x": {"shape": ""}})
        return cli("gate", "op.yaml", "--file", "gate.yaml", "--jobs", 1, *words)

    write("known.yaml", "entries:\n- {op: op, dtype: f32, symptom: inaccurate, witness: {inputs: {x: 1234.5678}}}")
    assert gate(1, "--update", "--baseline", "known.yaml").code == 0
    (finding,) = gate(100).findings
    assert "witness-" in finding["note"] and finding["element"]["inputs"] == {"x": 1234.5677}
    write("known.yaml", "entries: []")
    assert "a recorded witness is no longer in the baseline" in gate(1).stderr


def test_a_regression_is_listed_although_the_reference_then_raises_and_leaves_no_suspect(cli, write_op):
    spec = {"inputs": {"x": {"shape": "n", "min": 1, "max": 2}}, "examples": [{"inputs": {"x": [7]}}], "op": "double"}
    path = write_op("2 * x", **spec)
    assert cli("gate", path, "--file", "gate.yaml", "--update", "--jobs", 1).code == 0
    write_op("2 * x if x.size < 50 else 1 // 0", "jnp.where(x == 7, 0, 2 * x)", **spec)
    run = cli("gate", "--file", "gate.yaml", "--jobs", 1)
    assert (run.code, run.results["suspects"], len(run.findings)) == (2, [], 1)
    assert "double float32 jit: inaccurate" in (run.folder / "summary.md").read_text()
    assert ElementTree.parse(run.folder / "junit.xml").find(".//error") is not None
