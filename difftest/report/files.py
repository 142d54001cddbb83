"""The reports in a run's folder. Each is a function of the results, and of the other files there."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from difftest.commands.accuracy.report import files as accuracy_files
from difftest.report import bug_report, causes, conformance, gate, junit, outcomes, sentences
from difftest.report.html import run as run_page
from difftest.report.markdown import code_block, escaped
from difftest.report.plurals import at_most
from difftest.report.tables import as_markdown
from difftest.runs import folder as run_folder
from difftest.runs.conformance import Conformance
from difftest.runs.measurements import Measurements
from difftest.runs.results import Results

_MOST_IN_A_SUMMARY = 100
"""GitHub shows no job summary that is over 1 MiB."""


def results_json(results: Results, folder: Path) -> str:
    data: dict[str, Any] = results.to_json() | {"repeat": sentences.repeat(results, folder)}
    for entry, target in zip(data["ops"], results.started.targets, strict=True):
        entry["unjudged_where"] = outcomes.unjudged_where(target.key, results.by_target[target.key])
    return json.dumps(data, indent=1, allow_nan=False) + "\n"


def _where_the_files_are() -> list[str]:
    server, repository, run = (os.environ.get(f"GITHUB_{name}") for name in ("SERVER_URL", "REPOSITORY", "RUN_ID"))
    link = f"[this job's artifacts](<{server}/{repository}/actions/runs/{run}#artifacts>)"
    return [f"The report and the repros are in the run's folder, among {link}."] * bool(server and repository and run)


def summary_markdown(results: Results, folder: Path) -> str:
    parts = [
        "# difftest",
        escaped(sentences.verdict(results)),
        *map(escaped, gate.suspects(results)),
        *([code_block(grouped)] if (grouped := causes.lines(results)) else []),
        *_where_the_files_are(),
        code_block([sentences.repeat(results, folder)]),
        as_markdown(sentences.by_op(results)[0]),
    ]
    parts += [code_block(faults)] if (faults := sentences.faults(results)) else []
    parts += map(escaped, [*sentences.notes(results), *gate.improvements(results)])
    findings, more = sentences.shown(results, _MOST_IN_A_SUMMARY)
    for finding in findings:
        parts += [f"## {escaped(finding.headline)}", code_block(sentences.details(finding))]
        # A job's summary is shown apart from the run's folder, so a relative link would lead nowhere.
        parts.append("; ".join(f"{what}: {escaped(path)}" for what, path in sentences.files_of(finding).items()))
    known = dict.fromkeys(filter(None, map(results.accepted, results.findings)))
    for heading, entries in [("Fixed", results.fixed), ("Known", list(known))]:
        lines = at_most(
            [f"- {escaped(sentences.entry_line(results, entry))}" for entry in entries], _MOST_IN_A_SUMMARY, "- "
        )
        more += [f"## {heading}", "\n".join(lines)] if lines else []
    return "\n\n".join([*parts, *more]) + "\n"


REPORTS: dict[str, Callable[[Results, Path], str]] = {
    "results.json": results_json,
    "summary.md": summary_markdown,
    "junit.xml": lambda results, _: junit.xml(results),
    "report.html": run_page.render,
}


def write_all(results: Results | Measurements | Conformance, folder: Path) -> None:
    if isinstance(results, Conformance):
        conformance.write_all(results, folder)
        return
    if isinstance(results, Measurements):
        accuracy_files.write_all(results, folder)
        return
    if backend := results.backend:
        for finding in results.new:
            run_folder.write(folder, bug_report.path_of(finding), bug_report.text(finding, backend, folder).encode())
    for name, render in REPORTS.items():
        run_folder.write(folder, name, render(results, folder).encode())
