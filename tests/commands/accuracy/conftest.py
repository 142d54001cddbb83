import pytest

from difftest.commands.accuracy.job import plan, prepare
from difftest.commands.accuracy.options import AccuracyOptions
from difftest.commands.accuracy.records import Outcome
from difftest.commands.accuracy.results import Measurements


@pytest.fixture
def measure(backend):
    """Runs an op's tasks on the real backend, without the worker processes. `only` picks tasks by index."""

    def measure(target, dtype, *, only=None, on=backend, seed=1, **options):
        options = AccuracyOptions(targets=[str(target)], dtypes=[dtype], seed=seed, **options)
        planned, results = plan(options), Measurements([prepare(options).started])
        for task in planned.tasks():
            if only is None or task.index in only:
                results.add(task(on))
        (measurement,) = results
        for _, figures in measurement.series:
            assert figures.count(*Outcome) == measurement.values // measurement.target.programs
            assert sum(figures.histogram.values()) == figures.count(Outcome.MEASURED)
            assert sum(binade.measured for binade in figures.binades.values()) == figures.count(Outcome.MEASURED)
        return measurement

    return measure
