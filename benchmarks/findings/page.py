"""Writes docs/findings.md from the defects, their results and the template page.md.j2."""

from pathlib import Path
from typing import get_args

import jinja2

from benchmarks.findings import outcomes, standings
from benchmarks.findings.defects import Harm, Topic, defects_of
from benchmarks.findings.standings import History, Standing

PAGE = Path(__file__).parents[2] / "docs" / "findings.md"


def _cell(text: str) -> str:
    return text.replace("|", r"\|")


def _thread(url: str) -> str:
    """Names a thread as GitHub does, such as jax#123."""
    parts = url.partition("#")[0].split("/")
    return f"{parts[4]}#{parts[6]}" if parts[5:6] in (["issues"], ["pull"], ["discussions"]) else "report"


def render(topics: list[Topic], results: outcomes.Results) -> str:
    versions, defects = outcomes.versions_in(results), defects_of(topics)
    histories = {defect.repro: History(defect, results.get(defect.repro, {}), versions[-1]) for defect in defects}
    ranked = sorted(histories.values(), key=lambda history: get_args(Harm).index(history.defect.harm))
    everywhere = [version for version in versions if all(version in history.outcomes for history in ranked)]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"cell": _cell, "thread": _thread}
    return environment.get_template("page.md.j2").render(
        topics=topics,
        histories=histories,
        by_standing={name: [history for history in ranked if history.standing == name] for name in get_args(Standing)},
        known_upstream=[history for history in ranked if history.standing in ("reported", "documented")],
        versions=versions,
        everywhere=everywhere,
        between=[version for version in versions if version not in everywhere],
        searched=sorted({str(defect.searched) for defect in defects if defect.searched}),
        preamble=outcomes.PREAMBLE,
        hang_seconds=outcomes.HANG_SECONDS,
        ulps=standings.DEFAULT_ULPS,
        narrow_ulps=standings.DEFAULT_NARROW_ULPS,
    )
