"""A card for each finding: what is wrong, the numbers, the pictures, the repro and the baseline entry."""

import itertools
import math
import os
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markupsafe import Markup

from difftest.records import Finding, Key, Symptom
from difftest.report import bug_report, causes, entries, meshes, sentences
from difftest.report.causes import Cause
from difftest.report.findings import FindingsReport
from difftest.report.html import links, page, recorded, values
from difftest.report.plurals import plural
from difftest.runs.results import Results

_ROOM = 10_000_000
"""Characters for all cards. Once they are spent, the less grave findings keep only their text and links."""
_LONGEST_PLAIN_SCRIPT = 3000
_LONGEST_SCRIPT = 200_000
_LONGEST_STABLEHLO = 8000
_LONGEST_HLO = 200_000
_LONGEST_MESSAGE = 4000

_SENTENCES = {
    Symptom.CRASH: "The backend's process died on this case.",
    Symptom.TIMEOUT: "The backend gave no answer on this case within the timeout.",
    Symptom.ERROR: "The backend raised an error on a case that the reference accepts.",
    Symptom.WITHDRAWN: "This used to run, and the backend now says that it doesn't support it.",
    Symptom.CHANGED_INPUT: "The backend changed one of its inputs.",
    Symptom.SHAPE: "The backend's output has the wrong shape.",
    Symptom.DTYPE: "The backend's output has the wrong dtype.",
}


@dataclass(frozen=True)
class ShownRun:
    """A run, and the folder of the page that shows it."""

    report: FindingsReport
    folder: Path
    page_folder: Path

    @property
    def results(self) -> Results:
        return self.report.results


@dataclass(frozen=True)
class Card:
    finding: Finding
    status: str
    source: ShownRun
    note: str = ""
    is_folded: bool = False


@dataclass(frozen=True)
class Listed:
    """The findings of one status, by cause."""

    status: str
    causes: Sequence[Cause]
    source: ShownRun
    notes: Mapping[str, str] = field(default_factory=dict)
    """A further sentence for some findings, by id."""

    def cards_of(self, cause: Cause) -> Iterator[Card]:
        for findings, is_folded in [(cause.in_full, False), (cause.folded, True)]:
            yield from (Card(one, self.status, self.source, self.notes.get(one.id, ""), is_folded) for one in findings)


def _sentence(finding: Finding) -> str:
    if (element := finding.element) is None:
        return _SENTENCES.get(finding.symptom, "")
    inputs = ", ".join(f"{name} = {value}" for name, value in element.inputs.items())
    place = f"For {inputs}" if inputs else f"At {list(element.index)}" if element.index else "On this case"
    right = "the other gives {}" if element.truth_from == "against" else "{} is expected"
    gives = f"{place}, the backend gives {element.got} where {right.format(element.expected)}"
    return f"{gives}: {sentences.ulps_off(element)}." if sentences.ulps_off(element) else f"{gives}."


def _pictures(finding: Finding, kept: recorded.Pictures) -> dict[str, Any]:
    pictures, element = kept.pictures, finding.element
    if (
        element
        and str(element.got).endswith("j")
        and not any(picture.get("kind") in ("pairs", "plane") for picture in pictures)
    ):
        sides = {"expected": complex(element.expected), "got": complex(element.got)}
        if all(math.isfinite(side.real) and math.isfinite(side.imag) for side in sides.values()):
            pictures = [
                *pictures,
                {"kind": "pairs"} | {name: [[side.real], [side.imag]] for name, side in sides.items()},
            ]
    if not (element and pictures):
        return {}
    inputs = {name: complex(value) for name, value in element.inputs.items()}
    # As text, which can spell NaN.
    at = {name: [str(value.real), str(value.imag)] for name, value in inputs.items()}
    return {"pictures": pictures, "at": at, "ulps": element.ulps, "against": element.truth_from == "against"}


def _extras(card: Card, worst: float) -> dict[str, Any]:
    finding, folder = card.finding, card.source.folder
    kept, script = recorded.pictures(folder, finding), recorded.text(folder, finding.repro) or ""
    pictures = _pictures(finding, kept)
    needs_entry = finding.status == "new" and card.status != "fixed" and finding.symptom is not Symptom.WITHDRAWN
    needs_entry = needs_entry and not card.source.results.accepted_by and not finding.flaky
    stablehlo = recorded.text(folder, finding.stablehlo) if finding.stablehlo else None
    hlo = recorded.text(folder, finding.blame.hlo) if finding.blame and finding.blame.hlo else None
    modules = re.findall(r"^// ((?:before|after) .*)\n((?s:.*?))\n\n(?=// |\Z)", hlo or "", re.MULTILINE)
    return {
        "hlo": [(title, page.packed(text.encode())) for title, text in modules]
        if len(hlo or "") <= _LONGEST_HLO
        else [],
        "values": values.table(finding, kept.dtype),
        "pictures": page.packed_json(pictures) if pictures else "",
        "script": script if len(script) <= _LONGEST_PLAIN_SCRIPT else "",
        "packed_script": page.packed(script.encode()) if _LONGEST_PLAIN_SCRIPT < len(script) <= _LONGEST_SCRIPT else "",
        "entry": entries.text(finding, kept.failing, worst) if needs_entry else "",
        "stablehlo": page.packed(stablehlo.encode()) if stablehlo and len(stablehlo) <= _LONGEST_STABLEHLO else "",
    }


def _rendered(card: Card, extras: dict[str, Any] | None) -> Markup:
    finding, source = card.finding, card.source
    accepted, message = source.results.accepted(finding), finding.message
    files = [
        *sentences.files_of(finding).values(),
        finding.stablehlo,
        bug_report.path_of(finding) if recorded.text(source.folder, bug_report.path_of(finding)) else None,
        *(stored.file for stored in finding.case.inputs.values()),
    ]
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[: _LONGEST_MESSAGE // 2]}\n[...]\n{message[-_LONGEST_MESSAGE // 2 :]}"
    return page.fragment(
        "card.html",
        card=card,
        finding=finding,
        sentence=_sentence(finding),
        error=sentences.at_worst(finding),
        details=[detail for detail in sentences.details(finding.model_copy(update={"message": ""})) if detail],
        message=message if extras else message[:200],
        cases=plural(finding.cases, "case"),
        shards=finding.sharded.shards if finding.sharded else (),
        meshes=meshes,
        accepted=accepted,
        link=accepted and links.href(accepted.link),
        files={name: links.to_file(source.folder / name, source.page_folder) for name in filter(None, files)},
        replay=shlex.join(["difftest", "replay", os.path.relpath(source.folder, source.page_folder), finding.id]),
        extras=extras,
    )


def _all_rendered(cards: list[Card]) -> Iterator[Markup]:
    # A finding that is one region of several doesn't know its own worst error.
    worst: defaultdict[tuple[Key, Symptom], float] = defaultdict(float)
    for finding in (card.finding for card in cards if card.finding.status == "new"):
        worst[finding.key, finding.symptom] = max(worst[finding.key, finding.symptom], finding.excess)
    room = _ROOM - 1200 * len(cards)
    for card in cards:
        html = _rendered(card, _extras(card, worst[card.finding.key, card.finding.symptom]) if room > 0 else None)
        room -= len(html) - 1200
        yield html


def context(lists: Sequence[Listed]) -> dict[str, Any]:
    """Returns what base.html needs to list the cards by cause, and to filter them by status and by symptom."""
    cards = [card for listed in lists for cause in listed.causes for card in listed.cards_of(cause)]
    rendered, by_symptom = _all_rendered(cards), sorted(cards, key=lambda card: card.finding.symptom.order)
    counts = [f"{listed.status.capitalize()}: {causes.count(listed.causes)}." for listed in lists if listed.causes]
    every_cause = [cause for listed in lists for cause in listed.causes]
    return {
        "causes": [(cause, itertools.islice(rendered, len(cause.findings))) for cause in every_cause],
        "count": " ".join(counts) or "None.",
        "statuses": Counter(card.status for card in cards),
        "symptoms": Counter(card.finding.symptom for card in by_symptom),
    }
