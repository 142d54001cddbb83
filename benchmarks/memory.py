"""Runs a command, and prints the peak of the memory that it and all its descendants hold together."""

import contextlib
import subprocess
import sys
import time

import psutil


def _megabytes(root: psutil.Process) -> float:
    total = 0
    with contextlib.suppress(psutil.NoSuchProcess):
        for process in [root, *root.children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total / 1e6


def main(command: list[str]) -> None:
    start, peak, running = time.monotonic(), 0.0, subprocess.Popen(command)
    root = psutil.Process(running.pid)
    while running.poll() is None:
        peak = max(peak, _megabytes(root))
        time.sleep(0.5)
    print(f"exit {running.returncode} after {time.monotonic() - start:.0f} s, with a peak of {peak:,.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
