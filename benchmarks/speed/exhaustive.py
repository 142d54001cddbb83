"""What `difftest accuracy OP --dtype float32 --exhaustive` costs, against the bare backend and float64 reference."""

import multiprocessing
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks.speed.ours import on_one_core
from difftest.commands.accuracy.director import MeasurementDirector
from difftest.commands.accuracy.job import plan, prepare
from difftest.commands.accuracy.options import AccuracyOptions
from difftest.commands.accuracy.records import TaskDone
from difftest.commands.accuracy.results import Measurements
from difftest.commands.accuracy.task import Task
from difftest.commands.accuracy.values.exhaustive import VALUES_IN_A_TASK
from difftest.engine import loop
from difftest.engine.pool import Pool
from difftest.records import BackendOptions, Event
from difftest.runs.journal import Journal

OPS = ("exp", "log", "tanh")
_BLOCKS = tuple(2**power for power in range(13, 21))
_TASKS = 2**32 // VALUES_IN_A_TASK
_UNUSUAL = (0, _TASKS // 2)
"""The tasks that have the subnormals."""


@cache
def _jitted(op: str) -> Any:
    import jax

    return jax.jit(getattr(jax.numpy, op))


def _bare_seconds(op: str, first: int, count: int, block: int) -> float:
    """Makes the values, and computes both sides. It compares nothing."""
    kernel, reference, ramp = _jitted(op), getattr(np, op), np.arange(block, dtype=np.uint32)
    kernel(ramp.view(np.float32)).block_until_ready()
    start = time.process_time()
    with np.errstate(all="ignore"):
        for offset in range(first, first + count, block):
            x = (ramp + np.uint32(offset)).view(np.float32)
            np.asarray(kernel(x))
            reference(x.astype(np.float64))
    return time.process_time() - start


def _best_block(op: str) -> int:
    one = int(np.float32(1).view(np.uint32))
    rounds = [[_bare_seconds(op, one, 2**22, block) for block in _BLOCKS] for _ in range(3)]
    return int(_BLOCKS[np.min(rounds, axis=0).argmin()])


def _seconds_of_all_processes() -> float:
    children = psutil.Process().children(recursive=True)
    return time.process_time() + float(sum(sum(child.cpu_times()[:2]) for child in children))


def _weights(stride: int) -> dict[int, float]:
    """How many of the tasks each one that is timed stands for."""
    usual = [index for index in range(_TASKS) if index not in _UNUSUAL]
    chosen = usual[stride // 2 :: stride]
    return dict.fromkeys(_UNUSUAL, 1.0) | dict.fromkeys(chosen, len(usual) / len(chosen))


def _both_costs(op: str, stride: int, pool: Pool, bare: ProcessPoolExecutor) -> tuple[float, float]:
    """In nanoseconds a value. The two sides take turns, so that a busy machine slows both."""
    options = AccuracyOptions(targets=(op,), dtypes=("float32",), exhaustive=True, seed=0)
    results, tasks = Measurements([prepare(options).started]), list(plan(options).tasks())
    block, ours, theirs = bare.submit(_best_block, op).result(), 0.0, 0.0
    with tempfile.TemporaryDirectory() as folder, Journal(Path(folder)) as log:

        def record(done: Event) -> None:
            assert isinstance(done, TaskDone) and done.values == VALUES_IN_A_TASK and not done.fault, done
            log.append(done)
            results.add(done)

        def seconds_for(task: Task) -> float:
            start = _seconds_of_all_processes()
            loop.run(MeasurementDirector([task], (), loop.Clock(0), record), pool)
            return _seconds_of_all_processes() - start

        seconds_for(tasks[1])
        for index, weight in _weights(stride).items():
            ours += weight * seconds_for(tasks[index])
            theirs += (
                weight * bare.submit(_bare_seconds, op, index * VALUES_IN_A_TASK, VALUES_IN_A_TASK, block).result()
            )
    return ours * 1e9 / 2**32, theirs * 1e9 / 2**32


def measure(stride: int = 21) -> dict[str, tuple[float, float]]:
    """CPU time on one core, of all processes, for exp, log and tanh.

    It times an evenly spread sample of the real command's 128 tasks, through the real pool, journal and fold: every
    `stride`th, and the two with subnormals, each weighted by how many it stands for. A stride of 1 times them
    all. The bare side is one process on the same values, at its own best block size. Starting JAX and the first
    compile are left out of both.
    """
    with (
        on_one_core(),
        Pool(BackendOptions(), 1) as pool,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as bare,
    ):
        return {op: _both_costs(op, stride, pool, bare) for op in OPS}
