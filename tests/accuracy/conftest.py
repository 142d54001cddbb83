import pytest

from difftest.accuracy import execution
from difftest.accuracy.records import MeasurementRequest, Outcome
from difftest.jobs.accuracy_plan import plan
from difftest.runs.measurements import Measurements


@pytest.fixture
def measure(backend):
    """Runs an op's tasks on the real backend, without the worker processes. `only` picks tasks by index."""

    def measure(target, dtype, *, only=None, on=backend, seed=1, **options):
        request = MeasurementRequest(targets=(str(target),), dtypes=(dtype,), **options)
        planned = plan(request, seed, 60)
        results = Measurements(execution.begin(planned, request, seed, on.options, ""))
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
