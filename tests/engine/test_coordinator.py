"""What the coordinator does when, seen from its tasks."""

import math
import time
from collections import Counter

from difftest.commands.sweep.job import campaign_of
from difftest.commands.sweep.options import SweepOptions
from difftest.engine import execution, loop
from difftest.engine.loop import Clock
from difftest.engine.pool import InlinePool
from difftest.expectations.baseline import reader
from difftest.spec.loader import Selection
from difftest.triage.findings import Investigation

SMALL = {"inputs": {"x": {"shape": "n", "min": -9, "max": 9}}, "dims": {"n": {"min": 1, "max": 60}}}


class WatchedPool(InlinePool):
    def __init__(self, backend):
        super().__init__(backend)
        self.tasks = []

    def submit(self, task):
        self.tasks.append(task)
        return super().submit(task)


def job_for(spec, baseline=reader.EMPTY, **request):
    options = SweepOptions(targets=[spec.op], modes=["jit"], seed=1, **request)
    return campaign_of(Selection([spec], frozenset()), baseline, options)


def test_within_a_budget_every_target_is_reached_before_any_finding_is_shrunk(op, backend):
    job = job_for(op("x", "x + 1", dtypes=["floats"], **SMALL), programs=1, draws=1, budget=3600)
    execution.in_memory(job, pool := WatchedPool(backend))
    assert [isinstance(task, Investigation) for task in pool.tasks] == [False] * 4 + [True] * 4


def test_shrinking_gets_a_tenth_of_the_budget_and_no_pictures_while_targets_are_unreached(op, backend):
    def next_task(share_spent):
        job = job_for(op("x", "x + 1", dtypes=["floats"], **SMALL), programs=1, draws=1, budget=20)
        coordinator = job.director((), Clock(time.monotonic(), math.inf), lambda event: None)
        coordinator.recall([coordinator.schedule.take()(backend)])
        coordinator.clock, coordinator.workers = Clock(time.monotonic(), 20), 1
        return coordinator.next_task(20 * (1 - share_spent))

    assert not isinstance(next_task(0.8), Investigation)
    assert next_task(0.95).is_brief


def test_a_defect_that_was_in_few_programs_and_is_now_in_all_is_new(op, backend, write):
    entry = "entries:\n- {op: op, dtype: f32, symptom: inaccurate, case_share: 15%, element_share: 1}"
    baseline = reader.load(write("known.yaml", entry))
    statuses = {}
    for name, when in [("rare", "n % 7 == 3"), ("always", "True")]:
        job = job_for(op("x.sum()", f"x.sum() + 100 * ({when})", **SMALL), baseline, programs=12, draws=2)
        results = execution.in_memory(job, InlinePool(backend))[0].results
        statuses[name] = Counter(finding.status for finding in results.findings)
    assert statuses == {"rare": {"known": 1}, "always": {"new": 1}}


def test_a_long_queue_waits_until_an_op_has_shown_that_it_is_quick(op, backend):
    class AheadPool(WatchedPool):
        runs_ahead = True

        def submit(self, task):
            queued.append(len(coordinator.running))
            return super().submit(task)

    job, queued = job_for(op("x", dtypes=["float32"], **SMALL), programs=12, draws=1, budget=3600), []
    coordinator = job.director((), Clock(time.monotonic(), 3600), lambda event: None)
    backend.info()
    loop.run(coordinator, AheadPool(backend))
    assert queued == [0, 1, *range(8), 0, 1]
