"""The sentences about a finding that every report shares, as plain text."""

from collections import Counter
from collections.abc import Iterable

from difftest.errors import abbreviate
from difftest.records import Accepted, Blame, Element, Finding, Symptom
from difftest.report import case_layout, error_maps, meshes
from difftest.report.plurals import at_most, plural
from difftest.runs.results import Results

_MOST_LINES_OF_CODE = 12
_FLAKY = "It is flaky: the case passed in a fresh process. Another case of it, or an earlier program, may be the cause."
_LAYERS = {
    "frontend": "{} fails in the same way, so the defect is in JAX's lowering or in the kernel itself.",
    "backend": "{} gets it right, so the defect is in this backend.",
}
_SHRINKING = {
    "out of budget": "The budget for shrinking ran out, so this case may not be minimal.",
    "not reproduced": "It did not fail when it was run again, so it may be intermittent. The case is not shrunk.",
    "not tried": "This case is not shrunk.",
}


def amount(ulps: float) -> str:
    return f"{ulps:,.0f}" if 10 <= ulps < 1e7 else f"{ulps:.2g}"


def ulps_off(element: Element | None) -> str:
    if element is None or element.ulps is None or complex(element.truth) == 0:
        return ""
    return f"{amount(element.ulps)} ULP off, {amount(element.allowed_ulps or 0)} allowed"


def at_worst(finding: Finding) -> str:
    """Returns the size of a finding's greatest error. Its shrunk case may be worse than any that was drawn."""
    elements = [element for element in (finding.worst, finding.element) if element]
    if in_ulps := [element for element in elements if ulps_off(element)]:
        return f"at worst {ulps_off(max(in_ulps, key=lambda element: element.ulps or 0))}"
    return f"such as {elements[0].got} for {elements[0].expected}" if elements else ""


def difference(element: Element, *, placed: bool = True) -> str:
    output = f"output {element.output} " if element.output else ""
    place = f"{output}at {list(element.index)}  " if placed and element.index else output
    notes = [error] if (error := ulps_off(element)) else []
    if element.part:
        notes.append(f"in the {'real' if element.part == 'real' else 'imaginary'} part")
    if element.truth_from == "against":
        nearer = {"this": "this backend is nearer", "other": "the other is nearer", None: "neither is nearer"}
        sides = f"{place}the other backend gives {element.expected}  this one {element.got}"
        return f"{sides}  ({', '.join([*notes, f'the truth is {element.reference}', nearer[element.nearer]])})"
    if element.truth_from != "numpy":
        notes.append("by mpmath; NumPy is wrong too" if element.truth_from == "mpmath" else "by the example")
    return f"{place}expected {element.expected}  got {element.got}" + (f"  ({', '.join(notes)})" if notes else "")


def files_of(finding: Finding) -> dict[str, str]:
    """Returns the paths of the files to point a reader to, by what each file is."""
    named = {
        "repro": finding.repro,
        "commands": finding.commands and finding.repro.removesuffix("py") + "sh",
        "spec": finding.spec,
        "HLO": finding.blame and finding.blame.hlo,
    }
    return {what: path for what, path in named.items() if path}


def _blame(blame: Blame) -> list[str]:
    if not blame.passes:
        found = (
            "Leaving out XLA's passes doesn't mend it"
            if blame.is_complete
            else "The search for XLA's pass was cut short"
        )
        return [f"It is right when run eagerly. {found}."]
    which = f"pass {blame.passes[0]}" if len(blame.passes) == 1 else f"passes {', '.join(blame.passes)} together"
    others = f" So does leaving out {' or '.join(blame.others)}." if blame.others else ""
    return [f"It is right when run eagerly. Leaving out XLA's {which} mends it.{others}"]


def case_lines(finding: Finding) -> list[str]:
    """Returns the lines that show a finding's case, and what is wrong with it."""
    case, element = case_layout.arrays(finding), finding.element
    if element is None:
        return [*case, *(abbreviate(line, 200) for line in finding.message.splitlines()[:4])]
    is_single = all(len(stored.values or "..") == 1 for stored in finding.case.inputs.values())
    wrong = difference(element, placed=not is_single)
    return [f"{case[0]}  {wrong}"] if is_single and len(case) == 1 else [*case, wrong]


def _code(finding: Finding) -> list[str]:
    return at_most([abbreviate(line, 300) for line in finding.call.splitlines()], _MOST_LINES_OF_CODE)


def _extent(finding: Finding) -> list[str]:
    """Returns the sentence, if any, on how much of a model a finding is about."""
    if finding.together:
        return ["It is right when each op runs alone, with its constants as inputs."]
    others = len(finding.positions) - 1
    return [f"The same goes wrong in {plural(others, 'later op')} of the model."] if others > 0 else []


def details(finding: Finding) -> list[str]:
    """Returns the lines under a finding's headline."""
    element, worst = finding.element, finding.worst
    lines = [*_code(finding), *case_lines(finding), *error_maps.sentence(finding.error_map, worst), *_extent(finding)]
    lines += meshes.lines(finding)
    if worst and element and worst.excess > 10 * element.excess:
        inputs = "".join(f"{name} = {value}  " for name, value in worst.inputs.items())
        lines.append(f"worst seen: {inputs}{difference(worst, placed=False)}")
    if finding.repeats and 0 < finding.repeats[0] < finding.repeats[1]:
        lines.append(f"Intermittent: it failed in {finding.repeats[0]} of {finding.repeats[1]} runs of this case.")
    lines += [_FLAKY] if finding.flaky else []
    lines += [finding.note] if finding.note else []
    lines += [f"Its primitives: {', '.join(finding.primitives)}"] if finding.primitives else []
    lines += _blame(finding.blame) if finding.blame else []
    lines += [_LAYERS[finding.layer].format(finding.second_backend or "A second backend")] if finding.layer else []
    is_noted = finding.shrinking in _SHRINKING and finding.status == "new" and not finding.flaky
    return [*lines, *([_SHRINKING[finding.shrinking]] if is_noted else [])]


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    """Sorts by symptom. Within one, each op's worst comes before any op's second, since a defect has many dtypes."""
    seen, ranks = Counter[tuple[Symptom, str]](), {}
    for finding in (ordered := sorted(findings, key=lambda finding: -finding.excess)):
        ranks[finding.id] = finding.symptom.order, seen[finding.symptom, finding.title]
        seen[finding.symptom, finding.title] += 1
    return sorted(ordered, key=lambda finding: ranks[finding.id])


def entry_line(results: Results, entry: Accepted) -> str:
    notes = " ".join(filter(None, [entry.reason, entry.link]))
    return f"{results.started.options.baseline}:{entry.line}: {entry.headline}" + (f" ({notes})" if notes else "")
