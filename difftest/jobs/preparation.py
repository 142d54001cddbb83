"""Turns options into a job: a plan, and the record that starts its journal."""

import fnmatch
import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from difftest import __version__
from difftest.engine.coordinator import Coordinator
from difftest.engine.loop import Clock, FindingDirector
from difftest.engine.plan import Plan, plan
from difftest.engine.schedule import Endless, Finished, Schedule, in_rounds, repeating
from difftest.errors import UsageError, did_you_mean
from difftest.expectations.baseline import reader
from difftest.expectations.baseline.reader import Baseline
from difftest.jobs import seeds
from difftest.jobs.options import given
from difftest.modes.stack import EVERY_MODE
from difftest.records import BackendOptions, Event, Limits, Request, Started, Target, UnitDone
from difftest.report.plurals import plural
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.spec import file_examples, files, modules
from difftest.spec.loader import Selection, load, select
from difftest.spec.model import OpSpec
from difftest.triage.findings import Filed

DEFAULT_BUDGET = 600


DirectorFactory: TypeAlias = Callable[[Finished, Clock, Callable[[Event | Filed], None]], FindingDirector[Any]]
"""Takes the units that are done already, the clock, and the function that records an event."""


@dataclass(frozen=True)
class Job:
    started: Started
    plan: Plan
    director: DirectorFactory
    announcement: str
    """The start of the sentence that tells the user what is being done."""


def following(plan: Plan, options: BackendOptions, schedule: Callable[[Finished], Schedule]) -> DirectorFactory:
    return lambda finished, clock, emit: Coordinator(plan, schedule(finished), options, clock, emit)


def prepare(options: dict[str, Any], command: Callable[[int], str], *, is_sweep: bool) -> Job:
    """`command` gives the command that repeats the job with a seed."""
    if "repeat" in options:
        options = _options_to_repeat(options)
    seed = seeds.chosen(options)
    defaults: dict[str, Any] = {"modes": EVERY_MODE} if is_sweep else {}
    defaults |= {"budget": DEFAULT_BUDGET} if is_sweep and "programs" not in options else {}
    fixed = {"is_sweep": is_sweep, "limits": Limits.model_validate(options)} | (
        {"programs": 0} if "inputs" in options else {}
    )
    fixed["has_named_modes"] = not set(EVERY_MODE) <= set((defaults | options).get("modes", ()))
    request = Request.model_validate(defaults | options | fixed)
    return job_of(*_chosen(request), request, seed, BackendOptions.model_validate(options), command(seed))


def _options_to_repeat(options: dict[str, Any]) -> dict[str, Any]:
    """Returns the earlier sweep's options beneath the given ones. It has no budget, unless one is given."""
    started = next(journal.read(Path(options["repeat"])))
    assert isinstance(started, Started)
    if not started.request.is_sweep:
        raise UsageError(f"--repeat: {options['repeat']} is no sweep. This repeats it: {started.command}")
    if options.get("seed", started.seed) != started.seed:
        raise UsageError(f"--seed differs from that of the sweep to repeat, which is {started.seed}.")
    earlier = dict(started.request) | dict(started.request.limits) | dict(started.options)
    return given(earlier) | {"seed": started.seed, "budget": None} | options


def again(started: Started, options: dict[str, Any]) -> Job:
    """The job of a run that is resumed. Only its budget may change."""
    request = resumed_request(started, options)
    job = job_of(*_chosen(request), request, started.seed, started.options, started.command)
    check_unchanged(started, job.started)
    return job


def resumed_request(started: Started, options: dict[str, Any]) -> Request:
    """Raises UsageError if an option that is given again differs from the run's."""
    before = dict(started.request) | dict(started.request.limits) | dict(started.options) | {"seed": started.seed}
    for name, value in options.items():
        if name not in ("budget", "targets", "baseline") and value != before[name]:
            option = {"dtypes": "dtype", "modes": "mode", "name": "backend", "gate": "file"}.get(name, name)
            option = "graphs" if name == "programs" and started.request.is_fuzz else option
            cause = f"--{option.replace('_', '-')} differs from that of the run to resume"
            raise UsageError(f"{cause}, which is: {started.command}")
    return started.request.model_copy(update={name: options[name] for name in options if name in Request.model_fields})


def check_unchanged(before: Started, now: Started) -> None:
    """Raises UsageError if the rest of a run would not check what its first part did."""
    advice = f"Start a new {before.request.noun}."
    if (before.digest, before.targets) != (now.digest, now.targets):
        record = "gate file" if before.request.gate else "baseline"
        raise UsageError(f"the ops, their specs or the {record} are not those of the run to resume. {advice}")
    if before.modules and before.modules != now.modules:
        raise UsageError(
            f"a module that the specs import, or an example's file, has changed since the run began. {advice}"
        )


def selection_for(request: Request) -> Selection:
    selection = select(request.targets)
    specs = [spec for spec in selection.specs if not is_excluded(spec, request)]
    known = {name for spec in selection.specs for name in (spec.op, *spec.aliases, spec.path.parent.name)}
    for pattern in (pattern for text in request.exclude for pattern in text.split(",")):
        # A profile's exclusions are for all its ops, of which a run may have a few.
        if not request.targets and not fnmatch.filter(known, pattern.strip()):
            raise UsageError(f"--exclude: no op or family matches {pattern!r}.{did_you_mean(pattern, known)}")
    if not specs:
        raise UsageError("every op is excluded.")
    if request.inputs and len(specs) > 1:
        raise UsageError("--inputs is for one op. Name it.")
    if request.inputs:
        specs = [file_examples.with_only(specs[0], Path(request.inputs), request.dtypes)]
    return Selection(specs, selection.named)


def is_excluded(spec: OpSpec, request: Request) -> bool:
    names = [spec.op, *spec.aliases, spec.path.parent.name]
    return any(fnmatch.filter(names, pattern.strip()) for text in request.exclude for pattern in text.split(","))


def _chosen(request: Request) -> tuple[Selection, Baseline]:
    return selection_for(request), baseline_at(request.baseline)


def baseline_at(path: str | None) -> Baseline:
    return reader.load(Path(path)) if path else reader.EMPTY


def job_of(
    selection: Selection, baseline: Baseline, request: Request, seed: int, options: BackendOptions, command: str
) -> Job:
    """For specs and a baseline that are loaded already."""
    baseline = baseline.about(selection.specs)
    planned = plan(
        selection,
        seed=seed,
        dtypes=request.dtypes,
        modes=request.modes,
        programs=request.programs,
        draws=request.draws,
        briefly=not request.targets and not request.is_sweep,
        shard=request.shard,
        entries=baseline.entries,
        works=baseline.works,
        limits=request.limits,
    )
    schedule: Callable[[Finished], Schedule] = partial(Endless if request.programs is None else in_rounds, planned)
    count = 0 if request.is_sweep and request.programs is None else len(planned.units)
    if request.repeat:
        units = repeating(planned, (done for done in journal.read(Path(request.repeat)) if isinstance(done, UnitDone)))
        schedule, count = partial(Schedule, units), len(units)
    elif not request.is_sweep:
        schedule = partial(Schedule, planned.units)
    digest = digest_of(selection.specs, baseline)
    # A shard's record speaks of all the run's targets, since it becomes the record of the merged run.
    targets = [(spec.op, dtype, mode) for spec in selection.specs for dtype in spec.dtypes for mode in request.modes]
    started = started_of(planned, request, options, command, digest=digest, units=count).model_copy(
        update={"entries": baseline.summaries(), "support": baseline.support(targets)}
    )
    announcement = f"Running {plural(len(planned.required), 'op')} with seed {seed}"
    return Job(started, planned, following(planned, options, schedule), announcement)


def digest_of(specs: list[OpSpec], baseline: Baseline) -> str:
    contents = [[spec.data for spec in specs], [(index, entry.digest) for index, entry in baseline.entries.items()]]
    return hashlib.sha256(json.dumps(contents).encode()).hexdigest()


def started_of(
    planned: Plan, request: Request, options: BackendOptions, command: str, *, digest: str, units: int
) -> Started:
    """Returns the record that starts a job's journal."""
    streams = planned.streams.values()
    return Started(
        version=__version__,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        command=command,
        seed=planned.seed,
        options=options,
        targets=tuple(Target(op=stream.spec.op, dtype=stream.dtype, mode=stream.mode) for stream in streams),
        skipped=planned.skipped,
        specs={spec.op: None if spec.in_catalog else str(spec.path) for spec in planned.required},
        units=units,
        named=tuple(sorted(planned.named)),
        request=request,
        digest=digest,
        modules=modules.digest(planned.required),
        positions=tuple(planned.streams) if request.shard else (),
    )


def spec_as_it_is_now(run_dir: Path, op: str, recorded: str | None) -> OpSpec:
    """So that a mended expression counts. The run's own copy serves when the file is gone."""
    path = files.catalog_by_stem().get(op) if recorded is None else Path(recorded)
    if path and files.is_file(path):
        return load(path)
    copy = load(run_dir / run_folder.spec_copy(op))
    return copy.model_copy(update={"search_path": (path.parent,)}) if path else copy
