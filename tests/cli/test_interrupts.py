import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [*children, *(grandchild for child in children for grandchild in descendants(child))]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("signum", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_finished_work_is_kept_and_no_process_is_left(write_op, tmp_path, signum):
    out = tmp_path / "out"
    command = [
        sys.executable,
        "-m",
        "difftest",
        "run",
        write_op("x", "-x"),
        "--programs",
        "5000",
        "--out",
        out,
    ]
    process = subprocess.Popen(command, start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    wait_until(lambda: (out / "journal.jsonl").exists() and (out / "journal.jsonl").read_text().count("\n") > 3)
    family = descendants(process.pid)
    # A terminal sends Ctrl-C to the whole group.
    (os.killpg if signum == signal.SIGINT else os.kill)(process.pid, signum)
    _, errors = process.communicate(timeout=60)
    assert len(family) >= 2
    wait_until(lambda: not any(map(is_running, family)))
    if signum != signal.SIGKILL:
        results = json.loads((out / "results.json").read_text())
        assert (process.returncode, errors, results["outcome"]) == (130, b"", "interrupted")
        assert results["totals"]["programs"] >= 3 and results["findings"][0]["shrinking"] == "not tried"
