"""Turns options into the job of `difftest run` or `difftest sweep`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from difftest.engine.coordinator import Coordinator
from difftest.engine.plan import Plan, plan
from difftest.engine.schedule import Endless, Finished, Schedule, in_rounds, repeating
from difftest.errors import UsageError
from difftest.expectations.baseline.reader import Baseline
from difftest.jobs.job import DEFAULT_BUDGET, DirectorFactory, Job, digest_of, started_of
from difftest.jobs.options import Options
from difftest.jobs.selection import baseline_at, selection_for
from difftest.program.modes.stack import EVERY_MODE
from difftest.records import BackendOptions, UnitDone
from difftest.report.plurals import plural
from difftest.runs import journal
from difftest.spec.loader import Selection


def following(plan: Plan, options: BackendOptions, schedule: Callable[[Finished], Schedule]) -> DirectorFactory:
    return lambda finished, clock, emit: Coordinator(plan, schedule(finished), options, clock, emit)


def prepare(options: Options) -> Job:
    if options.request.repeat:
        options = _repeating(options, Path(options.request.repeat))
    if options.command == "sweep":
        budget = None if options.gives("programs") else DEFAULT_BUDGET
        options = options.with_defaults(is_sweep=True, modes=EVERY_MODE, budget=budget)
    request = options.request
    programs, has_named_modes = 0 if request.inputs else request.programs, not set(EVERY_MODE) <= set(request.modes)
    options = options.asking(programs=programs, has_named_modes=has_named_modes)
    return job_of(selection_for(request), baseline_at(request.baseline), options)


def _repeating(options: Options, folder: Path) -> Options:
    """Returns the earlier sweep's options, overridden by the given ones. There is no budget unless one is given."""
    earlier = journal.started_in(folder)
    if not earlier.request.is_sweep:
        raise UsageError(f"--repeat: {folder} is no sweep. This repeats it: {earlier.command}")
    if options.given_seed not in (None, earlier.seed):
        raise UsageError(f"--seed differs from that of the sweep to repeat, which is {earlier.seed}.")
    return options.with_defaults(budget=None).over(earlier)


def job_of(selection: Selection, baseline: Baseline, options: Options) -> Job:
    """Makes the job from specs and a baseline that are loaded already."""
    request, seed = options.request, options.seed
    baseline = baseline.about(selection.specs)
    planned = plan(selection, request, seed, baseline)
    schedule: Callable[[Finished], Schedule] = partial(Endless if request.programs is None else in_rounds, planned)
    count = 0 if request.is_sweep and request.programs is None else len(planned.units)
    if request.repeat:
        units = repeating(planned, (done for done in journal.read(Path(request.repeat)) if isinstance(done, UnitDone)))
        schedule, count = partial(Schedule, units), len(units)
    elif not request.is_sweep:
        schedule = partial(Schedule, planned.units)
    digest = digest_of(selection.specs, baseline)
    # A shard's record covers all the run's targets, since it becomes the record of the merged run.
    targets = [(spec.op, dtype, mode) for spec in selection.specs for dtype in spec.dtypes for mode in request.modes]
    started = started_of(
        planned, options, digest=digest, units=count, entries=baseline.summaries(), support=baseline.support(targets)
    )
    announcement = f"Running {plural(len(planned.required), 'op')} with seed {seed}"
    return Job(started, planned, following(planned, options.backend, schedule), announcement)
