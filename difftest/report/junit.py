"""junit.xml: a suite for each op, and a test for each of its dtypes and modes."""

from collections import defaultdict
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from difftest.errors import Exit, printable
from difftest.records import Finding, Key
from difftest.report import outcomes, sentences
from difftest.report.plurals import plural
from difftest.runs.results import Results

if TYPE_CHECKING:
    from difftest.report.findings import FindingsReport


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    """Adds an element, with control characters escaped, since XML has no way to write most of them."""
    element = SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})
    element.text = printable(text) or None
    return element


def _described(results: Results, findings: list[Finding]) -> str:
    lines = []
    for finding in findings:
        accepted = results.accepted(finding)
        lines += [finding.headline, *sentences.details(finding), f"repro: {finding.repro}"]
        lines += [f"known: {sentences.entry_line(results, accepted)}", ""] if accepted else [""]
    return "\n".join(lines)


def _add_outcome(test: Element, results: Results, key: Key, findings: list[Finding], causes: dict[str, str]) -> None:
    tally, new = results.by_target[key], [finding for finding in findings if finding.status == "new"]
    if problems := [text for _, text in tally.problems.values()]:
        _add(test, "error", "\n".join(problems), message=problems[0], type="spec")
    elif new:
        leads = dict.fromkeys(f"{causes[finding.id]}\n\n" for finding in new)
        _add(test, "failure", "".join(leads) + _described(results, new), message=new[0].headline, type=new[0].kind)
    elif reason := results.outdated.get(key) or results.newly_unsupported.get(key):
        _add(test, "error", message=reason, type="not checked")
    elif tally.is_mostly_unjudged:
        _add(test, "skipped", message=f"mostly unjudged: {outcomes.unjudged(key, tally)}")
    elif not tally.decided and not findings:
        # Green means that something was checked.
        why = tally.why_unsupported or tally.why_skipped
        idle = f"nothing was compared: {results.undecided[key]}" if tally.cases else "not reached"
        _add(test, "skipped", message=why[1].partition("\n")[0] if why and not tally.cases else idle)
    lines = [f"Compared {outcomes.elements(tally)}."] if tally.elements else []
    lines += [f"Unjudged: {outcomes.unjudged(key, tally)}"] if tally.unjudged else []
    if known := [finding for finding in findings if finding.status == "known"]:
        lines.append(_described(results, known))
    if lines:
        _add(test, "system-out", "\n".join(lines))


def xml(report: "FindingsReport") -> str:
    results = report.results
    root, suites = Element("testsuites", name="difftest", time=f"{results.clock:.1f}"), dict[str, Element]()
    findings = defaultdict(list)
    for finding in results.findings:
        findings[finding.key].append(finding)
    causes = {
        finding.id: f"Likely cause {number} of {len(report.causes)}, with {plural(len(cause.findings), 'finding')}: "
        + cause.title
        for number, cause in enumerate(report.causes, 1)
        for finding in cause.findings
    }
    for key in results.by_target:
        op, dtype, mode = key
        suites[op] = suites[op] if op in suites else _add(root, "testsuite", name=op)
        seconds = f"{results.by_target[key].milliseconds / 1000:.3f}"
        test = _add(suites[op], "testcase", classname=op, name=f"{dtype} {mode}", time=seconds)
        _add_outcome(test, results, key, findings[key], causes)
    if results.exit_code in (Exit.NOT_DONE, Exit.INTERRUPTED):
        test = _add(
            _add(root, "testsuite", name="difftest"), "testcase", classname="difftest", name="the run", time="0"
        )
        _add(test, "error", "\n".join(report.faults()), message=report.verdict(), type="run")
    for group in [root, *root]:
        for name, tag in [("tests", "testcase"), ("failures", "failure"), ("errors", "error")]:
            group.set(name, str(len(list(group.iter(tag)))))
    # The usual schema allows `skipped` on a suite, and not on the root.
    for suite in root:
        suite.set("skipped", str(len(list(suite.iter("skipped")))))
        suite.set("time", f"{sum(float(test.attrib['time']) for test in suite):.3f}")
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
