"""Prints lines, tables and a progress bar, in colour only on a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from difftest.errors import Exit, printable
from difftest.records.accuracy import TaskDone
from difftest.records.base import Record
from difftest.records.events import UnitDone
from difftest.report.plurals import plural

STYLES = {Exit.OK: "green", Exit.NEW_FINDING: "red"}


def _is_fancy(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def console_on(stream: TextIO) -> Console:
    if _is_fancy(stream):
        return Console(file=stream)
    return Console(file=stream, force_terminal=False, color_system=None, width=1000)


def say(console: Console, text: str, style: str = "") -> None:
    # Left to the terminal to wrap, so that a path or a command can be copied in one piece.
    console.print(Text(printable(text), style), soft_wrap=True)


def show_table(console: Console, table: Table) -> None:
    for segments in console.render_lines(table, pad=False):
        console.print(_without_padding(segments), soft_wrap=True)


def _without_padding(segments: list[Segment]) -> Text:
    line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
    line.rstrip()
    return line


@contextmanager
def progress(total: float, *, is_seconds: bool, start: float) -> Iterator[Callable[[Record], None]]:
    """Gives a function to call with each record. `total` is in tasks, unless it `is_seconds`."""
    if not _is_fancy(sys.stderr):
        yield lambda record: None
        return
    share = TaskProgressColumn() if is_seconds else MofNCompleteColumn()
    columns = [BarColumn(), share, TimeElapsedColumn(), TextColumn("{task.description}", markup=False)]
    with Progress(*columns, console=console_on(sys.stderr), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("starting the backend", total=total, completed=int(start))
        failing: set[str] = set()
        done = start

        def advance(record: Record) -> None:
            nonlocal done
            if isinstance(record, UnitDone):
                failing.update(record.op for failures in record.failures if failures.entry is None)
            if isinstance(record, UnitDone | TaskDone):
                done = record.clock if is_seconds else done + 1
                doing = "shrinking" if failing and done == total else f"{record.op} {record.dtype}"
                note = f"  ({plural(len(failing), 'op')} failing)" if failing else ""
                bar.update(task, completed=done, description=doing + note)

        yield advance
