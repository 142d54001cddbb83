"""The backend starts on the next unit while a worker judges the last, and no record shows it."""

from contextlib import closing

import numpy as np
import pytest

from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import run_case
from difftest.engine import loop
from difftest.engine.pool import Pool
from difftest.engine.units import Unit, UnitRun, run_unit
from difftest.engine.worker import WorkerDiedError
from difftest.generate.stream import Stream
from difftest.harness.feeder import Feeder
from difftest.program.source import Source
from difftest.records import BackendOptions, Numerics, Symptom

SMALL = {"x": {"shape": "9"}}
ECHO = Source((), (), (), "def run(x):\n    return x")


def unit_of(spec, index=0, draws=8):
    return Unit(Stream(spec, "float32", "jit", 1), index, draws)


def timeless(done):
    return done.model_dump_json(exclude={"seconds", "first_seconds"})


def by_one_worker(units):
    """Returns each unit's record, or the reason that it gave none."""
    ends = []
    with Pool(BackendOptions(), 1) as pool:
        loop.run(loop.TaskQueue(units, lambda *end: ends.append(end), lambda *end: ends.append(end)), pool)
    return [next(end for task, end in ends if task is unit) for unit in units]


def test_the_records_are_those_of_units_that_run_batch_by_batch(op, backend):
    specs = [
        op("np.exp(x)", op="sound", inputs={"x": {"shape": "40000"}}),
        op("np.exp(x)", "jnp.where(x == 0.5, 1.0, jnp.exp(x))", op="wrong", inputs={"x": {"shape": "9000"}}),
        op("x.sum()", "x[:-1].sum()", op="short", inputs={"x": {"shape": "50000"}}),
        op("x.cumsum()", op="scan", inputs=SMALL),
        op("x", op="undrawable", inputs={"x": {"shape": "9", "prepare": "x.no_such_thing"}}),
        op("-x", op="last", inputs=SMALL),
    ]
    units = [unit_of(spec, draws=70) for spec in specs]
    ahead = by_one_worker(units)
    assert list(map(timeless, ahead)) == [timeless(run_unit(unit, backend)) for unit in units]
    assert [done.op for done in ahead if done.failures] == ["wrong", "short"]
    assert [done.op for done in ahead if done.problems] == ["undrawable"]


@pytest.mark.parametrize("is_interrupted", [False, True])
def test_a_crash_ahead_counts_for_its_own_unit_even_if_another_request_comes_between(
    op, write, tmp_path, is_interrupted
):
    marker = tmp_path / "crashed"
    write(
        "flaky.py",
        f"import os\ndef once(x):\n    if not os.path.exists({str(marker)!r}):\n"
        f"        os.mkdir({str(marker)!r})\n        os.abort()\n    return x",
    )
    first, second = (
        unit_of(op("x", jax, op=name, imports=["flaky"], inputs=SMALL))
        for name, jax in [("sound", "x"), ("flaky", "flaky.once(x)")]
    )
    with closing(ProcessBackend(BackendOptions())) as backend:

        def interrupt(*_):
            assert run_case(backend, ECHO, [np.arange(3, dtype=np.int32)])[0].tolist() == [0, 1, 2]
            assert marker.exists(), "the second unit has run before the first is through"

        feeder = Feeder(backend, lambda: False)
        runs = [UnitRun(unit, backend, feeder) for unit in (first, second)]
        assert all(run.start_early() for run in runs)
        done, later = runs[0].finish(interrupt if is_interrupted else None), runs[1].finish()
    assert (done.cases, done.failures, done.flakes) == (8, (), ())
    assert [(each.worst.symptom, each.worst.is_flaky) for each in later.failures] == [(Symptom.CRASH, True)]
    assert (later.cases, len(later.flakes)) == (8, 1)


def test_asking_whether_products_are_narrow_loads_no_program_twice(op):
    options = BackendOptions(numerics=Numerics(matmul_inputs="bfloat16"))
    units = [unit_of(op(f"x * {factor}", op=f"times{factor}", inputs=SMALL)) for factor in (2, 3, 4)]
    with closing(ProcessBackend(options)) as backend:
        feeder = Feeder(backend, lambda: False)
        runs = [UnitRun(unit, backend, feeder) for unit in units]
        assert all(run.start_early() for run in runs)
        assert [run.finish().cases for run in runs] == [8, 8, 8]
        assert [child.programs for child in backend._children] == [3]


def test_a_worker_that_dies_while_it_draws_ahead_is_not_held_against_the_unit_in_hand(op, write):
    write("deadly.py", "import os\ndef prepared(x): os._exit(9)")
    sound = op("x", op="sound", inputs=SMALL)
    deadly = op("x", op="deadly", imports=["deadly"], inputs={"x": {"shape": "9", "prepare": "deadly.prepared(x)"}})
    before, lost, after = by_one_worker([unit_of(sound), unit_of(deadly), unit_of(sound, 1)])
    assert isinstance(lost, WorkerDiedError)
    assert (before.cases, after.cases) == (8, 8)
