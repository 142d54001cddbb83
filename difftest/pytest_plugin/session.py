"""Runs each spec test of a pytest session as a separate job, all on one pool of workers."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from difftest.api import arguments, conclusion
from difftest.commands.run.job import campaign_of
from difftest.commands.run.options import RunOptions
from difftest.engine import execution
from difftest.engine.pool import Pool
from difftest.engine.selection import baseline_at, is_excluded
from difftest.errors import DifftestError, Exit, printable
from difftest.records import slug
from difftest.report import sentences
from difftest.report.findings import FindingsReport
from difftest.runs.folder import numbered
from difftest.spec.loader import Selection
from difftest.spec.schema import OpSpec


class TargetVerdict(NamedTuple):
    """The outcome of one spec test: it passed, unless there is a reason to fail or to skip it."""

    notes: list[str]
    """The baseline's entries that were met, and those that are fixed."""
    failure: str = ""
    skip: str = ""


class Session:
    """The options, the baseline and the pool of workers that all spec tests share."""

    def __init__(self, given: dict[str, Any], out: Path, *, is_one_of_many: bool) -> None:
        """Raises UsageError for a bad option. No process is started until a test runs."""
        self.given, self.out = given, out
        self.options = arguments.options_from(given, RunOptions)
        self.baseline = baseline_at(self.options.baseline and os.path.abspath(self.options.baseline))  # noqa: PTH100
        self._exits = ExitStack()
        # Under xdist, its workers are the parallelism.
        jobs = 1 if is_one_of_many else self.options.jobs
        self.pool = self._exits.enter_context(Pool(self.options.backend, jobs))

    def close(self) -> None:
        self._exits.close()

    def targets(self, spec: OpSpec) -> list[tuple[str, str]]:
        """Returns the dtypes and modes in which a spec is to be tested."""
        options = self.options
        if is_excluded(spec, options):
            return []
        wanted = set(options.dtypes or spec.dtypes) - set(options.skip_dtypes)
        return [(dtype, mode) for dtype in spec.dtypes if dtype in wanted for mode in options.modes]

    def run(self, spec: OpSpec, dtype: str, mode: str) -> TargetVerdict:
        """Runs one target. It also fails if the spec is at fault or nothing was compared."""
        key, targets, selection = (spec.op, dtype, mode), (str(spec.path),), {"dtypes": (dtype,), "modes": (mode,)}
        options = arguments.with_a_command_line(
            self.options.changed(**selection, targets=targets), targets, self.given | selection
        )
        campaign = campaign_of(Selection([spec], frozenset([spec.op])), self.baseline, options)
        if not campaign.plan.units:
            return TargetVerdict([], skip=campaign.plan.skipped.get(spec.op, "it has no examples"))
        report, unsaved = execution.in_memory(campaign, self.pool)
        results = report.results
        repeat = f"pytest --difftest-seed={campaign.plan.seed}, or {campaign.started.command}"
        if results.exit_code is Exit.NEW_FINDING:
            unsaved.save(folder := numbered(self.out, "-".join(map(slug, key))))
            return TargetVerdict(_notes(report), failure=conclusion.summary(report, folder, repeat))
        is_sound = results.outcome == "complete" and not results.problems and not results.lost
        if is_sound and (reason := conclusion.skipped(results).get(key)):
            return TargetVerdict([], skip=printable(reason))
        try:
            conclusion.raise_unless_done(report)
        except DifftestError as error:
            return TargetVerdict([], failure=printable(f"{' '.join(key)}: {error}\nRepeat: {repeat}"))
        return TargetVerdict(_notes(report))


def _notes(report: FindingsReport) -> list[str]:
    results = report.results
    known = [
        f"Known: {sentences.entry_line(results, entry)}"
        for entry in filter(None, map(results.accepted, results.findings))
    ]
    return [printable(line) for line in dict.fromkeys([*known, *report.fixed()])]
