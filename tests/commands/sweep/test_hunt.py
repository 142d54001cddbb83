"""Sweeps with a baseline or a last good backend, from end to end."""

import json
import shlex
import sys
from xml.etree import ElementTree

import pytest

from tests.processes import start, units_in, wait_until

MODERATE = {"x": {"min": -10, "max": 10}}
QUICK = ["--mode", "jit", "--programs", 2, "--draws", 12, "--jobs", 1]


def test_a_finding_is_accepted_stays_known_hides_nothing_and_is_seen_fixed(cli, write_op, tmp_path):
    def sweep(kernel, seed, *options):
        return cli("sweep", write_op("x * 2", kernel, inputs=MODERATE), *QUICK, "--seed", seed, *options)

    bug, gate = "x * jnp.where(x > 5, 2.01, 2)", ["--baseline", "known.yaml"]
    first = sweep(bug, 1)
    notes = ["--reason", "<b>slow fix", "--link", "BUG-1", "--probes", 8]
    assert (first.code, cli("baseline", "accept", first.folder, *gate, *notes).code) == (1, 0)

    known = sweep(bug, 2, *gate)
    (finding,) = known.findings
    assert (known.code, finding["status"], finding["entry"]["reason"]) == (0, "known", "<b>slow fix")
    assert json.loads((known.folder / "journal.jsonl").read_text().splitlines()[1])["of_entry"]
    assert "&lt;b&gt;slow fix BUG-1" in (known.folder / "summary.md").read_text()
    assert ElementTree.parse(known.folder / "junit.xml").getroot().get("failures") == "0"

    second = sweep(f"{bug} * jnp.where(abs(x + 2) < 0.5, 1.01, 1)", 3, *gate)
    (new,) = [finding for finding in second.findings if finding["status"] == "new"]
    assert second.code == 1 and new["case"]["inputs"]["x"]["values"] == [-2]
    (failure,) = ElementTree.parse(second.folder / "junit.xml").iter("failure")
    assert failure.get("type") == "mismatch" and "x = -2" in failure.text

    mended = sweep("x * 2", 4, *gate)
    assert mended.code == 0 and "Fixed: known.yaml:4: op float32 jit: inaccurate" in mended.stdout
    assert cli("baseline", "accept", mended.folder, *gate, "--prune").code == 0
    assert "inaccurate" not in (tmp_path / "known.yaml").read_text()


@pytest.mark.nightly
def test_a_defect_that_grows_from_rare_to_common_is_new_until_it_is_accepted_again(cli, write_op, tmp_path):
    def sweep(one_in, seed, *options):
        # The last bits of x say nothing of its size, so no range of inputs can bound this defect.
        kernel = f"jnp.where(lax.bitcast_convert_type(x, 'int32') % {one_in} == {one_in} // 2, jnp.nan, x * 2)"
        return cli("sweep", write_op("x * 2", kernel, inputs=MODERATE), *QUICK, "--seed", seed, *options)

    gate = ["--baseline", "known.yaml"]
    assert cli("baseline", "accept", sweep(101, 1).folder, *gate, "--reason", "BUG-1", "--probes", 8).code == 0
    assert sweep(101, 2, *gate).code == 0
    always = sweep(1, 3, *gate)
    assert always.code == 1 and "of a program's elements, and it is now in 100%" in always.stdout
    assert "Removed: op float32" in cli("baseline", "accept", always.folder, *gate, "--probes", 2).stdout
    assert sweep(1, 4, *gate).code == 0 and "reason: BUG-1" in (tmp_path / "known.yaml").read_text()


@pytest.mark.nightly
def test_a_failure_that_the_last_good_backend_shares_is_old_and_any_other_is_a_regression(cli, write, write_op):
    write("difftest.toml", "[backends]\nold = {}\nnew = {env = {BROKEN = 1}}\n")
    is_new, keys = "('BROKEN' in os.environ)", {"imports": ["os"], "inputs": MODERATE}
    write_op("x * 2", "x * jnp.where(x > 5, 2.01, 2)", op="always_wrong", **keys)
    write_op("x * 2", "x.reshape(7, 7, 7, 7)", op="always_raises", **keys)
    write_op("x * 2", f"x * jnp.where((x > 5) | ({is_new} & (abs(x + 2) < 0.5)), 2.01, 2)", op="second", **keys)
    write_op("x * 2", f"x * jnp.where(x > 5, 3 if {is_new} else 2.01, 2)", op="worse", **keys)
    write_op("x", f"(_ for _ in ()).throw(NotImplementedError()) if {is_new} else x", op="withdrawn", **keys)
    hunt = cli("sweep", ".", *QUICK, "--seed", 1, "--backend", "new", "--last-good", "old")
    old, new = (
        {finding["op"]: finding for finding in hunt.findings if finding["old"] is wanted} for wanted in (True, False)
    )
    assert hunt.code == 1 and set(new) == {"second", "worse", "withdrawn"}
    assert set(old) == {"always_wrong", "always_raises", "second"} and "Old: always_wrong float32" in hunt.stdout
    assert {finding["status"] for finding in old.values()} == {"known"} and new["second"]["element"]["inputs"] == {
        "x": -2
    }

    unchanged = cli("sweep", "always_wrong.yaml", *QUICK, "--last-good", sys.executable)
    assert unchanged.code == 0 and "No regressions, 1 old." in unchanged.stdout


@pytest.mark.nightly
def test_the_printed_command_repeats_a_sweep_that_had_a_budget(cli, write_op):
    spec = write_op("x * 2", "x * jnp.where(x > 5, 2.01, 2)", inputs=MODERATE, dims={"shape": {"max": 30}})
    first = cli("sweep", spec, "--mode", "jit", "--budget", "12s", "--jobs", 1)
    again = cli(*shlex.split(first.stdout.rpartition("Repeat: difftest ")[2]))
    assert first.results["totals"]["programs"] > 1 and again.results["ops"] == first.results["ops"]
    assert (again.code, [finding["id"] for finding in again.findings]) == (
        1,
        [finding["id"] for finding in first.findings],
    )


@pytest.mark.nightly
def test_a_budget_is_shared_out_and_what_it_did_not_reach_is_said(cli, write_op):
    spec = write_op("x", dtypes=["floats", "complex", "ints", "float8"], jax="__import__('time').sleep(0.2) or x")
    sweep = cli("sweep", spec, "--budget", "14s", "--jobs", 1, "--seed", 1)
    reached = [target for target in sweep.results["ops"] if target["programs"]]
    assert sweep.code == 0 and "Not reached within the budget" in sweep.stdout
    assert reached and len(sweep.results["not_reached"]) > 50
    suites = ElementTree.parse(sweep.folder / "junit.xml").getroot()
    assert "skipped" not in suites.attrib and any(suite.get("skipped") != "0" for suite in suites)
    assert sum(float(test.get("time")) for test in suites.iter("testcase")) > 0


@pytest.mark.nightly
def test_a_crash_and_running_out_of_memory_are_findings_and_the_sweep_goes_on(cli, write, write_op):
    write("fates.py", "import os, sys\ndef abort(x): print('last words', file=sys.stderr, flush=True); os.abort()")
    scalar = {"inputs": {"x": {"shape": "", "min": 0, "max": 0}}}
    write_op("x", "fates.abort(x)", op="aborts", imports=["fates"], **scalar)
    write_op("x", "x + np.empty(2**60, 'u1')[0]", op="greedy", **scalar)
    write_op("x + 1", op="sound", **scalar)
    sweep = cli("sweep", ".", "--mode", "jit", "--programs", 1, "--draws", 1, "--jobs", 1)
    assert [(finding["op"], finding["kind"]) for finding in sweep.findings] == [
        ("aborts", "crash"),
        ("greedy", "crash"),
    ]
    assert "last words" in sweep.findings[0]["message"] and "out of memory" in sweep.findings[1]["message"]
    assert sweep.results["ops"][2]["elements"] == 1


def test_sigterm_keeps_what_was_finished(write_op, tmp_path):
    sweep = start("run", write_op("x", "-x"), "--programs", 5000, "--jobs", 1, "--out", tmp_path / "out")
    wait_until(lambda: units_in(tmp_path / "out"))
    sweep.terminate()
    assert sweep.wait() == 130 and json.loads((tmp_path / "out" / "results.json").read_text())["findings"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--budget", "soon"], "not a length of time"),
        (["--last-good", "nothing-by-this-name"], "neither a profile nor a Python"),
        (["--repeat", "nowhere"], "is not a run's folder"),
        (["--shard", "0/2"], "from 1 to N"),
        (["--baseline", "none.yaml"], "there is no baseline none.yaml"),
    ],
)
def test_a_wrong_sweep_is_refused(cli, words, cause):
    refused = cli("sweep", "neg", *words)
    assert refused.code == 2 and cause in refused.stderr and not refused.folder.exists()
