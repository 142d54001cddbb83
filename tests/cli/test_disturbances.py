"""However a sweep is split up or disturbed, it finds what an undisturbed one does."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys

import pytest

from tests.processes import descendants, have_ended, start, units_in, wait_until

OPTIONS = ["--mode", "jit,eager", "--programs", 4, "--draws", 3, "--seed", 5]
UNITS = 16
WORKER, BACKEND = "workers.worker", "child.py"


def write_specs(folder):
    folder.mkdir()
    (folder / "cutoffs.py").write_text("LONGEST = 8\n")
    (folder / "kernels.py").write_text("from cutoffs import LONGEST\ndef total(x): return x[:LONGEST].sum()\n")
    inputs = "inputs: {x: {shape: n, min: -9, max: 9}}\ndims: {n: {max: 40}}\n"
    (folder / "sound.yaml").write_text(f"op: sound\n{inputs}impl: {{numpy: x + 1, jax: x + 1}}")
    (folder / "total.yaml").write_text(
        f"op: total\nimports: [kernels]\n{inputs}impl: {{numpy: x.sum(), jax: kernels.total(x)}}"
    )
    return folder


def essence(folder):
    results = json.loads((folder / "results.json").read_text())
    return {key: results[key] for key in ("exit_code", "totals", "ops", "findings")}


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    return write_specs(tmp_path_factory.mktemp("shared") / "specs")


@pytest.fixture(scope="module")
def undisturbed(specs):
    assert start("sweep", specs, *OPTIONS, "--jobs", 1, "--out", specs.parent / "out").wait() == 1
    assert len(essence(specs.parent / "out")["findings"]) == 2
    return essence(specs.parent / "out")


def test_a_backend_a_worker_and_then_the_parent_are_killed(specs, undisturbed, tmp_path):
    out = tmp_path / "out"
    command = ["sweep", specs, *OPTIONS, "--jobs", 1, "--out", out, "--resume"]
    sweep = start(*command)
    for done, name in [(1, BACKEND), (4, WORKER)]:
        wait_until(lambda done=done: len(units_in(out)) >= done)
        wait_until(lambda name=name: descendants(sweep.pid, name))[0].kill()
    wait_until(lambda: len(units_in(out)) >= 8)
    family = descendants(sweep.pid)
    sweep.kill()
    sweep.wait()
    wait_until(lambda: have_ended(family))
    before = units_in(out)
    assert len(family) == 2 and len(before) < UNITS
    with (out / "journal.jsonl").open("a") as journal:
        journal.write('{"event": "un')
    assert start(*command).wait() == 1
    assert units_in(out)[: len(before)] == before and len(units_in(out)) == len(set(units_in(out))) == UNITS
    assert essence(out) == undisturbed


def test_a_full_disk_and_then_ctrl_c_lose_nothing(specs, undisturbed, tmp_path, cli):
    out = tmp_path / "out"

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    full = start("sweep", specs, *OPTIONS, "--jobs", 1, "--out", out, preexec_fn=fill_the_disk)
    assert "--resume" in full.communicate()[1] and full.returncode == 3 and 0 < len(units_in(out)) < UNITS

    assert "already holds" in cli("sweep", specs, *OPTIONS, "--out", out).stderr
    assert "--seed differs" in cli("sweep", "--resume", "--out", out, "--seed", 6).stderr
    # The kernel's module imports this one.
    (specs / "cutoffs.py").write_text("LONGEST = 9\n")
    refused = cli("sweep", "--resume", "--out", out)
    (specs / "cutoffs.py").write_text("LONGEST = 8\n")
    assert refused.code == 2 and "a module that the specs import" in refused.stderr

    sweep = start("sweep", "--resume", "--out", out, "--jobs", 1)
    wait_until(lambda: len(units_in(out)) >= 10)
    family = descendants(sweep.pid)
    os.killpg(sweep.pid, signal.SIGINT)
    assert (sweep.communicate()[1], sweep.returncode) == ("", 130)
    wait_until(lambda: have_ended(family))
    assert "not tried" in [finding["shrinking"] for finding in essence(out)["findings"]]

    assert cli("sweep", "--resume", "--out", out, "--jobs", 1).code == 1
    assert essence(out) == undisturbed and len(units_in(out)) == UNITS


def test_merged_shards_equal_one_run_and_a_missing_one_fails(specs, undisturbed, tmp_path, cli):
    shards = [cli("sweep", specs, *OPTIONS, "--jobs", 1, "--shard", f"{n}/2").folder for n in (2, 1)]
    assert [len(units_in(folder)) for folder in shards] == [UNITS / 2] * 2
    assert cli("report", *shards, "--out", "merged").code == 1
    assert essence(tmp_path / "merged") == undisturbed
    assert all((tmp_path / "merged" / finding["repro"]).exists() for finding in undisturbed["findings"])

    assert "Missing: shard 1/2" in cli("report", shards[0], "--out", "part").stderr
    assert "more than once" in cli("report", shards[0], shutil.copytree(shards[0], tmp_path / "again")).stderr
    idle = cli("sweep", specs / "sound.yaml", "--mode", "jit", "--programs", 1, "--seed", 5, "--shard", "2/2")
    assert (idle.code, cli("report", idle.folder).code) == (0, 3)
    assert "not shards of one sweep" in cli("report", shards[1], idle.folder).stderr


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
    (address, workers), specs, out = cluster, write_specs(tmp_path / "specs"), tmp_path / "out"
    sweep = start("sweep", specs, *OPTIONS, "--scheduler", address, "--out", out)
    family = wait_until(lambda: descendants(workers[0].pid, BACKEND))
    wait_until(lambda: len(units_in(out)) >= 3)
    shutil.rmtree(specs)
    workers[0].kill()
    assert len(units_in(out)) < UNITS
    assert (sweep.communicate()[1], sweep.returncode) == ("", 1)
    assert essence(out) == undisturbed
    assert str(specs) in (out / undisturbed["findings"][0]["repro"]).read_text()
    wait_until(lambda: have_ended(family) and not descendants(workers[1].pid, WORKER))
