"""What a trace adds to the reports."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from difftest.commands.trace import page
from difftest.commands.trace.records import Omission
from difftest.commands.trace.results import ModelSummary, TraceResults
from difftest.errors import abbreviate
from difftest.report.findings import FindingsReport, Section
from difftest.report.plurals import plural

_MOST_LINES = 12
_OPEN = {
    "failed": "The model could not be run whole",
    "undecided": "Compiled whole, the model strays from the reference, and no run of its ops was shown to be the cause",
    "unjudged": "Compiled whole, the model could not be judged",
}
"""The words for each outcome that leaves the whole model without a verdict."""


class TraceReport(FindingsReport):
    results_type = TraceResults
    results: TraceResults
    op_noun = "primitive"

    def is_unchecked(self, op: str) -> bool:
        return any(traced.op == op and traced.is_unchecked for traced in self.results.model.ops)

    def notes_on_what_ran(self) -> list[str]:
        return []

    def notes_on_what_was_skipped(self) -> list[str]:
        model = self.results.model
        lines = _omitted(model, accepted=True)
        if untaken := model.in_state("not taken"):
            lines.append(f"In branches that were not taken: {plural(len(untaken), 'op')}.")
        if (whole := model.whole) is None:
            return lines
        lines += _listed("Left out of the whole model", whole.replaced)
        if whole.ops and (outcome := {"agrees": "agrees with the reference", "differs": "is wrong"}.get(whole.outcome)):
            left_out = f" (without {plural(whole.left_out, 'op')})" if whole.left_out else ""
            lines.append(f"Compiled whole{left_out}, the {'changed ' if whole.changes else ''}model {outcome}.")
        return lines

    def omissions(self) -> list[str]:
        model = self.results.model
        lines = _omitted(model, accepted=False)
        if names := _names(each for each in (*model.unchecked, *model.changes) if not each.is_accepted):
            options = shlex.join(word for name in names for word in ("--skip", name))
            lines.append(f"To accept that, add {options}, or in Python skip={names}.")
        if model.whole and model.whole.outcome in _OPEN:
            lines.append(f"{_OPEN[model.whole.outcome]}: {model.whole.message}")
        return lines

    def why_idle(self) -> str:
        return "none of the model's ops could be checked"

    def verdict(self) -> str:
        if not (ops := self.results.model.unchecked):
            return super().verdict()
        return f"{super().verdict()} Not checked: {plural(len(ops), 'op')} ({abbreviate(', '.join(_names(ops)), 100)})."

    def facts(self) -> dict[str, str]:
        return {}

    def sections(self) -> list[Section]:
        view = page.view(self.results)
        return [Section(Path(__file__).with_name("steps.html"), {"model": view}, "Model")] if view else []


REPORT = TraceReport


def _names(omissions: Iterable[Omission]) -> list[str]:
    return list(dict.fromkeys(omission.op for omission in omissions))


def _listed(heading: str, omissions: Iterable[Omission]) -> list[str]:
    """Returns a line for each op and reason. Where those are many, the last line names the other ops."""
    alike: defaultdict[tuple[str, str], list[Omission]] = defaultdict(list)
    for omission in omissions:
        alike[omission.op, abbreviate(omission.reason, 200).rstrip(".")].append(omission)
    lines = [
        f"{heading}: {op} ({plural(len(uses), 'op')}, from {uses[0].source}): {reason}."
        for (op, reason), uses in list(alike.items())[:_MOST_LINES]
    ]
    others = _names(uses[0] for uses in list(alike.values())[_MOST_LINES:])
    return [*lines, f"{heading}, as results.json tells: {', '.join(others)}."] if others else lines


def _omitted(model: ModelSummary, *, accepted: bool) -> list[str]:
    remark = ", as accepted" if accepted else ""
    return [
        *_listed(f"Not checked{remark}", (each for each in model.unchecked if each.is_accepted is accepted)),
        *_listed(f"Changed{remark}", (each for each in model.changes if each.is_accepted is accepted)),
    ]
