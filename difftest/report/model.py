"""The sentences about a traced model."""

from collections import defaultdict

from difftest.errors import abbreviate
from difftest.records import Finding
from difftest.report.plurals import at_most, plural
from difftest.runs.model import ModelSummary, TracedOp

_MOST_LINES = 12


def code(finding: Finding) -> list[str]:
    return at_most([abbreviate(line, 300) for line in finding.call.splitlines()], _MOST_LINES)


def extent(finding: Finding) -> list[str]:
    """Returns the sentence, if any, on how much of a model a finding is about."""
    if finding.together:
        return ["It is right when each op runs alone, with its constants as inputs."]
    others = len(finding.positions) - 1
    return [f"The same goes wrong in {plural(others, 'later op')} of the model."] * (others > 0)


def unchecked(model: ModelSummary) -> str:
    """Returns the sentence for the verdict on the ops that have no reference, or nothing."""
    ops = model.in_state("no reference")
    names = abbreviate(", ".join(dict.fromkeys(traced.op for traced in ops)), 100)
    return f" Not checked, for lack of a reference: {plural(len(ops), 'op')} ({names})." * bool(ops)


def _from(ops: list[TracedOp]) -> str:
    return f"{plural(len(ops), 'op')}, from {ops[0].step.source}"


def notes(model: ModelSummary) -> list[str]:
    by_primitive: defaultdict[tuple[str, str], list[TracedOp]] = defaultdict(list)
    for traced in model.in_state("no reference"):
        by_primitive[traced.op, traced.reason].append(traced)
    lines = [
        f"Not checked: {op} ({_from(ops)}): {abbreviate(reason, 200).rstrip('.')}."
        for (op, reason), ops in by_primitive.items()
    ]
    untaken = len(model.in_state("not taken"))
    lines = at_most(lines, _MOST_LINES) + [f"In branches that were not taken: {plural(untaken, 'op')}."] * bool(untaken)
    if (whole := model.whole) is None or whole.outcome == "failed" or not whole.ops:
        return lines
    left_out = f" (without {plural(whole.left_out, 'op')} that had not passed alone)" * bool(whole.left_out)
    outcome = {
        "agrees": "agrees with the reference",
        "differs": "is wrong",
        "undecided": f"strays from the reference, though no run of its ops was shown to be wrong: {whole.message}",
    }[whole.outcome]
    return [*lines, f"Compiled whole{left_out}, the model {outcome.rstrip('.')}."]


def faults(model: ModelSummary) -> list[str]:
    lines = []
    if blocked := model.in_state("blocked"):
        lines.append(f"Not reached, since an input could not be computed: {_from(blocked)}.")
    if model.whole and model.whole.outcome == "failed":
        lines.append(f"The model could not be run whole: {model.whole.message}")
    return lines
