"""However a sweep, a fuzzing run or a measurement is split up or disturbed, it ends as an undisturbed one does."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest

from tests.processes import descendants, have_ended, start, units_in, wait_until

OPTIONS = {
    "sweep": ["--mode", "jit,eager", "--programs", 4, "--draws", 3],
    "fuzz": ["--dtype", "float32", "--graphs", 16, "--draws", 2],
    "accuracy": ["--dtype", "float32", "--samples", 950_000],
}
UNITS = 16
WORKER, BACKEND = "engine.worker", "child.py"


def write_specs(folder, command):
    folder.mkdir()
    (folder / "cutoffs.py").write_text("LONGEST = 8\n")
    (folder / "kernels.py").write_text(
        "from cutoffs import LONGEST\ndef total(x): return x.at[LONGEST:].set(0).cumsum()\n"
        "def successor(x): return x + 1\n"
    )
    head = "imports: [kernels, time]\ninputs: {x: {shape: n, min: -1e6, max: 1e6}}\ndims: {n: {max: 40}}\n"
    # Or a measurement would end before it could be disturbed.
    pause = "time.sleep(0.004) or " * (command == "accuracy")
    (folder / "sound.yaml").write_text(f"op: sound\n{head}impl: {{numpy: {pause}x + 1, jax: kernels.successor(x)}}")
    (folder / "total.yaml").write_text(f"op: total\n{head}impl: {{numpy: x.cumsum(), jax: kernels.total(x)}}")
    return folder


def essence(folder):
    results = json.loads((folder / "results.json").read_text())
    if "graphs" in results:  # Which graph showed a defect first depends on the order of work.
        results["findings"] = [{key: each[key] for key in ("id", "cases", "repro")} for each in results["findings"]]
    return {key: results.get(key) for key in ("exit_code", "totals", "ops", "graphs", "findings")}


class Run(NamedTuple):
    command: str
    specs: object
    essence: dict
    journal_bytes: int

    def words(self, specs=None):
        return [self.command, specs or self.specs, *OPTIONS[self.command], "--seed", 5]

    @property
    def code(self):
        return 0 if self.command == "accuracy" else 1


@pytest.fixture(
    scope="module", params=["sweep", *(pytest.param(name, marks=pytest.mark.nightly) for name in ("fuzz", "accuracy"))]
)
def undisturbed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    run, out = Run(request.param, write_specs(folder / "specs", request.param), {}, 0), folder / "out"
    assert start(*run.words(), "--jobs", 1, "--out", out).wait() == run.code
    assert len(units_in(out)) == UNITS and bool(essence(out)["findings"]) == bool(run.code)
    return run._replace(essence=essence(out), journal_bytes=(out / "journal.jsonl").stat().st_size)


def test_a_backend_a_worker_and_then_the_parent_are_killed(undisturbed, tmp_path):
    out = tmp_path / "out"
    command = [*undisturbed.words(), "--jobs", 1, "--out", out, "--resume"]
    run = start(*command)
    for done, name in [(1, BACKEND), (4, WORKER)]:
        wait_until(lambda done=done: len(units_in(out)) >= done)
        wait_until(lambda name=name: descendants(run.pid, name))[0].kill()
    wait_until(lambda: len(units_in(out)) >= 8)
    family = descendants(run.pid)
    run.kill()
    run.wait()
    wait_until(lambda: have_ended(family))
    before = units_in(out)
    assert len(family) == 2 and len(before) < UNITS
    with (out / "journal.jsonl").open("a") as journal:
        journal.write('{"event": "un')
    assert start(*command).wait() == undisturbed.code
    assert units_in(out)[: len(before)] == before and len(units_in(out)) == len(set(units_in(out))) == UNITS
    assert essence(out) == undisturbed.essence


@pytest.mark.nightly
def test_a_full_disk_and_then_ctrl_c_lose_nothing(undisturbed, tmp_path, cli):
    out, resume = tmp_path / "out", [undisturbed.command, "--resume", "--out", tmp_path / "out"]

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (undisturbed.journal_bytes // 3,) * 2)

    full = start(*undisturbed.words(), "--jobs", 1, "--out", out, preexec_fn=fill_the_disk)
    assert "--resume" in full.communicate()[1] and full.returncode == 3 and 0 < len(units_in(out)) < UNITS
    assert "already holds" in cli(*undisturbed.words(), "--out", out).stderr
    assert "--seed differs" in cli(*resume, "--seed", 6).stderr
    assert f"difftest {undisturbed.command} --resume" in cli("gate", *resume[1:]).stderr
    # The kernel's module imports this one.
    (undisturbed.specs / "cutoffs.py").write_text("LONGEST = 9\n")
    refused = cli(*resume)
    (undisturbed.specs / "cutoffs.py").write_text("LONGEST = 8\n")
    assert refused.code == 2 and "a module that the specs import" in refused.stderr

    run = start(*resume, "--jobs", 1)
    wait_until(lambda: len(units_in(out)) >= 10)
    family = descendants(run.pid)
    os.killpg(run.pid, signal.SIGINT)
    assert (run.communicate()[1], run.returncode) == ("", 130)
    wait_until(lambda: have_ended(family))
    if undisturbed.command == "sweep":
        assert "not tried" in [finding["shrinking"] for finding in essence(out)["findings"]]
    if undisturbed.command == "accuracy":
        assert [entry["coverage"] for entry in essence(out)["ops"]] == ["partial"]
    assert cli(*resume, "--jobs", 1).code == undisturbed.code
    assert essence(out) == undisturbed.essence and len(units_in(out)) == UNITS


def test_merged_shards_equal_one_run_and_a_missing_one_fails(undisturbed, tmp_path, cli):
    shards = [tmp_path / name for name in ("second", "first")]
    for number, out in zip((2, 1), shards, strict=True):
        cli(*undisturbed.words(), "--jobs", 1, "--shard", f"{number}/2", "--out", out)
    assert [len(units_in(folder)) for folder in shards] == [UNITS / 2] * 2
    assert cli("report", *shards, "--out", "merged").code == undisturbed.code
    assert essence(tmp_path / "merged") == undisturbed.essence
    assert all((tmp_path / "merged" / finding["repro"]).exists() for finding in undisturbed.essence["findings"])
    part = cli("report", shards[0], "--out", "part")
    assert part.code in (1, 3) and "Missing: shard 1/2" in part.stderr
    assert "more than once" in cli("report", shards[0], shutil.copytree(shards[0], tmp_path / "again")).stderr


def test_a_shard_with_no_work_passes_alone_and_merges_with_no_other_runs_shard(cli):
    idle, other = (cli("run", "neg", "--dtype", "f32", "--programs", 1, "--shard", "2/2", "--seed", n) for n in (1, 2))
    assert "This shard had no work" in idle.stdout
    assert (idle.code, cli("report", idle.folder).code) == (0, 3)
    assert "not shards of one run" in cli("report", other.folder, idle.folder).stderr


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two workers, as a user would start them."""
    home, file = tmp_path / "elsewhere", tmp_path / "scheduler.json"
    home.mkdir()
    processes = []

    def dask(*words):
        command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
        local = ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
        processes.append(subprocess.Popen([*command, *local], cwd=home, stderr=subprocess.DEVNULL))
        return processes[-1]

    dask("scheduler", "--port", "0")
    wait_until(lambda: file.exists() and file.read_text().endswith("}"))
    yield json.loads(file.read_text())["address"], [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    for process in processes:
        process.kill()
        process.wait()


def test_a_dask_worker_is_killed_and_the_other_has_only_what_was_shipped(cluster, undisturbed, tmp_path):
    (address, workers), out = cluster, tmp_path / "out"
    specs = write_specs(tmp_path / "specs", undisturbed.command)
    sweep = start(*undisturbed.words(specs), "--scheduler", address, "--out", out)
    family = wait_until(lambda: descendants(workers[0].pid, BACKEND))
    wait_until(lambda: len(units_in(out)) >= 3)
    shutil.rmtree(specs)
    workers[0].kill()
    assert len(units_in(out)) < UNITS
    assert not re.search("^(?!Found: |Still running|  |$)", sweep.communicate()[1], re.M)
    assert (sweep.returncode, essence(out)) == (undisturbed.code, undisturbed.essence)
    assert json.loads((out / "results.json").read_text())["lost_workers"] == 1
    assert all(str(specs) in (out / finding["repro"]).read_text() for finding in undisturbed.essence["findings"])
    wait_until(lambda: have_ended(family) and not descendants(workers[1].pid, WORKER))


@pytest.mark.nightly
def test_a_sweep_that_loses_all_its_dask_workers_ends_without_its_budget_and_blames_no_op(cluster, tmp_path):
    (address, workers), out = cluster, tmp_path / "out"
    sweep = start("sweep", "neg", "--budget", "1h", "--scheduler", address, "--out", out)
    wait_until(lambda: units_in(out))
    for worker in workers:
        worker.kill()
    try:
        wait_until(lambda: sweep.poll() is not None)
    finally:
        sweep.kill()
    results = json.loads((out / "results.json").read_text())
    assert "the Dask cluster has lost all its workers" in sweep.communicate()[1] and sweep.returncode == 3
    assert results["lost_workers"] >= 1 and results["abandoned"] == []
