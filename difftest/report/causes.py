"""Sorts the many findings of a run into the few causes that they are likely to have."""

from difftest.records import Finding, cause_in
from difftest.report.plurals import at_most, plural
from difftest.runs.results import Results

_MANY_FINDINGS = 6
_MOST_CAUSES = 10
_MOST_NAMED = 4


def _key(finding: Finding, wrong_alone: set[tuple[str, str, str]]) -> tuple[str, str]:
    if finding.kind == "error":
        return "error", cause_in(finding.message)
    blamed = (name for name in finding.uses if (name, finding.dtype, finding.kind) in wrong_alone)
    return ("primitive", name) if (name := next(blamed, "")) else ("op", finding.title)


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    first, rest = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return f"{first} and {rest:,} more" if rest > 0 else first


def lines(results: Results) -> list[str]:
    """Returns a line for each cause, the commonest first. There are none if that would say no more than the findings.

    Findings go together if they have the same error, if they use a primitive that is wrong on its own, or else if they
    are in the same op. Results that rank their findings are left as they are.
    """
    findings = results.new
    wrong_alone = {(each.uses[0], each.dtype, each.kind) for each in findings if len(each.uses) == 1}
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault(_key(finding, wrong_alone), []).append(finding)
    if results.ranks_findings or len(findings) < _MANY_FINDINGS or len(groups) == len(findings):
        return []
    rows = []
    for (kind, name), group in sorted(groups.items(), key=lambda pair: -len(pair[1])):
        ops, symptoms = _some([each.title for each in group]), _some([str(each.symptom) for each in group])
        what = {
            "error": f"the error {name.strip()!r}, in {ops}",
            "primitive": f"the primitive {name}, in {ops}: {symptoms}",
        }
        rows.append(f"{len(group):>4}  {what.get(kind, f'{name}: {symptoms}')}")
    heading = f"{plural(len(findings), 'finding')}, by {plural(len(groups), 'likely cause')}:"
    return [heading, *at_most(rows, _MOST_CAUSES, "      ")]
