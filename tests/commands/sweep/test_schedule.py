from collections import Counter
from pathlib import Path

from difftest.commands.sweep.options import SweepOptions
from difftest.commands.sweep.schedule import Endless
from difftest.engine.plan import plan
from difftest.expectations.baseline import reader
from difftest.records import UnitDone
from difftest.spec.loader import select


def drawn_units(count, seconds_of, passed=100):
    planned = plan(select(["neg", "exp"]), SweepOptions(dtypes=["float32", "int32"], seed=1))
    schedule, taken = Endless(planned, ()), []
    while len(taken) < count:
        unit = schedule.take()
        op, dtype, mode = unit.key
        counts = {"cases": 1, "elements": 100, "passed": passed, "seconds": seconds_of(unit)}
        origin = {"op": op, "dtype": dtype, "mode": mode, "index": unit.index, "is_example": unit.draws is None}
        schedule.note(UnitDone.model_construct(**origin, **counts))
        taken += [unit] * (unit.draws is not None)
    return planned, taken


def test_every_op_dtype_and_mode_runs_once_before_any_twice_and_no_program_repeats():
    planned, taken = drawn_units(300, lambda unit: 0.1)
    first_round = [unit.key for unit in taken[: len(planned.streams)]]
    assert sorted(first_round) == sorted(stream.key for stream in planned.streams.values())
    assert sorted(first_round[:2]) == [("exp", "float32", "jit"), ("neg", "float32", "jit")]
    assert len({(unit.key, unit.index) for unit in taken}) == 300


def test_a_slow_op_does_not_take_the_budget_from_a_quick_one():
    _, taken = drawn_units(600, lambda unit: 2 if unit.key[0] == "exp" else 0.1)
    programs = Counter(unit.key for unit in taken)
    assert programs["neg", "float32", "jit"] > 5 * programs["exp", "float32", "jit"] > 5


def test_the_witnesses_of_a_large_baseline_leave_most_of_the_time_to_fresh_programs_and_all_run_in_the_end():
    baseline = reader.load(Path(__file__).parents[3] / "records" / "baseline.yaml")
    planned = plan(select(["gumbel_*", "beta*"]), SweepOptions(dtypes=["float32"], seed=1), baseline)
    witnesses = sum(len(planned.witnesses(stream)) for stream in planned.streams.values())
    schedule, taken = Endless(planned, ()), []
    while len(taken) < 6 * witnesses:
        unit = schedule.take()
        origin = dict(zip(("op", "dtype", "mode"), unit.key, strict=True)) | {"is_example": unit.draws is None}
        schedule.note(UnitDone.model_construct(**origin, of_entry=unit.of_entry, cases=1, seconds=4))
        taken.append(unit.of_entry)
    assert witnesses > 30 and all(taken[:5]) and sum(taken[:50]) <= 16 and sum(taken) == witnesses
