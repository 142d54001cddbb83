"""What a run prints when it ends."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from difftest.errors import abbreviate
from difftest.records import Failures, Key
from difftest.records.findings import words_for
from difftest.report import causes, error_maps, overview, sentences
from difftest.report.console import STYLES, console_on, say, show_closing, show_table, where_the_reports_are

if TYPE_CHECKING:
    from difftest.report.findings import FindingsReport

_MOST_FINDINGS = 40


def preview(key: Key, failures: Failures) -> None:
    """Shows a failure as soon as it is found. The progress bar moves what is written to stderr above it."""
    evidence = (failures.first or failures.witness).evidence
    element, words = evidence.element, words_for(evidence.symptom, evidence.element, failures.error_map)
    inputs = "".join(f"{name} = {value}  " for name, value in element.inputs.items()) if element else ""
    seen = inputs + sentences.difference(element, placed=not inputs) if element else evidence.message.partition("\n")[0]
    lines = [abbreviate(seen, 300), *error_maps.sentence(failures.error_map, element)]
    console = console_on(sys.stderr)
    say(console, f"Found: {' '.join(key)}: {words}", "bold")
    for line in lines:
        say(console, f"  {line}")


def show(report: "FindingsReport", folder: Path) -> None:
    results, console = report.results, console_on(sys.stdout)
    for line in report.leads():
        say(console, line, "bold")
    shown, more = report.shown(_MOST_FINDINGS)
    for cause in shown:
        for finding in cause.in_full:
            console.print()
            say(console, finding.headline, "bold")
            files = (f"{what}: {folder / path}" for what, path in sentences.files_of(finding).items())
            for line in [*sentences.details(finding), *files]:
                say(console, f"  {line}")
        for line in causes.folded_lines(cause):
            say(console, f"  {line}")
    for line in more:
        say(console, f"\n{line}", "bold")
    console.print()
    if results.by_op:
        table, states = overview.by_op(report)
        show_table(console, table, [STYLES.get(state, "yellow") for state in states])
        console.print()
    faults = report.faults()
    if results.unfinished and not results.problems:
        faults.append(report.how_to_resume(folder))
    show_closing(report.notes(), report.fixed(), faults, report.verdict(), results.exit_code)
    say(console, where_the_reports_are(folder))
    say(console, f"Repeat: {report.repeat(folder)}")
