"""What a run prints when it ends."""

import sys
from pathlib import Path

from difftest.commands.accuracy.report import terminal as accuracy_terminal
from difftest.errors import printable
from difftest.records import Finding
from difftest.report import causes, conformance, gate, sentences
from difftest.report.console import STYLES, console_on, say, show_table
from difftest.runs.conformance import Conformance
from difftest.runs.measurements import Measurements
from difftest.runs.results import Results

_MOST_FINDINGS = 40


def preview(finding: Finding) -> None:
    """Shows a run's first failure while the run goes on. The progress bar moves what is written to stderr above it."""
    lines = [f"First failure: {finding.headline}", *(f"  {line}" for line in sentences.details(finding))]
    print(printable("\n".join(lines)), file=sys.stderr)


def show(results: Results | Measurements | Conformance, folder: Path) -> None:
    if isinstance(results, Measurements):
        accuracy_terminal.show(results, folder)
        return
    console = console_on(sys.stdout)
    if isinstance(results, Conformance):
        show_table(console, conformance.counts(results))
        say(console, f"Report: {folder / 'report.html'} and {folder / 'results.json'}")
        return
    for line in gate.suspects(results):
        say(console, line, "bold red")
    for line in causes.lines(results):
        say(console, line, "bold")
    findings, more = sentences.shown(results, _MOST_FINDINGS)
    for finding in findings:
        console.print()
        say(console, finding.headline, "bold")
        for line in [
            *sentences.details(finding),
            *(f"{what}: {folder / path}" for what, path in sentences.files_of(finding).items()),
        ]:
            say(console, f"  {line}")
    for line in more:
        say(console, f"\n{line}", "bold")
    console.print()
    if results.by_op:
        table, states = sentences.by_op(results)
        show_table(console, table, [STYLES.get(state, "yellow") for state in states])
        console.print()
    for line in sentences.notes(results):
        say(console, line, "dim")
    for line in sentences.fixed(results):
        say(console, line, "green")
    for line in sentences.faults(results):
        say(console_on(sys.stderr), line, "yellow")
    if results.unfinished and not results.problems:
        say(console_on(sys.stderr), sentences.how_to_resume(results, folder), "yellow")
    say(console, sentences.verdict(results), f"bold {STYLES.get(results.exit_code, 'yellow')}")
    say(console, f"Report: {folder / 'report.html'} and {folder / 'results.json'}")
    say(console, f"Repeat: {sentences.repeat(results, folder)}")
