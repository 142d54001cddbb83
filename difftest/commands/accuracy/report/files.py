"""Writes the reports in a measurement's folder."""

import json
from pathlib import Path

from difftest.commands.accuracy.report import page, sentences, tables
from difftest.report.markdown import code_block, escaped
from difftest.report.tables import as_markdown
from difftest.runs import folder as run_folder
from difftest.runs.measurements import Measurements

_MOST_IN_DETAIL = 50
"""GitHub shows no job summary that is over 1 MiB."""
_MOST_WORST = 5


def summary_markdown(results: Measurements) -> str:
    parts = ["# difftest accuracy", escaped(sentences.verdict(results)), code_block([results.started.command])]
    parts.append(as_markdown(tables.overview(results)))
    parts += [code_block(faults)] if (faults := sentences.faults(results)) else []
    parts += map(escaped, sentences.notes(results))
    measured = [measurement for measurement in results if measurement.values]
    for measurement in measured if len(measured) <= _MOST_IN_DETAIL else []:
        parts += [
            f"## {escaped(sentences.name(measurement))}, {measurement.coverage}",
            *map(as_markdown, tables.details(measurement, _MOST_WORST)),
        ]
    return "\n\n".join(parts) + "\n"


def write_all(results: Measurements, folder: Path) -> None:
    run_folder.write(folder, "results.json", (json.dumps(results.to_json(), indent=1, allow_nan=False) + "\n").encode())
    run_folder.write(folder, "summary.md", summary_markdown(results).encode())
    run_folder.write(folder, "report.html", page.render(results).encode())
