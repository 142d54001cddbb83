"""A table of text, which the terminal, the summary and the pages all show."""

from collections.abc import Sequence
from typing import NamedTuple

from difftest.report.markdown import escaped

_NUMERIC = {
    "cases",
    "elements",
    "values",
    "results",
    "share",
    "ULP",
    "max ULP",
    "correctly rounded",
    "wrong",
    "flushed",
}


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    numeric: set[str] = _NUMERIC
    """The headings of the columns that are aligned to the right."""


def as_markdown(table: Table) -> str:
    rule = "".join("--:|" if heading in table.numeric else "---|" for heading in table.headings)
    head, *rows = (f"| {' | '.join(map(escaped, row))} |" for row in [table.headings, *table.rows])
    return "\n".join([head, f"|{rule}", *rows])
