"""Prints lines, tables and a progress bar, in colour only on a terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import rich.table
from rich.console import Console, JustifyMethod
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from difftest.errors import Exit, continued, printable
from difftest.records import Done, Record, UnitDone
from difftest.report import heartbeat
from difftest.report.plurals import plural
from difftest.report.tables import Table

STYLES = {Exit.OK: "green", Exit.NEW_FINDING: "red"}


def console_on(stream: TextIO) -> Console:
    if heartbeat.is_fancy(stream):
        return Console(file=stream)
    return Console(file=stream, force_terminal=False, color_system=None, width=1000)


def say(console: Console, text: str, style: str = "") -> None:
    """Prints one line, after any blank lines that the text begins with. A line break within it is marked."""
    line = text.lstrip("\n")
    # Left to the terminal to wrap, so that a path or a command can be copied in one piece.
    console.print(Text(text.removesuffix(line) + printable(continued(line)), style), soft_wrap=True)


def _cell(text: str, style: str = "") -> Text:
    return Text(printable(text.replace("\n", r"\n")), style)


@contextmanager
def progress(total: float, *, is_seconds: bool, start: float) -> Iterator[Callable[[Record], None]]:
    """Gives a function to call with each record. `total` is in tasks, unless it `is_seconds`."""
    share = TaskProgressColumn() if is_seconds else MofNCompleteColumn()
    columns = [BarColumn(), share, TimeElapsedColumn(), TextColumn("{task.description}", markup=False)]
    console, is_plain = console_on(sys.stderr), not heartbeat.is_fancy(sys.stderr)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=is_plain) as bar:
        task = bar.add_task("starting the backend", total=total, completed=int(start))
        failing: set[str] = set()
        done = start

        def advance(record: Record) -> None:
            nonlocal done
            if isinstance(record, UnitDone):
                failing.update(record.op for failures in record.failures if failures.entry is None)
            if isinstance(record, Done):
                done = record.clock if is_seconds else done + record.is_final
                doing = "shrinking" if failing and done == total else f"{record.op} {record.dtype}"
                note = f" ({plural(len(failing), 'op')} failing)" if failing else ""
                bar.update(task, completed=done, description=_cell(doing + note).plain)
                reached = f"{done / total:.0%} of the budget" if is_seconds else f"{done:,} of up to {total:,} tasks"
                heartbeat.set_status(f"{reached}, at {_cell(doing + note).plain}")

        yield advance


def show_table(console: Console, table: Table, styles: Sequence[str] = (), indent: str = "") -> None:
    """Prints a table. `styles` are for the last cell of each row."""
    drawn = rich.table.Table(box=None, pad_edge=False)
    for heading in table.headings:
        justify: JustifyMethod = "right" if heading in table.numeric else "left"
        drawn.add_column(heading if drawn.columns else indent + heading, justify=justify, overflow="fold")
    for (first, *cells, last), style in zip(table.rows, styles or [""] * len(table.rows), strict=True):
        drawn.add_row(*map(_cell, (indent + first, *cells)), _cell(last, style))
    for segments in console.render_lines(drawn, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        console.print(line, soft_wrap=True)


def show_closing(notes: list[str], fixed: list[str], faults: list[str], verdict: str, exit_code: Exit) -> None:
    """Prints the lines that end a run. The faults go to stderr."""
    console = console_on(sys.stdout)
    for line in notes:
        say(console, line, "dim")
    for line in fixed:
        say(console, line, "green")
    for line in faults:
        say(console_on(sys.stderr), line, "yellow")
    say(console, verdict, f"bold {STYLES.get(exit_code, 'yellow')}")


def where_the_reports_are(folder: Path) -> str:
    return f"Report: {folder / 'report.html'} and {folder / 'results.json'}"
