"""Folds the journal of any kind of run."""

import itertools
from collections.abc import Iterable

from difftest.records.events import Event, Started
from difftest.runs.measurements import Measurements
from difftest.runs.results import Results


def fold(events: Iterable[Event]) -> Results | Measurements:
    events = iter(events)
    started = next(events)
    assert isinstance(started, Started)
    return (Measurements if started.request.is_accuracy else Results)(itertools.chain([started], events))
