"""However a fuzzing run is split up or disturbed, it runs the graphs that an undisturbed one does."""

import json

import pytest

from benchmarks.fuzzing import planting
from difftest.engine import campaign, loop
from difftest.jobs import execution
from difftest.jobs.fuzz import prepare
from difftest.records import Drafted, UnitDone
from difftest.runs import journal
from difftest.workers.pool import InlinePool
from tests.processes import descendants, have_ended, start, units_in, wait_until

GRAPHS = 12
OPS = ("neg", "minimum", "exp", "reverse")


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    python = planting.interpreter(tmp_path_factory.mktemp("backend"), ["neg_min"])
    options = ["--dtype", "float32", "--max-elements", 64, "--draws", 2, "--seed", 1, "--jobs", 1]
    return ["fuzz", *OPS, *options, "--graphs", GRAPHS, "--python", python]


def essence(folder):
    results = json.loads((folder / "results.json").read_text())
    graphs = sorted((unit.index, unit.graph.ops) for unit in journal.read(folder) if isinstance(unit, UnitDone))
    findings = [(finding["id"], finding["cases"]) for finding in results["findings"]]
    return results["exit_code"], results["totals"], results["ops"], results["graphs"], graphs, findings


@pytest.fixture(scope="module")
def undisturbed(words, tmp_path_factory):
    out = tmp_path_factory.mktemp("undisturbed")
    assert start(*words, "--out", out).wait() == 1
    ((_, sightings),) = essence(out)[-1]
    assert sightings > 1
    return essence(out)


def test_a_run_that_is_killed_after_a_finding_resumes(words, undisturbed, tmp_path, cli):
    out = tmp_path / "out"
    fuzz = start(*words, "--out", out, "--resume")
    wait_until(lambda: units_in(out) and '"causes":[[' in (out / journal.NAME).read_text())
    family = descendants(fuzz.pid)
    fuzz.kill()
    fuzz.wait()
    wait_until(lambda: have_ended(family))
    assert len(units_in(out)) < GRAPHS
    assert "difftest fuzz --resume" in cli("sweep", "--resume", "--out", out).stderr
    assert "--graphs differs" in cli("fuzz", "--resume", "--out", out, "--graphs", 99).stderr
    assert cli(*words, "--out", out, "--resume").code == 1
    assert essence(out) == undisturbed


def test_merged_shards_equal_one_run_and_a_missing_one_fails(words, undisturbed, tmp_path, cli):
    shards = [cli(*words, "--shard", f"{number}/2").folder for number in (2, 1)]
    assert [len(units_in(folder)) for folder in shards] == [GRAPHS / 2] * 2
    assert cli("report", *shards, "--out", "merged").code == 1
    assert essence(tmp_path / "merged") == undisturbed
    assert "Missing: shard 1/2" in cli("report", shards[0], "--out", "part").stderr


def test_a_resumed_run_is_steered_by_the_graphs_that_it_does_not_draw_again(backend, monkeypatch):
    monkeypatch.setattr(campaign, "_DRAFTS_IN_A_ROUND", 1)
    job = prepare({"targets": OPS, "dtypes": ("float32",), "max_elements": 64, "graphs": 8, "seed": 1}, str)
    with InlinePool(backend) as pool:
        whole = execution.in_memory(job, pool)[1].events
        earlier = [event for event in whole if isinstance(event, UnitDone) and event.index < 4]
        drafts, later = [event for event in whole if isinstance(event, Drafted)], []
        resumed = job.director((), loop.Clock(0), later.append)
        resumed.recall([drafts[0], *earlier])
        loop.run(resumed, pool)
    assert later[0] == drafts[1]
    rest = {event.index: event.graph for event in whole if isinstance(event, UnitDone) and event.index >= 4}
    assert {event.index: event.graph for event in later[1:]} == rest != {}
