"""Prints a measurement's results when it ends."""

import sys
from pathlib import Path

from difftest.commands.accuracy.report import sentences, tables
from difftest.report.console import STYLES, console_on, say, show_table
from difftest.runs.measurements import Measurements

_MOST_IN_DETAIL = 6
_MOST_WORST = 5


def show(results: Measurements, folder: Path) -> None:
    console, measured = console_on(sys.stdout), [measurement for measurement in results if measurement.values]
    for measurement in measured if len(measured) <= _MOST_IN_DETAIL else []:
        say(
            console,
            f"\n{sentences.name(measurement)}, {measurement.coverage}: {sentences.sentence(measurement)}",
            "bold",
        )
        for table in tables.details(measurement, _MOST_WORST):
            console.print()
            show_table(console, table, indent="  ")
    console.print()
    show_table(console, tables.overview(results))
    console.print()
    for line in sentences.notes(results):
        say(console, line, "dim")
    for line in sentences.faults(results):
        say(console_on(sys.stderr), line, "yellow")
    say(console, sentences.verdict(results), f"bold {STYLES.get(results.exit_code, 'yellow')}")
    say(console, f"Report: {folder / 'report.html'} and {folder / 'results.json'}")
    if results.outcome != "complete":
        say(console, f"Go on: difftest accuracy --resume --out {folder}")
    say(console, f"Repeat: {results.started.command}")
