"""What a trace adds to the reports."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from difftest.commands.trace import answer, page
from difftest.commands.trace.records import Omission
from difftest.commands.trace.results import ModelSummary, TraceResults
from difftest.errors import abbreviate
from difftest.report.findings import FindingsReport, Section
from difftest.report.plurals import at_most, plural

_MOST_LINES = 12
_OPEN = {
    "failed": "The model could not be run whole",
    "undecided": "Compiled whole, the model strays from the reference, and no run of its ops was shown to be the cause",
    "unjudged": "Compiled whole, the model could not be judged",
}
"""The words for each outcome that leaves the whole model without a verdict."""
_TONES = {
    "wrong": "new",
    "unreadable": "odd",
    "partly checked": "odd",
    "not reached": "none",
    "known": "known",
    "checked": "good",
}
"""The states of a folder's modules, the gravest first."""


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
        if sampled := [each for each in model.ops if each.step.turns]:
            most = max(sampled, key=lambda each: each.step.turns or 0)
            counts = f"{most.cases:,} of the {most.step.turns:,} turns of {most.op} at {most.step.source}"
            lines.append(
                f"Only a sample of the turns was checked for {plural(len(sampled), 'op')} alone, such as {counts}."
            )
        if missed := [each.step.source for each in model.ops if each.step.is_the_truth is False]:
            lines.append(f"The reference doesn't meet the expectation at {abbreviate(', '.join(missed), 400)}.")
        if self.results.modules:
            return lines + self._notes_on_the_modules()
        if (whole := self.results.whole) is None:
            return lines
        lines += whole.remarks
        lines += _listed("Left out of the whole model", whole.replaced)
        if whole.ops and (outcome := {"agrees": "agrees with the reference", "differs": "is wrong"}.get(whole.outcome)):
            left_out = f" (without {plural(whole.left_out, 'op')})" if whole.left_out else ""
            how = " as it was written" if whole.is_as_written else left_out
            lines.append(f"Compiled whole{how}, the {'changed ' if whole.changes else ''}model {outcome}.")
        return lines

    def _notes_on_the_modules(self) -> list[str]:
        modules = self.results.modules
        remarks = Counter(remark for whole in self.results.model.wholes for remark in whole.remarks)
        lines = [f"In {plural(count, 'module')}: {remark}" for remark, count in remarks.most_common(3)]
        lines += at_most([f"Wrong: {module.file}" for module in modules if module.is_red], _MOST_LINES)
        states = Counter(module.state for module in modules)
        counts = ", ".join(f"{states[state]:,} {state}" for state in _TONES if states[state])
        return [*lines, f"Of {plural(len(modules), 'module')}: {counts}."]

    def omissions(self) -> list[str]:
        model, modules = self.results.model, self.results.modules
        lines = _omitted(model, accepted=False)
        if names := _names(each for each in (*model.unchecked, *model.changes) if not each.is_accepted):
            options = shlex.join(word for name in names for word in ("--skip", name))
            lines.append(f"To accept that, add {options}, or in Python skip={names}.")
        wholes = [("", self.results.whole), *((f"{each.file}: ", each.done and each.done.whole) for each in modules)]
        opened = [f"{file}{_OPEN[run.outcome]}: {run.message}" for file, run in wholes if run and run.outcome in _OPEN]
        errors = [each.done.error for each in modules if each.done and each.done.error and not each.done.is_accepted]
        lines += [*at_most(opened, _MOST_LINES), *at_most([f"Not read: {error}" for error in errors], _MOST_LINES)]
        if self.results.is_cut_short and self.results.outcome == "complete":
            lines.append("The budget ran out before the end. To go on, add --resume and the same --out.")
        return lines

    def why_idle(self) -> str:
        return "none of the model's ops could be checked"

    def verdict(self) -> str:
        ops = self.results.model.unchecked
        unchecked = f"Not checked: {plural(len(ops), 'op')} ({abbreviate(', '.join(_names(ops)), 100)})." if ops else ""
        return " ".join(filter(None, [super().verdict(), unchecked, answer.sentence(self.results)]))

    def facts(self) -> dict[str, str]:
        return {}

    def sections(self) -> list[Section]:
        view, folder = page.view(self.results), Path(__file__).parent
        modules = sorted(self.results.modules, key=lambda module: list(_TONES).index(module.state))
        listed = [Section(folder / "modules.html", {"modules": modules, "tones": _TONES}, "Modules")] if modules else []
        return [*listed, Section(folder / "steps.html", {"model": view}, "Model")] if view else listed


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
