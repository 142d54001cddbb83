"""The reports in a run's folder. Each is a function of the results alone."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from difftest.errors import printable
from difftest.report import wording
from difftest.runs import folder as run_folder
from difftest.runs.results import Results


def results_json(results: Results) -> str:
    return json.dumps(results.to_json(), indent=1, allow_nan=False) + "\n"


def _escaped(text: str) -> str:
    """Markdown that shows as exactly this text."""
    text = re.sub(r"([\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", printable(text).replace("\n", " "))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _block(lines: list[str]) -> str:
    text = printable("\n".join(lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"


def summary_markdown(results: Results) -> str:
    table = ["| op | dtypes | cases | elements | result |", "|---|---|--:|--:|---|"]
    for row in wording.rows(results):
        table.append(f"| {' | '.join(map(_escaped, [row.op, row.dtypes, row.cases, row.elements, row.result]))} |")
    parts = [
        "# difftest",
        _escaped(wording.verdict(results)),
        _block([results.started.command]),
        "\n".join(table),
    ]
    parts += [_block(faults)] if (faults := wording.faults(results)) else []
    parts += map(_escaped, wording.notes(results))
    for finding in results.findings:
        parts += [f"## {_escaped(finding.headline)}", _block(wording.details(finding))]
        parts.append(f"Repro: [{_escaped(finding.id)}]({finding.repro})")
    return "\n\n".join(parts) + "\n"


REPORTS: dict[str, Callable[[Results], str]] = {"results.json": results_json, "summary.md": summary_markdown}


def write_all(results: Results, folder: Path) -> None:
    for name, render in REPORTS.items():
        run_folder.write(folder, name, render(results).encode())
