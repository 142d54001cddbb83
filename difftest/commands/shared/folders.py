"""Opens a run's folder with the command that wrote it."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from difftest import commands
from difftest.errors import UsageError
from difftest.report.base import Report
from difftest.report.findings import FindingsReport
from difftest.runs import journal
from difftest.runs.started import Started

_OLD_FLAGS = {"gate": "gate", "is_fuzz": "fuzz", "is_accuracy": "accuracy", "is_sweep": "sweep", "is_trace": "trace"}


def _command_of_an_old_journal(first: dict[str, Any]) -> str:
    """Returns the command of a journal of format 4 or less, which had a flag for it, or not even that."""
    if first["event"] == "accuracy":
        return "accuracy"
    if first["command"].startswith("difftest fuzz "):
        return "fuzz"
    return next((name for flag, name in _OLD_FLAGS.items() if first.get("request", {}).get(flag)), "run")


def _report_type(folder: Path) -> type[Report]:
    first = journal.first_line(folder)
    with journal.reading_line(folder, 1):
        name = first["options"].get("command") or _command_of_an_old_journal(first)
    if name not in commands.NAMES or not find_spec(f"{commands.__name__}.{name}.report"):
        raise UsageError(f"{folder} was made by `difftest {name}`, whose runs this difftest can't read.")
    report: type[Report] = commands.module_of(name, "report").REPORT
    return report


def started_in(folder: Path) -> Started:
    return journal.started_in(folder, _report_type(folder).results_type.started_type)


def report_in(folder: Path) -> Report:
    """Folds the journal of any kind of run. Raises UsageError."""
    return _report_type(folder).read(folder)


def findings_in(folder: Path) -> FindingsReport:
    """Folds the journal of a run that looks for findings. Raises UsageError for any other."""
    if not isinstance(report := report_in(folder), FindingsReport):
        options = report.results.started.options
        raise UsageError(f"{folder} was made by `difftest {options.command}`, and holds {options.noun}s, not findings.")
    return report
