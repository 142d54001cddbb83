"""Turns a run's records into the public result, or into the error that says why there is none."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from difftest.api.results import Finding, FindingError, Result
from difftest.engine import execution
from difftest.engine.campaign import Campaign
from difftest.errors import DifftestError, Exit, JobError, SpecError, UsageError, printable
from difftest.generate.stored import from_json
from difftest.records import Event, Key
from difftest.records import findings as records
from difftest.report import causes, outcomes, sentences
from difftest.report.findings import FindingsReport
from difftest.runs.folder import Reader, inputs_of, reader
from difftest.runs.results import Results

IN_PROCESS = threading.RLock()
"""Held by a job that runs in the caller's process. Two threads would restore each other's warning filters."""

_Report = TypeVar("_Report", bound=FindingsReport)

_MOST_FINDINGS = 10


class plain_errors:
    """Turns each way in which a call can fail into a public error, without difftest's frames in its traceback.

    It is a class because `contextlib.contextmanager` would put the frames back.
    """

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        __tracebackhide__ = True
        if isinstance(error, SpecError):
            raise UsageError(printable(str(error))) from None
        if isinstance(error, DifftestError | FindingError):
            raise error.with_traceback(None) from error.__cause__
        if isinstance(error, OSError):
            raise JobError(f"the job could not be done: {error}") from None


def carried_out(
    campaign: Campaign[_Report], inspect: Callable[[Results, Iterable[Event]], None] = lambda *_: None
) -> Result:
    """Runs a campaign, in memory unless its options name a folder. `inspect` sees the events before they are judged."""
    events: Iterable[Event]
    if (folder := campaign.started.options.out) is None:
        with campaign.open_pool() as pool:
            report, unsaved = execution.in_memory(campaign, pool)
        read: Reader = unsaved.files.__getitem__
        events = unsaved.events
    else:
        report, _ = execution.start(campaign, time.monotonic())
        read, events = reader(folder), report.results.events_in(folder)
    inspect(report.results, events)
    raise_unless_done(report)
    return result_of(report, read, folder)


def raise_unless_done(report: FindingsReport) -> None:
    """Raises if the job was not done. As in the command's exit codes, a new finding takes precedence over that."""
    if (exit_code := report.results.exit_code) is Exit.INTERRUPTED:
        raise KeyboardInterrupt
    if exit_code in (Exit.BAD_INPUT, Exit.NOT_DONE):
        error = UsageError if exit_code is Exit.BAD_INPUT else JobError
        raise error(printable("\n".join(report.faults())))


def skipped(results: Results) -> dict[Key, str]:
    unsupported = {
        key: f"unsupported: {tally.why_unsupported[1].splitlines()[0]}"
        for key, tally in results.by_target.items()
        if tally.why_unsupported and not tally.cases
    }
    return results.inapplicable | unsupported


def summary(report: FindingsReport, folder: Path | None, repeat: str) -> str:
    shown, more = report.shown(_MOST_FINDINGS)
    texts = []
    for cause in shown:
        texts += [*(_text(finding, folder) for finding in cause.in_full), "\n".join(causes.folded_lines(cause))]
    closing = [*report.notes(), *report.fixed(), *report.faults(), report.verdict()]
    if counts := ", ".join(f"{name}={count}" for name, count in report.counts().items()):
        repeat = f"{repeat}. To cover what there was time for, also pass {counts}"
    parts = [*filter(None, texts), *more, "\n".join([*closing, f"Repeat: {repeat}"])]
    return printable("\n\n".join(parts))


def result_of(report: FindingsReport, read: Reader, folder: Path | None) -> Result:
    results = report.results
    return Result(
        seed=results.started.options.seed,
        programs=results.totals.programs,
        cases=results.totals.cases,
        elements=results.totals.elements,
        passed=results.totals.passed,
        explained=results.totals.explained.total(),
        unjudged=results.totals.unjudged,
        failed=results.totals.failed,
        unjudged_where={
            key: outcomes.unjudged_where(key, tally) for key, tally in results.by_target.items() if tally.unjudged
        },
        findings=tuple(_finding(finding, read, folder) for finding in results.findings),
        skipped=skipped(results),
        _text=summary(report, folder, results.started.command),
    )


def _text(finding: records.Finding, folder: Path | None) -> str:
    repro: Sequence[str] = [f"repro: {folder / finding.repro}"] if folder else []
    return "\n  ".join([finding.headline, *sentences.details(finding), *repro])


def _finding(finding: records.Finding, read: Reader, folder: Path | None) -> Finding:
    element = finding.element
    return Finding(
        id=finding.id,
        op=finding.op,
        dtype=finding.dtype,
        mode=finding.mode,
        kind=finding.kind,
        status=finding.status,
        inputs=inputs_of(read, finding),
        attrs={name: from_json(value) for name, value in finding.case.attrs.items()},
        index=element.index if element else None,
        expected=_number(element.expected) if element else None,
        got=_number(element.got) if element else None,
        repro=folder and folder / finding.repro,
        source=finding.source,
        graph=finding.graph,
        _text=printable(_text(finding, folder)),
    )


def _number(value: Any) -> Any:
    return (complex if value.endswith("j") else float)(value) if isinstance(value, str) else value
