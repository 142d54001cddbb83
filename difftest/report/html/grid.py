"""The data of the grid of ops by dtype. The page draws it, since it has tens of thousands of cells."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from difftest import dtypes
from difftest.errors import abbreviate, printable
from difftest.oracle.bands import INFINITE, ZERO
from difftest.records import Band, Key
from difftest.report import outcomes
from difftest.report.html import names
from difftest.report.plurals import plural
from difftest.runs.tally import Tally


class State(NamedTuple):
    name: str
    glyph: str
    tone: str
    """The name of a class in style.css."""
    meaning: str


class Place(NamedTuple):
    """A range of magnitudes of one input."""

    name: str
    kind: str
    values: int
    """How many elements are there, or 0 if that is not known."""
    low: float
    high: float


@dataclass(frozen=True)
class Cell:
    key: Key
    state: str
    notes: Sequence[str]
    accuracy: Sequence[Counter[int]]
    """For each run that is shown, the cases by their worst error."""
    places: Sequence[Place] = ()


def places(tally: Tally) -> list[Place]:
    """Returns where the explained and the unjudged elements lie, and the span of the values around them."""
    found = [
        Place(printable(name), kind, *band[:3])
        for kind, by_input in [("explained", tally.explained_bands), ("unjudged", tally.unjudged_bands)]
        for name, region in by_input.items()
        for band in map(Band.joined, _stretches(region))
    ]
    spans = {printable(name): span for name, span in tally.spans.items()}
    for name in dict.fromkeys(place.name for place in found if place.name in spans):
        # The span is that of a sample.
        ends = [*spans[name], *(end for place in found if place.name == name for end in (place.low, place.high))]
        found.append(Place(name, "tried", 0, min(ends), max(ends)))
    return found


def _stretches(region: dict[int, Band]) -> list[list[Band]]:
    """Returns the bands of finite values other than 0, with neighbours together."""
    numbered = enumerate(sorted(number for number in region if ZERO < number < INFINITE))
    runs = itertools.groupby(numbered, lambda pair: pair[1] - pair[0])
    return [[region[number] for _, number in run] for _, run in runs]


def notes(key: Key, tally: Tally) -> list[str]:
    lines = [problem for _, problem in tally.problems.values()]
    if tally.cases:
        lines.append(f"{plural(tally.cases, 'case')}, {outcomes.elements(tally)}")
    lines += [f"Unjudged: {outcomes.unjudged(key, tally)}"] if tally.unjudged else []
    lines += [f"Explained: {reason} ({count:,})" for reason, count in tally.explained.most_common()]
    lines += [f"The explained ones are at {where}"] if (where := outcomes.explained_where(key, tally)) else []
    lines += [f"Not compared, as the op leaves them undefined: {tally.undefined:,}"] if tally.undefined else []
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
    axes = ops, used, modes, [state.name for state in states]
    indices = [{name: index for index, name in enumerate(axis)} for axis in axes]
    rows = [
        [
            *(index[name] for index, name in zip(indices, (*cell.key, cell.state), strict=True)),
            [texts.setdefault(note, len(texts)) for note in cell.notes],
            cell.accuracy,
            cell.places,
        ]
        for cell in cells
    ]
    return {
        "ops": [printable(op) for op in ops],
        "names": list(map(names.of, ops)),
        "dtypes": used,
        "modes": modes,
        "states": [state._asdict() for state in states],
        "runs": runs,
        "texts": [printable(abbreviate(text, 300)) for text in texts],
        "cells": rows,
    }
