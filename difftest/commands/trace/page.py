"""The section of a run's page that shows a traced model in program order."""

import math
from typing import NamedTuple

from difftest.commands.trace.results import TracedOp, TraceResults
from difftest.records import Finding
from difftest.report.sentences import amount

_MOST_ROWS = 5000
_MOST_BARS = 1000


class Row(NamedTuple):
    traced: TracedOp
    finding: Finding | None

    @property
    def tone(self) -> str:
        if self.finding:
            return self.finding.status
        return "odd" if self.traced.is_unchecked else "none" if self.traced.reason else "good"

    @property
    def rank(self) -> tuple[int, float]:
        """A key that is greater for a row that matters more."""
        return ["none", "good", "odd", "known", "new"].index(self.tone), self.traced.step.share or 0

    @property
    def height(self) -> float:
        """The share of its bound, as a bar from 0 to 1. The root keeps small shares visible."""
        return 1.0 if self.tone in ("new", "known", "odd") else round(math.sqrt(self.traced.step.share or 0), 3)

    @property
    def words(self) -> str:
        share = self.traced.step.share
        if self.finding and (share is None or share <= 1):
            return "wrong together" if self.finding.together else str(self.finding.symptom)
        if share is None or (self.traced.is_unchecked and not self.finding):
            return self.traced.step.state if self.traced.step.state != "run" else "unsupported"
        return f"{amount(share)}\N{MULTIPLICATION SIGN}" if share > 1 else f"{share:.1%}" if share else "exact"


class ModelView(NamedTuple):
    rows: list[Row]
    """The rows of the table, which for a very long model are those that matter most."""
    bars: list[Row]
    """For each stretch of the model, the op that matters most."""
    length: int


def view(results: TraceResults) -> ModelView | None:
    if not results.model.ops:
        return None
    by_status = sorted(results.findings, key=lambda finding: finding.status == "new")
    findings = {position: finding for finding in by_status for position in finding.positions}
    rows = [Row(traced, findings.get(traced.position)) for traced in results.model.ops]
    step = -(-len(rows) // _MOST_BARS)
    bars = [max(rows[start : start + step], key=lambda row: row.rank) for start in range(0, len(rows), step)]
    gravest = sorted(rows, key=lambda row: row.rank)[len(bars) - _MOST_ROWS :] if len(rows) > _MOST_ROWS else rows
    shown = {row.traced.position: row for row in (*gravest, *bars)}
    return ModelView([shown[position] for position in sorted(shown)], bars, len(rows))
