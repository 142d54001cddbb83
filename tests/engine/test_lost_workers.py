"""A run whose workers on this machine are killed."""

import sys

import pytest

from difftest.commands.sweep.job import campaign_of
from difftest.commands.sweep.options import SweepOptions
from difftest.engine import execution
from difftest.engine.pool import Pool
from difftest.engine.selection import baseline_at
from difftest.errors import Exit
from difftest.records import UnitDone
from difftest.report.findings import FindingsReport
from difftest.runs.results import Results
from difftest.spec.loader import Selection


@pytest.fixture
def swept():
    def swept(spec):
        options = SweepOptions(targets=["*"], modes=["jit"], programs=1, draws=1, budget=600, seed=1)
        job = campaign_of(Selection([spec], frozenset()), baseline_at(None), options)
        with Pool(options.backend, 1) as pool:
            report, unsaved = execution.in_memory(job, pool)
        return report.results, unsaved

    return swept


def test_a_lost_worker_is_reported_and_is_exit_3_if_most_targets_were_left_untried(swept, op, write, tmp_path):
    marker = str(tmp_path / "killed")
    write("once.py", f"import os\nif not os.path.exists({marker!r}):\n    os.mkdir({marker!r})\n    os._exit(9)\nk = 2")
    results, unsaved = swept(
        op("x * once.k", "x * 2", imports=["once"], dtypes=["floats"], inputs={"x": {"shape": "9"}})
    )
    assert results.exit_code is Exit.OK
    assert "Lost 1 worker on the way, which died or left the cluster." in FindingsReport(results).notes()

    started, *_, ended = unsaved.events
    first = next(event for event in unsaved.events if isinstance(event, UnitDone))
    cut_short = Results([started, first, ended])
    assert cut_short.exit_code is Exit.NOT_DONE
    assert FindingsReport(cut_short).faults() == ["The run lost 1 worker, and left 3 of 4 targets untried."]
    assert Results([started, first, ended.model_copy(update={"lost_workers": 0})]).exit_code is Exit.OK


def test_workers_that_die_as_they_start_end_the_run_and_no_op_is_blamed(swept, op, write, monkeypatch):
    dying = write("python", "#!/bin/sh\nkill -9 $$\n")
    dying.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(dying))
    results, _ = swept(op("x"))
    assert (results.exit_code, results.lost) == (Exit.NOT_DONE, {})
    assert "died as they started" in FindingsReport(results).faults()[0]
