"""Folds the journal of any kind of run."""

from pathlib import Path

from difftest.runs import journal
from difftest.runs.measurements import Measurements
from difftest.runs.results import Results


def fold(folder: Path) -> Results | Measurements:
    return (Measurements if journal.started_in(folder).request.is_accuracy else Results)(journal.read(folder))
