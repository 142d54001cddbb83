"""The page of `difftest compare`."""

from collections.abc import Iterator
from pathlib import Path

from difftest.commands.compare import differences
from difftest.commands.compare.comparison import Comparison
from difftest.records import Finding, Key
from difftest.report import causes, sentences
from difftest.report.html import cards, facts, grid, page
from difftest.report.html.cards import Listed, ShownRun
from difftest.report.html.grid import Cell, State
from difftest.runs.tally import Tally

STATES = (
    State("broke", "✕", "bad", "has a finding that A lacks, or one that grew worse"),
    State("no longer supported", "U", "fault", "it ran in A, and is unsupported in B"),
    State("no longer judged", "~", "fault", "it was checked in A, and is mostly unjudged or not compared in B"),
    State("less accurate", "▼", "warn", "its errors are larger in B"),
    State("fixed", "✓", "good", "a finding of A is gone"),
    State("more accurate", "▲", "soft", "its errors are smaller in B"),
    State("still wrong", "K", "odd", "both runs have the finding"),
    State("same", "=", "none", "nothing changed"),
    State("not compared", "?", "open", "only one run has cases of it"),
)


def _cells(found: Comparison, before: ShownRun, after: ShownRun) -> Iterator[Cell]:
    keys: dict[str, list[Key]] = {
        "broke": [finding.key for finding in [*found.broke, *(new for _, new in found.worse)]],
        "no longer supported": found.withdrawn,
        "no longer judged": list(found.unjudged),
        "less accurate": [slide.key for slide in found.less_accurate],
        "fixed": [finding.key for finding in found.fixed],
        "more accurate": [slide.key for slide in found.more_accurate],
        "still wrong": [finding.key for finding in found.unchanged],
        "not compared": [*found.only_before, *found.only_after],
    }
    states = {key: state for state in reversed(keys) for key in keys[state]}
    for key in before.results.by_target | after.results.by_target:
        tallies = {name: source.results.by_target.get(key, Tally()) for name, source in [("A", before), ("B", after)]}
        if any(tally.cases for tally in tallies.values()):
            notes = [f"{name}: {note}" for name, tally in tallies.items() for note in grid.notes(key, tally)]
            accuracy = [tally.accuracy for tally in tallies.values()]
            yield Cell(key, states.get(key, "same"), notes, accuracy, grid.places(tallies["B"]))


def _was(old: Finding) -> str:
    return f"In A: {sentences.at_worst(old)}." if old.worst else ""


def render(found: Comparison, before: ShownRun, after: ShownRun) -> str:
    notes = {new.id: _was(old) for old, new in found.worse}
    groups = [
        ("broke", found.broke, after),
        ("worse", [new for _, new in found.worse], after),
        ("fixed", found.fixed, before),
        ("unchanged", found.unchanged, after),
    ]
    shown = [Listed(status, causes.of(findings), source, notes) for status, findings, source in groups]
    runs = {"A": before, "B": after}
    faults = [
        f"{name} did not finish, so it may lack findings." for name in runs if runs[name].results.outcome != "complete"
    ]
    faults += [] if found.shared else ["The runs have cases of no op, dtype and mode in common."]
    faults += [f"No longer judged: {line}" for line in differences.unjudged(found)]
    broke = len(found.broke) + len(found.worse) + len(found.withdrawn)
    return page.render(
        Path(__file__).with_name("comparison.html"),
        headline=f"{broke:,} broke or grew worse."
        if broke
        else "Not all was compared."
        if faults
        else "Nothing broke.",
        summary=differences.lines(found)[-1],
        tone="bad" if broke else "warn" if faults or found.less_accurate else "good",
        found=found,
        runs=[(name, facts.of(run.report), run.results.started.command) for name, run in runs.items()],
        faults=faults,
        **cards.context(shown),
        grid=page.packed_json(grid.data(_cells(found, before, after), STATES, list(runs))),
    )
