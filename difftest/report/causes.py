"""Sorts the many findings of a run into the few causes that they are likely to have."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from difftest.records import Finding, Key, Symptom, cause_in
from difftest.report.plurals import at_most, plural
from difftest.report.sentences import gravest_first

_MOST_CAUSES = 10
_MOST_NAMED = 4
_MOST_FOLDED = 8
_FAILED_CHECK = re.compile(r"Check failed: .*")
"""The line with which XLA aborts."""


class Cause(NamedTuple):
    """Some findings that are likely to be one defect, the gravest first."""

    title: str
    findings: Sequence[Finding]

    @property
    def in_full(self) -> list[Finding]:
        """For each symptom, the findings of its gravest target. The rest show it again in other dtypes or modes."""
        first: dict[Symptom, Key] = {}
        return [each for each in self.findings if first.setdefault(each.symptom, each.key) == each.key]

    @property
    def folded(self) -> list[Finding]:
        shown = {finding.id for finding in self.in_full}
        return [finding for finding in self.findings if finding.id not in shown]


def _key(finding: Finding, wrong_alone: set[tuple[str, str, str]]) -> tuple[str, str]:
    if finding.kind == "error":
        return "error", cause_in(finding.message)
    if finding.symptom is Symptom.CRASH and (check := _FAILED_CHECK.search(finding.message)):
        return "abort", cause_in(check[0])
    blamed = (name for name in finding.uses if (name, finding.dtype, finding.kind) in wrong_alone)
    return ("primitive", name) if (name := next(blamed, "")) else ("op", finding.title)


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    first, rest = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return f"{first} and {rest:,} more" if rest > 0 else first


def _title(kind: str, name: str, findings: list[Finding]) -> str:
    ops, symptoms = _some([each.title for each in findings]), _some([str(each.symptom) for each in findings])
    if kind in ("error", "abort"):
        return f"the {kind} {name.strip()!r}, in {ops}"
    is_shared = kind == "primitive" and len({each.title for each in findings}) > 1
    return f"the primitive {name}, in {ops}: {symptoms}" if is_shared else f"{ops}: {symptoms}"


def of(findings: Sequence[Finding], *, is_ranked: bool = False) -> list[Cause]:
    """Returns the likely causes, the gravest first, or in the order of the findings if those are ranked already.

    Findings go together if they have the same error, if they use a primitive that is wrong on its own, or else if they
    are in the same op.
    """
    wrong_alone = {(each.uses[0], each.dtype, each.kind) for each in findings if len(each.uses) == 1}
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings if is_ranked else gravest_first(findings):
        groups.setdefault(_key(finding, wrong_alone), []).append(finding)
    for (kind, _), group in groups.items():
        if kind == "primitive" and not is_ranked:  # The primitive alone is the case to read.
            group.sort(key=lambda finding: len(finding.uses) > 1)
    return [Cause(_title(*key, group), group) for key, group in groups.items()]


def count(causes: Sequence[Cause]) -> str:
    """Returns words such as "12 findings, by 5 likely causes"."""
    findings = sum(len(cause.findings) for cause in causes)
    return f"{plural(findings, 'finding')}, by {plural(len(causes), 'likely cause')}"


def lines(causes: Sequence[Cause]) -> list[str]:
    """Returns a heading and a line for each cause. A single finding needs neither."""
    rows = [f"{len(cause.findings):>4}  {cause.title}" for cause in causes]
    has_several = sum(len(cause.findings) for cause in causes) > 1
    return [f"{count(causes)}:", *at_most(rows, _MOST_CAUSES, "      ")] if has_several else []


def folded_lines(cause: Cause) -> list[str]:
    """Returns the lines that name the findings of a cause which are not shown in full."""
    rows = at_most([f"  {finding.headline} ({finding.id})" for finding in cause.folded], _MOST_FOLDED, "  ")
    return ["Likely of the same cause:", *rows] if rows else []
