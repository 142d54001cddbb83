"""Finds the measurement to go on with, and checks that it is still the same one."""

import contextlib
from pathlib import Path
from typing import Any

from difftest.accuracy.records import MeasurementStarted
from difftest.errors import UsageError
from difftest.jobs import execution
from difftest.jobs.accuracy_plan import MeasurementPlan, plan
from difftest.runs import journal, measurements
from difftest.runs.folder import DEFAULT_PARENT


def folder_to_resume(out: Path | None, options: dict[str, Any]) -> Path | None:
    """As for a sweep."""
    targets = options.get("targets", ())
    if out is None and not (len(targets) == 1 and journal.has_begun(Path(targets[0]))):
        return _latest_unfinished()
    return execution.folder_to_resume(out, options)


def _latest_unfinished() -> Path:
    journals = DEFAULT_PARENT.glob(f"*/{journal.NAME}")
    for path in sorted(journals, key=lambda path: path.stat().st_mtime, reverse=True):
        with contextlib.suppress(UsageError):
            if measurements.read(path.parent).outcome != "complete":
                return path.parent
    raise UsageError(f"there is no unfinished measurement under {DEFAULT_PARENT}/. Name its folder with --out.")


def plan_again(begun: MeasurementStarted, options: dict[str, Any]) -> MeasurementPlan:
    before = dict(begun.request) | dict(begun.options) | {"seed": begun.seed}
    for name, value in options.items():
        if name != "targets" and value != before.get(name, value):
            option = {"dtypes": "dtype", "attrs": "attr", "xla_flags": "xla-flag", "name": "backend"}.get(name, name)
            raise UsageError(f"--{option} differs from that of the run to resume, which is: {begun.command}")
    request = begun.request.model_copy(update={"targets": options.get("targets", begun.request.targets)})
    planned = plan(request, begun.seed, begun.options.timeout)
    if (planned.digest, tuple(planned.targets)) != (begun.digest, begun.targets):
        raise UsageError("the ops or their specs are not those of the run to resume. Start a new one.")
    if begun.modules and begun.modules != planned.modules:
        raise UsageError("a module that the specs import has changed since the run began. Start a new one.")
    return planned
