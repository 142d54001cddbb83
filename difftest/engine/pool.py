"""Worker processes on this machine. Each keeps one backend child for as long as it lives."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache

import threadpoolctl

from difftest.backend.child import exit_with_parent
from difftest.backend.process import ProcessBackend
from difftest.engine.findings import Filed, Investigation
from difftest.engine.units import Unit, run_unit
from difftest.records import BackendOptions, UnitDone


@cache
def _backend(options: BackendOptions) -> ProcessBackend:
    return ProcessBackend(options)


def do_unit(unit: Unit, options: BackendOptions) -> UnitDone:
    return run_unit(unit, _backend(options), options.timeout)


def do_investigation(investigation: Investigation) -> list[Filed]:
    return investigation.run(_backend(investigation.options))


def _start_worker() -> None:
    exit_with_parent()
    # Ctrl-C reaches the whole process group, and is the coordinator's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a reference prints must not end up in the report.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # The workers are the parallelism.
    threadpoolctl.threadpool_limits(1)


@contextmanager
def local_pool(jobs: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
