"""Shows the results of `difftest accuracy`."""

import json
import sys
from pathlib import Path

from difftest.commands.accuracy.report import page, sentences, tables
from difftest.commands.accuracy.results import Measurements
from difftest.report.base import Report
from difftest.report.console import console_on, say, show_closing, show_table, where_the_reports_are
from difftest.report.markdown import code_block, escaped
from difftest.report.tables import as_markdown
from difftest.runs import folder as run_folder

_MOST_IN_A_TERMINAL = 6
_MOST_IN_A_SUMMARY = 50
"""The most measurements that are shown in detail. GitHub shows no job summary that is over 1 MiB."""
_MOST_WORST = 5


class AccuracyReport(Report):
    results_type = Measurements
    results: Measurements

    def write(self, folder: Path) -> None:
        data = json.dumps(self.results.to_json(), indent=1, allow_nan=False) + "\n"
        run_folder.write(folder, "results.json", data.encode())
        run_folder.write(folder, "summary.md", _summary_markdown(self.results).encode())
        run_folder.write(folder, "report.html", page.render(self.results).encode())

    def show(self, folder: Path) -> None:
        results = self.results
        console, measured = console_on(sys.stdout), [measurement for measurement in results if measurement.values]
        for measurement in measured if len(measured) <= _MOST_IN_A_TERMINAL else []:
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
        show_closing(
            sentences.notes(results), [], sentences.faults(results), sentences.verdict(results), results.exit_code
        )
        say(console, where_the_reports_are(folder))
        if results.outcome != "complete":
            say(console, self.how_to_resume(folder))
        say(console, f"Repeat: {results.started.command}")


REPORT = AccuracyReport


def _summary_markdown(results: Measurements) -> str:
    parts = ["# difftest accuracy", escaped(sentences.verdict(results)), code_block([results.started.command])]
    parts.append(as_markdown(tables.overview(results)))
    parts += [code_block(faults)] if (faults := sentences.faults(results)) else []
    parts += map(escaped, sentences.notes(results))
    measured = [measurement for measurement in results if measurement.values]
    for measurement in measured if len(measured) <= _MOST_IN_A_SUMMARY else []:
        parts += [
            f"## {escaped(sentences.name(measurement))}, {measurement.coverage}",
            *map(as_markdown, tables.details(measurement, _MOST_WORST)),
        ]
    return "\n\n".join(parts) + "\n"
