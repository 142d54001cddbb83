"""Checks one model: each op alone, then the whole, and then how two backends differ on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from difftest.commands.trace.bench import Bench
from difftest.commands.trace.difference import Comparison
from difftest.commands.trace.records import OF_THE_OTHER, ModelRun
from difftest.commands.trace.steps import StepCheck
from difftest.commands.trace.whole import WholeCheck
from difftest.readers.assembler import Model
from difftest.records import Event
from difftest.triage.findings import Filed


def records_of(model: Model, bench: Bench, passed: Collection[int] = ()) -> Iterator[Event | Filed]:
    """Yields the records, of which the last is the `ModelRun`. `passed` has the ops that need no second check."""
    steps = StepCheck(model, bench, passed)
    yield from steps.records()
    *found, whole = WholeCheck(bench, steps).records(model)
    yield from found
    assert isinstance(whole, ModelRun)
    other = bench.backend.other
    if other and (difference := Comparison(bench.ops, (bench.backend, other)).of(model, steps.unsound)):
        yield difference
        if not difference.is_none and whole.outcome == "agrees":
            *found, theirs = WholeCheck(replace(bench, backend=other), steps).records(replace(model, expectations=()))
            yield from (
                replace(each, finding=each.finding.model_copy(update={"note": OF_THE_OTHER}))
                for each in found
                if isinstance(each, Filed)
            )
            assert isinstance(theirs, ModelRun)
            message = theirs.message and f"on {other.options.name}, {theirs.message}"
            whole = whole.model_copy(update={"outcome": theirs.outcome, "message": message})
    yield whole
