import contextlib
import json
import signal
import subprocess
import sys
import time

import psutil


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def descendants(pid, containing=""):
    found = []
    for process in psutil.Process(pid).children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            found += [process] if containing in " ".join(process.cmdline()) else []
    return found


def have_ended(processes):
    def is_running(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return not any(map(is_running, processes))


def start(*words, **options):
    command = [sys.executable, "-m", "difftest", *map(str, words)]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    # A test run in the background ignores SIGINT, and so would this.
    options = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)} | options
    return subprocess.Popen(command, start_new_session=True, text=True, **streams, **options)


def units_in(folder):
    path = folder / "journal.jsonl"
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    done = [record for record in map(json.loads, lines) if record["event"] in ("unit", "task")]
    return [(record["op"], record.get("mode"), record["index"]) for record in done]
