"""Turns options into a job: a plan, and the record that starts its journal."""

import fnmatch
import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from difftest import __version__
from difftest.baseline import reading
from difftest.baseline.reading import Baseline
from difftest.engine.coordinator import Clock, Director
from difftest.engine.findings import Filed
from difftest.engine.plan import Plan, plan
from difftest.engine.schedule import Endless, Finished, Schedule, in_rounds
from difftest.errors import UsageError, did_you_mean
from difftest.jobs import seeds
from difftest.modes.stack import EVERY_MODE
from difftest.records import BackendOptions, Event, Limits, Request, Started, Target
from difftest.runs import folder as run_folder
from difftest.spec import file_examples, files
from difftest.spec.loading import Selection, load, select
from difftest.spec.model import OpSpec

DEFAULT_BUDGET = 600


@dataclass(frozen=True)
class Job:
    started: Started
    plan: Plan
    schedule: Callable[[Finished], Schedule]
    """Gives the order of its units, without those that are done already."""
    coordinator: Callable[[Clock, Callable[[Event | Filed], None]], Director] | None = None
    """In place of the one that follows the schedule."""


def prepare(options: dict[str, Any], command: Callable[[int], str], *, is_sweep: bool) -> Job:
    """`command` gives the command that repeats the job with a seed."""
    if "shard" in options and "seed" not in options:
        # Shards must agree on the seed, and can't ask each other.
        options = options | {"seed": int(datetime.now(UTC).strftime("%Y%m%d"))}
    seed = options.get("seed", seeds.default())
    defaults: dict[str, Any] = {"modes": EVERY_MODE} if is_sweep else {}
    defaults |= {"budget": DEFAULT_BUDGET} if is_sweep and "programs" not in options else {}
    fixed = {"is_sweep": is_sweep, "limits": Limits.model_validate(options)} | (
        {"programs": 0} if "inputs" in options else {}
    )
    request = Request.model_validate(defaults | options | fixed)
    return job_of(*_chosen(request), request, seed, BackendOptions.model_validate(options), command(seed))


def again(started: Started, options: dict[str, Any]) -> Job:
    """The job of a run that is resumed. Only its budget may change."""
    if not started.digest and started.format > 1:
        raise UsageError("a fuzzing run can't be resumed. Start another, with a new seed.")
    if not started.digest:
        raise UsageError("this run was made by an earlier difftest, and its journal doesn't say how to go on.")
    before = dict(started.request) | dict(started.request.limits) | dict(started.options) | {"seed": started.seed}
    for name, value in options.items():
        if name not in ("budget", "targets", "baseline") and value != before[name]:
            option = {"dtypes": "dtype", "modes": "mode", "name": "backend"}.get(name, name).replace("_", "-")
            raise UsageError(f"--{option} differs from that of the run to resume, which is: {started.command}")
    request = started.request.model_copy(
        update={name: options[name] for name in options if name in Request.model_fields}
    )
    job = job_of(*_chosen(request), request, started.seed, started.options, started.command)
    if (job.started.digest, job.started.targets) != (started.digest, started.targets):
        raise UsageError("the ops, their specs or the baseline are not those of the run to resume. Start a new sweep.")
    return job


def selection_for(request: Request) -> Selection:
    selection = select(request.targets)
    specs = [spec for spec in selection.specs if not is_excluded(spec, request)]
    known = {name for spec in selection.specs for name in (spec.op, *spec.aliases, spec.path.parent.name)}
    for pattern in (own for text in request.exclude for own in text.split(",")):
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
    return reading.load(Path(path)) if path else reading.EMPTY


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
    contents = [[spec.data for spec in selection.specs], [(i, entry.digest) for i, entry in baseline.entries.items()]]
    started = Started(
        version=__version__,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        command=command,
        seed=seed,
        options=options,
        targets=tuple(Target(op=own.spec.op, dtype=own.dtype, mode=own.mode) for own in planned.streams.values()),
        skipped=planned.skipped,
        specs={spec.op: None if spec.in_catalog else str(spec.path) for spec in planned.required},
        units=0 if request.is_sweep and request.programs is None else len(planned.units),
        named=tuple(sorted(planned.named)),
        request=request,
        digest=hashlib.sha256(json.dumps(contents).encode()).hexdigest(),
        entries=baseline.summaries(),
        positions=tuple(planned.streams) if request.shard else (),
    )
    if not request.is_sweep:
        return Job(started, planned, partial(Schedule, planned.units))
    return Job(started, planned, partial(Endless if request.programs is None else in_rounds, planned))


def spec_as_it_is_now(run_dir: Path, op: str, recorded: str | None) -> OpSpec:
    """So that a mended expression counts. The run's own copy serves when the file is gone."""
    path = files.catalog_by_stem().get(op) if recorded is None else Path(recorded)
    if path and files.is_file(path):
        return load(path)
    copy = load(run_dir / run_folder.spec_copy(op))
    return copy.model_copy(update={"search_path": (path.parent,)}) if path else copy
