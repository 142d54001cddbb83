"""The reports on a run that looks for findings."""

import itertools
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from difftest.errors import Exit, abbreviate
from difftest.records import Key
from difftest.report import causes, notes, outcomes, sentences
from difftest.report.base import Report
from difftest.report.causes import Cause
from difftest.report.plurals import plural
from difftest.runs import coverage
from difftest.runs.results import Results


class Section(NamedTuple):
    """A part that a command adds to the page of a run."""

    template: Path
    context: dict[str, object]
    title: str = ""
    """The words of the link to the section, whose id is the same in lower case. Without them it is in the header."""


class FindingsReport(Report):
    """Says what every format has to show. A command overrides the methods in which it has more to say."""

    results_type: ClassVar[type[Results]] = Results
    results: Results
    op_noun = "op"
    why_skipped = "they lack the dtypes asked for"

    def write(self, folder: Path) -> None:
        # The formats are imported late because they load Jinja and Rich, which a run in memory doesn't need.
        from difftest.report import files

        files.write_all(self, folder)

    def show(self, folder: Path) -> None:
        from difftest.report import terminal

        terminal.show(self, folder)

    @property
    def finding_noun(self) -> str:
        options = self.results.started.options
        if options.backend.last_good:
            return "regression"
        return "new finding" if options.baseline else "finding"

    def count(self, findings: int) -> str:
        return plural(findings, self.finding_noun) if findings else f"No {self.finding_noun}s"

    @cached_property
    def causes(self) -> list[Cause]:
        """The new findings by their likely causes. Every format lists them in this order."""
        return causes.of(self.results.new, is_ranked=self.results.ranks_findings)

    def leads(self) -> list[str]:
        """Returns the lines that come before the findings."""
        return causes.lines(self.causes)

    def shown(self, most: int) -> tuple[list[Cause], list[str]]:
        """Returns the causes that there is room for, with about `most` findings in full, and a line on the others."""
        before = itertools.accumulate((len(cause.in_full) for cause in self.causes), initial=0)
        shown = [cause for cause, count in zip(self.causes, before, strict=False) if count < most]
        shown = [cause._replace(findings=[*cause.in_full[:most], *cause.folded]) for cause in shown]
        rest = len(self.results.new) - sum(len(cause.findings) for cause in shown)
        return shown, [f"And {rest:,} more: see results.json."] if rest else []

    def is_unchecked(self, op: str) -> bool:
        """Whether some use of an op went unchecked, although its counts don't show that."""
        return False

    def remarks_on_op(self, op: str) -> list[str]:
        """Returns words to add to the op's row in the closing table."""
        return []

    def known_failures(self) -> dict[Key, str]:
        """Returns a sentence on each target that has known failures for which no finding is made."""
        return {}

    def notes(self) -> list[str]:
        """Returns the lines on what was counted but is no finding."""
        results = self.results
        return [
            *notes.not_findings(results),
            *notes.memory(results),
            *outcomes.unjudged_lines(results.by_target),
            *self.notes_on_what_ran(),
            *notes.blockers(results),
            *self.notes_on_what_was_skipped(),
            *notes.not_reached(results),
            *notes.disturbances(results),
            *notes.old(results),
            *notes.surroundings(results.backend),
        ]

    def notes_on_what_ran(self) -> list[str]:
        return outcomes.undecided_lines(self.results)

    def notes_on_what_was_skipped(self) -> list[str]:
        started = self.results.started
        skipped = ", ".join(op for op in started.skipped if op not in started.specs)
        lines = [f"Skipped, as {self.why_skipped}: {abbreviate(skipped, 200)}"] if skipped else []
        return lines + notes.skipped_modes(self.results)

    def improvements(self) -> list[str]:
        """Returns the lines on what got better, besides the baseline's entries that are fixed."""
        return []

    def fixed(self) -> list[str]:
        entries = (sentences.entry_line(self.results, entry) for entry in self.results.fixed)
        return [*(f"Fixed: {entry}" for entry in entries), *self.improvements()]

    def faults(self) -> list[str]:
        """Returns the lines on what kept the job from being done."""
        results = self.results
        lines = [problem for problems in results.problems.values() for problem in problems]
        if results.outcome == "complete":
            lines += notes.shortfalls(results)
            if results.compared_nothing and not lines and not results.lost and not results.outdated:
                lines.append(f"Nothing was compared: {self.why_idle()}.")
            if results.is_starved:
                untried = f"{len(results.not_reached):,} of {plural(len(results.by_target), 'target')}"
                lines.append(f"The run lost {plural(results.lost_workers, 'worker')}, and left {untried} untried.")
        lines += [*self.omissions(), *results.lost.values()]
        return [*lines, results.ended.message] if results.ended and results.ended.message else lines

    def omissions(self) -> list[str]:
        """Returns the lines on work that only this command requires, and that was not done."""
        return []

    def why_idle(self) -> str:
        """Returns why the run compared nothing at all."""
        results = self.results
        if not results.started.specs:
            return "no op has the dtypes asked for"
        if results.totals.cases:
            return coverage.why_undecided(results.totals, has_failed=False)
        if refusal := next(filter(None, (tally.why_unsupported for tally in results.by_target.values())), None):
            return f"unsupported: {refusal[1].splitlines()[0]}"
        return "the budget is too short" if results.not_reached else "no mode that was asked for applies"

    def headline(self) -> str:
        """Returns the start of the verdict."""
        results, options = self.results, self.results.started.options
        found, old = self.count(len(results.new)), sum(finding.old for finding in results.findings)
        if options.backend.last_good:
            found += f", {old:,} old"
        if options.baseline:
            found += f", {len(results.findings) - len(results.new) - old:,} known, {len(results.fixed):,} fixed"
        return {
            Exit.OK: f"{found}.",
            Exit.NEW_FINDING: f"{found}.",
            Exit.BAD_INPUT: f"A spec is at fault. {found}.",
            Exit.NOT_DONE: "The job was not done.",
            Exit.INTERRUPTED: f"Interrupted. {found} so far.",
        }[results.exit_code]

    def verdict(self) -> str:
        results, options = self.results, self.results.started.options
        if options.shard and not results.by_target and results.exit_code is Exit.OK:
            return "This shard had no work: the other shards have all the targets."
        if (backend := results.backend) is None:
            return self.headline()
        compared = f"Compared {outcomes.elements(results.totals)} in {plural(results.totals.cases, 'case')}"
        parts = [f"{compared} on {backend.title}", backend.device]
        if other := options.backend.against:
            parts.append(f"bit for bit against {other.name}" if options.backend.bitwise else f"against {other.name}")
        if results.last_good:
            parts.append(f"with {results.last_good.title} as the last good")
        if results.ended:
            parts.append(f"in {results.ended.seconds:.0f} s")
        return f"{self.headline()} {', '.join(parts)}."

    def counts(self) -> dict[str, int]:
        """Returns the options that pin the amount of work, where the time that it took has decided that."""
        return {}

    def repeat(self, folder: Path) -> str:
        """Returns the command that does the same work again."""
        return self.results.started.command

    def facts(self) -> dict[str, str]:
        """Returns what the page says about where the cases came from, by heading."""
        return {"Seed": str(self.results.started.options.seed)}

    def sections(self) -> list[Section]:
        return []
