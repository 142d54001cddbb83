"""The data of the grid of ops by dtype. The page draws it, since it has tens of thousands of cells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from difftest import dtypes
from difftest.errors import abbreviate, printable
from difftest.records import Key
from difftest.report import outcomes
from difftest.report.plurals import plural
from difftest.runs.tally import Tally


class State(NamedTuple):
    name: str
    glyph: str
    tone: str
    """The name of a class in style.css."""
    meaning: str


@dataclass(frozen=True)
class Cell:
    key: Key
    state: str
    notes: Sequence[str]
    accuracy: Sequence[Counter[int]]
    """For each run that is shown, the cases by their worst error."""


def notes(key: Key, tally: Tally) -> list[str]:
    lines = [problem for _, problem in tally.problems.values()]
    if tally.cases:
        lines.append(f"{plural(tally.cases, 'case')}, {outcomes.elements(tally)}")
    lines += [f"Unjudged: {outcomes.unjudged(key, tally)}"] if tally.unjudged else []
    lines += [f"Explained: {reason} ({count:,})" for reason, count in tally.explained.most_common()]
    if tally.why_unsupported:
        lines.append(f"{plural(tally.unsupported, 'program')} unsupported: {tally.why_unsupported[1]}")
    return lines + ([tally.why_skipped[1]] if tally.why_skipped and not tally.cases else [])


def data(cells: Iterable[Cell], states: Sequence[State], runs: Sequence[str]) -> dict[str, Any]:
    """Returns the grid as JSON data. `states` has the gravest first.

    A cell is a list of indices, and each text is kept once.
    """
    cells, texts = list(cells), dict[str, int]()
    ops, used, modes = (list(dict.fromkeys(cell.key[axis] for cell in cells)) for axis in range(3))
    order = [*dtypes.GROUPS["floats"], *dtypes.GROUPS["complex"], *dtypes.NAMES, *used]
    used.sort(key=order.index)
    places = [
        {name: index for index, name in enumerate(names)} for names in (ops, used, modes, [s.name for s in states])
    ]
    rows = [
        [
            *(place[name] for place, name in zip(places, (*cell.key, cell.state), strict=True)),
            [texts.setdefault(note, len(texts)) for note in cell.notes],
            cell.accuracy,
        ]
        for cell in cells
    ]
    return {
        "ops": [printable(op) for op in ops],
        "dtypes": used,
        "modes": modes,
        "states": [state._asdict() for state in states],
        "runs": runs,
        "texts": [printable(abbreviate(text, 300)) for text in texts],
        "cells": rows,
    }
