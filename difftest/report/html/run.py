"""report.html: the page of one run."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from difftest.errors import Exit
from difftest.report import causes
from difftest.report.html import cards, facts, grid, links, page
from difftest.report.html.cards import Listed, ShownRun
from difftest.report.html.grid import Cell, State
from difftest.runs.tally import Tally

if TYPE_CHECKING:
    from difftest.report.findings import FindingsReport

STATES = (
    State("new", "✕", "bad", "has a new finding"),
    State("not done", "!", "fault", "its spec is at fault, its worker died, or its record is out of date"),
    State("known", "K", "warn", "has only failures that were accepted, recorded or there before"),
    State("unsupported", "U", "odd", "the backend supports none of its programs"),
    State("unjudged", "~", "open", "more than half of its elements could not be judged"),
    State("explained", "≈", "soft", "passed, with differences that have an explanation"),
    State("passed", "✓", "good", "no element failed, and at least half were judged"),
    State("not reached", "?", "open", "the run ended first"),
    State("skipped", "\N{EN DASH}", "none", "the mode doesn't apply, or nothing was compared"),
)
_ABOUT_BLOCKERS = ("Unsupported: ", "The errors that ", " ")
"""The first words of the notes that the page shows as a table instead."""
_TONES = {Exit.OK: "good", Exit.NEW_FINDING: "bad"}


def _state(tally: Tally, *, is_lost: bool, is_cut_short: bool) -> str:
    if tally.problems or (is_lost and not tally.cases):
        return "not done"
    if not tally.cases and tally.unsupported:
        return "unsupported"
    if not tally.units or (is_cut_short and (tally.cases or not tally.why_skipped)):
        return "not reached"
    if tally.is_mostly_unjudged:
        return "unjudged"
    if tally.explained:
        return "explained"
    return "passed" if tally.decided else "skipped"


def _cells(report: "FindingsReport") -> Iterator[Cell]:
    results, failing = report.results, report.known_failures()
    found = dict.fromkeys([*failing, *(finding.key for finding in results.findings)], "known")
    found |= {finding.key: "new" for finding in results.new} | dict.fromkeys(results.outdated, "not done")
    cut_short = set(results.not_reached)
    for key, tally in results.by_target.items():
        state = found.get(key) or _state(tally, is_lost=key[0] in results.lost, is_cut_short=key in cut_short)
        notes = grid.notes(key, tally)
        notes += [f"Not checked, as {results.undecided[key]}."] if key in results.undecided else []
        notes += ["No random program ran."] if state == "not reached" and tally.cases else []
        notes += [f"Not checked, as {results.outdated[key]}."] if key in results.outdated else []
        notes += [failing[key]] if key in failing else []
        yield Cell(key, state, notes, [tally.accuracy], grid.places(tally))


def render(report: "FindingsReport", folder: Path) -> str:
    results = report.results
    source = ShownRun(report, folder, folder)
    known = causes.of([each for each in results.findings if each.status == "known"], is_ranked=results.ranks_findings)
    shown = [Listed("new", report.causes, source), Listed("known", known, source)]
    headline, _, rest = report.verdict().partition(" Compared ")
    return page.render(
        "run.html",
        headline=headline,
        summary=f"Compared {rest}" if rest else "",
        tone=_TONES.get(results.exit_code, "warn"),
        results=results,
        facts=facts.of(report),
        repeat=report.repeat(folder),
        sections=[(each.title, page.fragment(each.template, **each.context)) for each in report.sections()],
        faults=report.faults(),
        notes=[line for line in report.notes() if not line.startswith(_ABOUT_BLOCKERS)],
        **cards.context(shown),
        fixed=[(entry, links.href(entry.link)) for entry in results.fixed],
        grid=page.packed_json(grid.data(_cells(report), STATES, ["cases"])),
    )
