"""Writes the conformance page, with the repros that it links to, so that its folder can be published as it is."""

import glob
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from difftest.commands.report.conformance import Cell, Column, Conformance, State
from difftest.errors import abbreviate
from difftest.records import Finding, Key, slug
from difftest.report import outcomes, sentences
from difftest.report.console import console_on, say, show_table, where_the_reports_are
from difftest.report.html import facts, names, page
from difftest.report.markdown import escaped
from difftest.report.plurals import plural
from difftest.report.tables import Table, as_markdown
from difftest.runs import folder as run_folder
from difftest.runs.journal import RESULTS_FORMAT
from difftest.runs.tally import Totals

_MARKS: dict[State, tuple[str, str, str]] = {
    "right": ("✓", "good", "no element failed, and at least half were judged"),
    "partly supported": ("◐", "soft", "right where it runs, but some of its programs are unsupported"),
    "wrong": ("✕", "bad", "it has a finding"),
    "unsupported": ("U", "odd", "the backend says that it can't run the op"),
    "not checked": ("?", "open", "it was not run, nothing was compared, or most elements were unjudged"),
}
"""The glyph, the class in style.css and the meaning of each state."""


def counts(conformance: Conformance) -> Table:
    """Returns how many ops each backend has in each state."""
    states = get_args(State)
    rows = []
    for column in conformance.columns:
        count = Counter(column.cell(op).state for op in conformance.ops)
        rows.append((column.name, column.backend.identity, *(f"{count[state]:,}" for state in states)))
    return Table(("backend", "version", *states), rows, set(states))


def _headline(conformance: Conformance) -> str:
    return f"{plural(len(conformance.ops), 'op')} on {plural(len(conformance.columns), 'backend')}"


def _scope(column: Column) -> str:
    """Returns a sentence on what was run, since a cell is only as good as that."""
    keys: list[Key] = [key for cell in column.cells.values() for key in cell.tallies]
    dtypes, modes = (", ".join(dict.fromkeys(key[axis] for key in keys)) for axis in (1, 2))
    totals = Totals.of(cell.totals for cell in column.cells.values())
    seeds = ", ".join(dict.fromkeys(str(results.started.options.seed) for _, results in column.runs))
    unfinished = "" if all(results.is_finished for _, results in column.runs) else " A run did not finish."
    compared = f"{plural(totals.cases, 'case')} in {dtypes}; mode {modes}; seed {seeds}; {outcomes.elements(totals)}"
    return f"{compared}.{unfinished}"


def _unjudged(cell: Cell) -> list[str]:
    return outcomes.unjudged_lines(cell.tallies)


def _folder(conformance: Conformance, column: Column) -> str:
    return f"repro/{conformance.columns.index(column) + 1}-{slug(column.name)}"


def _links(folder: str, finding: Finding) -> dict[str, str]:
    files = sentences.files_of(finding) | ({"MLIR": finding.stablehlo} if finding.stablehlo else {})
    return {what: f"{folder}/{Path(path).name}" for what, path in files.items()}


def _repro_files(conformance: Conformance) -> Iterator[tuple[str, bytes]]:
    for column in conformance.columns:
        for finding, folder in (pair for cell in column.cells.values() for pair in cell.findings):
            for path in (folder / "repro").glob(f"{glob.escape(finding.id)}.*"):
                yield f"{_folder(conformance, column)}/{path.name}", path.read_bytes()


def _cell_json(cell: Cell, folder: str) -> dict[str, Any]:
    findings = [
        finding.model_dump(mode="json", include={"id", "dtype", "mode", "symptom", "where", "layer"})
        | {"files": _links(folder, finding)}
        for finding, _ in cell.findings
    ]
    refusals = list(cell.refusals.values())
    counts = {name: count for name, count in cell.totals.to_json().items() if name in ("cases", "elements", "unjudged")}
    return {"state": cell.state, **counts, "findings": findings, "unsupported": refusals}


def _results_json(conformance: Conformance) -> str:
    backends = [
        {
            "name": column.name,
            "backend": column.backend.model_dump(),
            "ops": {op: _cell_json(column.cell(op), _folder(conformance, column)) for op in conformance.ops},
        }
        for column in conformance.columns
    ]
    about = {"format": RESULTS_FORMAT, "kind": "conformance", "exit_code": int(conformance.exit_code)}
    return json.dumps(about | {"backends": backends}, indent=1) + "\n"


def _cell_markdown(cell: Cell, folder: str) -> str:
    links = (
        f"[{escaped(f'{finding.dtype} {finding.symptom}')}]({_links(folder, finding)['repro']})"
        for finding, _ in cell.findings
    )
    return f"{_MARKS[cell.state][0]} {', '.join(links) or cell.state}"


def _summary_markdown(conformance: Conformance) -> str:
    columns = conformance.columns
    head = as_markdown(Table(("op", *(column.name for column in columns)), []))
    rows = [
        f"| {escaped(op)} | {' | '.join(_cell_markdown(c.cell(op), _folder(conformance, c)) for c in columns)} |"
        for op in conformance.ops
    ]
    parts = [f"# Conformance: {_headline(conformance)}", as_markdown(counts(conformance))]
    parts.append("\n".join(f"- {escaped(f'{column.name}: {_scope(column)}')}" for column in columns))
    parts += ["## Ops", "Each finding links to its repro.", "\n".join([head, *rows])]
    for column in columns:
        tallies = {
            key: tally for cell in column.cells.values() for key, tally in cell.tallies.items() if tally.unjudged
        }
        lines = [f"- {escaped(' '.join(key))}: {escaped(outcomes.unjudged(key, tallies[key]))}" for key in tallies]
        parts += [f"## Unjudged on {escaped(column.name)}", "\n".join(lines)] if lines else []
    for column in (column for column in columns if column.unsupported):
        causes = [(str(len(ops)), abbreviate(why, 160), ", ".join(ops)) for why, ops in column.unsupported]
        parts += [f"## Unsupported on {escaped(column.name)}", as_markdown(Table(("ops", "cause", "which"), causes))]
    return "\n\n".join(parts) + "\n"


def _page(conformance: Conformance) -> str:
    return page.render(
        Path(__file__).with_name("conformance.html"),
        ("base.js", "controls.js", "theme.js", Path(__file__).with_name("conformance.js")),
        headline=_headline(conformance),
        summary="Each op was run on each backend, and compared with its NumPy reference.",
        tone="none",
        faults=[],
        conformance=conformance,
        counts=counts(conformance),
        marks=_MARKS,
        names=names.of,
        scope=_scope,
        unjudged=_unjudged,
        facts=facts.of_backend,
        details=sentences.details,
        links=lambda column, finding: _links(_folder(conformance, column), finding),
    )


def write_all(conformance: Conformance, folder: Path) -> None:
    for name, content in _repro_files(conformance):
        run_folder.write(folder, name, content)
    for name, render in [("results.json", _results_json), ("summary.md", _summary_markdown), ("report.html", _page)]:
        run_folder.write(folder, name, render(conformance).encode())


def show(conformance: Conformance, folder: Path) -> None:
    show_table(console := console_on(sys.stdout), counts(conformance))
    say(console, where_the_reports_are(folder))
