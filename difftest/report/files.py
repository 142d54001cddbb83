"""The reports in a run's folder. Each is a function of the results, and of the other files there."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from difftest.report import bug_report, causes, junit, outcomes, overview, sentences
from difftest.report.html import run as run_page
from difftest.report.markdown import code_block, escaped
from difftest.report.plurals import at_most
from difftest.report.tables import as_markdown
from difftest.runs import folder as run_folder

if TYPE_CHECKING:
    from difftest.report.findings import FindingsReport

_MOST_IN_A_SUMMARY = 100
"""GitHub shows no job summary that is over 1 MiB."""


def results_json(report: "FindingsReport", folder: Path) -> str:
    results = report.results
    data: dict[str, Any] = results.to_json() | {"repeat": report.repeat(folder)}
    for entry, (key, tally) in zip(data["ops"], results.by_target.items(), strict=True):
        entry["unjudged_where"] = outcomes.unjudged_where(key, tally)
    return json.dumps(data, indent=1, allow_nan=False) + "\n"


def _where_the_files_are() -> list[str]:
    server, repository, run = (os.environ.get(f"GITHUB_{name}") for name in ("SERVER_URL", "REPOSITORY", "RUN_ID"))
    link = f"[this job's artifacts](<{server}/{repository}/actions/runs/{run}#artifacts>)"
    return (
        [f"The report and the repros are in the run's folder, among {link}."] if server and repository and run else []
    )


def summary_markdown(report: "FindingsReport", folder: Path) -> str:
    results = report.results
    parts = [
        "# difftest",
        escaped(report.verdict()),
        *([code_block(leads)] if (leads := report.leads()) else []),
        *_where_the_files_are(),
        code_block([report.repeat(folder)]),
        as_markdown(overview.by_op(report)[0]),
    ]
    parts += [code_block(faults)] if (faults := report.faults()) else []
    parts += map(escaped, [*report.notes(), *report.improvements()])
    shown, more = report.shown(_MOST_IN_A_SUMMARY)
    for cause in shown:
        for finding in cause.in_full:
            parts += [f"## {escaped(finding.headline)}", code_block(sentences.details(finding))]
            # A job's summary is shown apart from the run's folder, so a relative link would lead nowhere.
            parts.append("; ".join(f"{what}: {escaped(path)}" for what, path in sentences.files_of(finding).items()))
        parts += [code_block(folded)] if (folded := causes.folded_lines(cause)) else []
    known = dict.fromkeys(filter(None, map(results.accepted, results.findings)))
    for heading, entries in [("Fixed", results.fixed), ("Known", list(known))]:
        lines = at_most(
            [f"- {escaped(sentences.entry_line(results, entry))}" for entry in entries], _MOST_IN_A_SUMMARY, "- "
        )
        more += [f"## {heading}", "\n".join(lines)] if lines else []
    return "\n\n".join([*parts, *more]) + "\n"


REPORTS: dict[str, Callable[["FindingsReport", Path], str]] = {
    "results.json": results_json,
    "summary.md": summary_markdown,
    "junit.xml": lambda report, _: junit.xml(report),
    "report.html": run_page.render,
}


def write_all(report: "FindingsReport", folder: Path) -> None:
    results = report.results
    if backend := results.backend:
        for finding in results.new:
            run_folder.write(folder, bug_report.path_of(finding), bug_report.text(finding, backend, folder).encode())
    for name, render in REPORTS.items():
        run_folder.write(folder, name, render(report, folder).encode())
