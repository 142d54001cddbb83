"""Times difftest itself: the real coordinator, worker and JAX child."""

import contextlib
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import psutil

from difftest.commands.run.job import scheduled
from difftest.commands.run.options import RunOptions
from difftest.commands.run.report import RunReport
from difftest.commands.shared.options import parse
from difftest.engine.campaign import Campaign
from difftest.engine.execution import in_memory
from difftest.engine.plan import Plan
from difftest.engine.pool import Pool
from difftest.engine.schedule import Finished, Schedule
from difftest.expectations.baseline.reader import EMPTY
from difftest.records import BackendOptions
from difftest.runs.results import Results
from difftest.spec.loader import Selection, select
from difftest.spec.schema import OpSpec

MIX = ("add", "tanh", "reduce_sum", "reduce_mean", "matmul", "matvec", "avg_pool", "conv2d_nhwc")
"""Two each of elementwise, reduction, matmul and window ops."""
DRAWS = 32


@dataclass
class Work:
    seconds: float = 0
    programs: int = 0
    cases: int = 0
    decided: int = 0

    def add(self, other: "Work") -> None:
        self.seconds += other.seconds
        self.programs += other.programs
        self.cases += other.cases
        self.decided += other.decided


def cpu_seconds() -> Counter[str]:
    """Returns the CPU time so far of the worker and of its JAX process."""
    (worker,) = (child for child in psutil.Process().children() if child.children())
    processes = {"the worker": [worker], "the JAX process": worker.children()}
    return Counter({name: sum(sum(each.cpu_times()[:2]) for each in those) for name, those in processes.items()})


@contextlib.contextmanager
def on_one_core() -> Iterator[None]:
    """Also the processes and threads that are started meanwhile."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@contextlib.contextmanager
def started_worker() -> Iterator[Pool]:
    with Pool(BackendOptions(), 1) as pool:
        run(drawn_programs(select(["neg"]).specs, seed=0, programs=1), pool)
        yield pool


def drawn_programs(
    specs: Sequence[OpSpec],
    *,
    seed: int,
    programs: int,
    draws: int | None = DRAWS,
    dtype: str = "float32",
    **more: object,
) -> Campaign[RunReport]:
    """Under jit. Examples are left out, since they are programs of one case."""
    values = {"targets": [spec.op for spec in specs], "dtypes": [dtype], "programs": programs, "draws": draws}

    def order(plan: Plan) -> tuple[Callable[[Finished], Schedule], int]:
        units = [unit for unit in plan.units if unit.draws]
        return partial(Schedule, units), len(units)

    options = parse(RunOptions, values | {"seed": seed} | more)
    return scheduled(Selection(list(specs), frozenset()), EMPTY, options, RunReport, order)


def run(job: Campaign[RunReport], pool: Pool) -> tuple[Work, Results]:
    start = time.monotonic()
    results = in_memory(job, pool)[0].results
    seconds, totals = time.monotonic() - start, results.totals
    if results.outcome != "complete" or results.problems or not totals.cases:
        raise RuntimeError(results.to_json())
    return Work(seconds, totals.programs, totals.cases, totals.decided), results
