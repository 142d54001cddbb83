"""Runs each spec test of a pytest session as a separate job, all on one pool of workers."""

import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from difftest.api import arguments, conclusion
from difftest.engine.pool import Pool
from difftest.errors import DifftestError, Exit, printable
from difftest.jobs import execution, sweep
from difftest.jobs.options import Options
from difftest.jobs.selection import baseline_at, is_excluded
from difftest.records import slug
from difftest.report import sentences
from difftest.runs.folder import numbered
from difftest.runs.results import Results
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
        self.given = arguments.checked(**given)
        self.out = out
        self.options = Options.of("run", self.given)
        self.request = self.options.request
        self.baseline = baseline_at(self.request.baseline and os.path.abspath(self.request.baseline))  # noqa: PTH100
        self._exits = ExitStack()
        # Under xdist, its workers are the parallelism.
        jobs = 1 if is_one_of_many else self.options.jobs
        self.pool = self._exits.enter_context(Pool(self.options.backend, jobs))

    def close(self) -> None:
        self._exits.close()

    def targets(self, spec: OpSpec) -> list[tuple[str, str]]:
        """Returns the dtypes and modes in which a spec is to be tested."""
        request = self.request
        if is_excluded(spec, request):
            return []
        wanted = set(request.dtypes or spec.dtypes) - set(request.limits.skip_dtypes)
        return [(dtype, mode) for dtype in spec.dtypes if dtype in wanted for mode in request.modes]

    def run(self, spec: OpSpec, dtype: str, mode: str) -> TargetVerdict:
        """Runs one target. It also fails if the spec is at fault or nothing was compared."""
        key, targets, selection = (spec.op, dtype, mode), (str(spec.path),), {"dtypes": (dtype,), "modes": (mode,)}
        command_line = arguments.command(targets, self.given | selection)
        options = replace(self.options.asking(**selection, targets=targets), command_line=lambda _: command_line)
        job = sweep.job_of(Selection([spec], frozenset([spec.op])), self.baseline, options)
        if not job.plan.units:
            return TargetVerdict([], skip=job.plan.skipped.get(spec.op, "it has no examples"))
        results, unsaved = execution.in_memory(job, self.pool)
        repeat = f"pytest --difftest-seed={job.plan.seed}, or {job.started.command}"
        if results.exit_code is Exit.NEW_FINDING:
            unsaved.save(folder := numbered(self.out, "-".join(map(slug, key))))
            return TargetVerdict(_notes(results), failure=conclusion.summary(results, folder, repeat))
        is_sound = results.outcome == "complete" and not results.problems and not results.lost
        if is_sound and (reason := conclusion.skipped(results).get(key)):
            return TargetVerdict([], skip=printable(reason))
        try:
            conclusion.raise_unless_done(results)
        except DifftestError as error:
            return TargetVerdict([], failure=printable(f"{' '.join(key)}: {error}\nRepeat: {repeat}"))
        return TargetVerdict(_notes(results))


def _notes(results: Results) -> list[str]:
    known = [
        f"Known: {sentences.entry_line(results, entry)}"
        for entry in filter(None, map(results.accepted, results.findings))
    ]
    return [printable(line) for line in dict.fromkeys([*known, *sentences.fixed(results)])]
