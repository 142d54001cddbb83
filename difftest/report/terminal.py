"""The progress bar and the closing table."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from difftest.errors import Exit, printable
from difftest.records import Record, UnitDone
from difftest.report import gate, sentences
from difftest.report.plurals import plural
from difftest.runs.results import Results

STYLES = {Exit.OK: "green", Exit.NEW_FINDING: "red"}
_MOST_FINDINGS = 40


def _is_fancy(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def console_on(stream: TextIO) -> Console:
    if _is_fancy(stream):
        return Console(file=stream)
    return Console(file=stream, force_terminal=False, color_system=None, width=1000)


def say(console: Console, text: str, style: str = "") -> None:
    # Left to the terminal to wrap, so that a path or a command can be copied in one piece.
    console.print(Text(printable(text), style), soft_wrap=True)


@contextmanager
def progress_bar(total: float, start: float, *, as_share: bool) -> Iterator[Callable[[float, str], None]]:
    """Gives a function to call with how much is done, and with what is being done."""
    if not _is_fancy(sys.stderr):
        yield lambda done, doing: None
        return
    share = TaskProgressColumn() if as_share else MofNCompleteColumn()
    columns = [BarColumn(), share, TimeElapsedColumn(), TextColumn("{task.description}", markup=False)]
    with Progress(*columns, console=console_on(sys.stderr), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("starting JAX", total=total, completed=int(start))
        yield lambda done, doing: bar.update(task, completed=done, description=doing)


@contextmanager
def progress(total: float, *, is_seconds: bool = False, start: float = 0) -> Iterator[Callable[[Record], None]]:
    """Gives a function to call with each record. `total` is in units, unless it `is_seconds`."""
    with progress_bar(total, start, as_share=is_seconds) as update:
        failing: set[str] = set()
        done = start

        def advance(record: Record) -> None:
            nonlocal done
            if isinstance(record, UnitDone):
                failing.update(record.op for failures in record.failures if failures.entry is None)
                done = record.clock if is_seconds else done + 1
                doing = "shrinking" if failing and done == total else f"{record.op} {record.dtype}"
                note = f"  ({plural(len(failing), 'op')} failing)" if failing else ""
                update(done, doing + note)

        yield advance


def show(results: Results, folder: Path) -> None:
    console = console_on(sys.stdout)
    for line in gate.suspects(results):
        say(console, line, "bold red")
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
        show_table(console, _table(results))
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


def show_table(console: Console, table: Table) -> None:
    for segments in console.render_lines(table, pad=False):
        console.print(_without_padding(segments), soft_wrap=True)


def _without_padding(segments: list[Segment]) -> Text:
    line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
    line.rstrip()
    return line


def _table(results: Results) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in ("op", "dtypes", "cases", "elements", "result"):
        table.add_column(heading, justify="right" if heading in ("cases", "elements") else "left", overflow="fold")
    for row in sentences.rows(results):
        cells = [Text(cell) for cell in (row.op, row.dtypes, row.cases, row.elements)]
        table.add_row(*cells, Text(row.result, STYLES.get(row.state, "yellow")))
    return table
