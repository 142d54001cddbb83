"""The gate keeps its verdicts. That may save time, and must change no result."""

import gzip
from pathlib import Path

import numpy as np
import pytest

from difftest.commands.gate import job
from difftest.commands.gate.options import GateOptions
from difftest.commands.shared.options import parse
from difftest.engine import execution
from difftest.engine.pool import InlinePool
from difftest.errors import Exit
from difftest.harness import batches, pipeline
from difftest.harness.checker import Checker
from difftest.program.batch import Batch

FIXED = {"inputs": {"x": {"shape": "8", "min": 1, "max": 2}}}


@pytest.fixture
def gate(backend, tmp_path, monkeypatch):
    """Runs a gate in this process. Returns its results, and how many drawn cases or batches were judged."""
    monkeypatch.chdir(tmp_path)
    judged = []

    def counted(function, counts):
        return lambda *given, **named: (judged.append(counts(*given)), function(*given, **named))[1]

    monkeypatch.setattr(Checker, "verdict_on", counted(Checker.verdict_on, lambda _, case, *__: case.draw is not None))
    for name in ("pass_end_to_end", "pass_the_screen"):
        monkeypatch.setattr(batches, name, counted(getattr(batches, name), lambda *_: True))

    def gate(op, **flags):
        judged.clear()
        values = {"targets": [op], "dtypes": ["float32"], "gate": "gate.yaml", "cache": "cache"} | flags
        report, _ = execution.in_memory(job.prepare(parse(GateOptions, values)), InlinePool(backend))
        if flags.get("update"):
            job.record(report)
        return report.results, sum(judged)

    return gate


def counts(results):
    ((key, tally),) = results.by_target.items()
    return {**vars(tally), "milliseconds": 0}, results.gate.results[key].snapshot


@pytest.mark.parametrize("op", ["multiply", "reduce_sum"])
def test_a_second_check_judges_nothing_counts_the_same_and_sees_one_changed_element(gate, op, monkeypatch):
    recorded, judged = gate(op, update=True)
    again, judged_again = gate(op)
    assert judged > 0 == judged_again and again.exit_code is Exit.OK and counts(again) == counts(recorded)
    assert again.totals.explained or op == "reduce_sum"

    real, changed = pipeline.run_batch, []

    def with_one_wrong_element(*given):
        for part in real(*given):
            array = part.arrays[0].copy()
            if not changed and array.size and np.isfinite(array.flat[0]) and array.flat[0]:
                array.flat[0] *= -1.5
                changed.append(True)
            yield Batch((array,), part.size)

    monkeypatch.setattr(pipeline, "run_batch", with_one_wrong_element)
    results, _ = gate(op)
    assert results.exit_code is Exit.NEW_FINDING and results.totals.failed == 1


def test_a_changed_reference_is_red_wherever_the_change_is(gate, write, write_op):
    factor = f"float(pathlib.Path({str(write('factor.txt', '3'))!r}).read_text())"
    write("truths.py", f"import pathlib\ndef scaled(x): return x * {factor}\n")
    write_op("truths.scaled(x)", "x * 3", imports=["truths"], **FIXED)
    gate("op.yaml", update=True)
    assert gate("op.yaml")[1] == 0
    write("factor.txt", "4")
    assert gate("op.yaml")[0].exit_code is Exit.NEW_FINDING
    write("factor.txt", "3")
    assert gate("op.yaml")[0].exit_code is Exit.OK
    write("truths.py", Path("truths.py").read_text() + "UNUSED = 1\n")
    assert gate("op.yaml")[1] > 0
    write_op("truths.scaled(x) + 1", "x * 3", imports=["truths"], **FIXED)
    assert gate("op.yaml")[0].exit_code is Exit.NEW_FINDING


def test_a_cache_that_is_damaged_or_cannot_be_written_only_costs_time(gate, write, write_op):
    write_op("x * 3", **FIXED)
    recorded, judged = gate("op.yaml", update=True)
    (file,) = Path("cache").iterdir()
    sound = file.read_bytes()
    for content in (b"", sound[:-9], sound[:40] + bytes([sound[40] ^ 1]) + sound[41:], gzip.compress(b"[]")):
        file.write_bytes(content)
        results, judged_again = gate("op.yaml")
        assert (counts(results), judged_again) == (counts(recorded), judged)
    assert gate("op.yaml")[1] == 0
    for flags in ({"no_cache": True}, {"cache": write("a-file", "")}):
        results, judged_again = gate("op.yaml", **flags)
        assert (results.exit_code, judged_again) == (Exit.OK, judged)
