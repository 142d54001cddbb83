"""Turns options into the campaign of `difftest run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from difftest.commands.run.options import RunOptions
from difftest.commands.run.report import RunReport
from difftest.commands.run.schedule import Fitted, repeating
from difftest.commands.shared import folders
from difftest.commands.shared.options import again
from difftest.engine.campaign import AnyReport, Campaign, digest_of, started_of
from difftest.engine.coordinator import Coordinator
from difftest.engine.plan import Plan, plan
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.selection import baseline_at, selection_for
from difftest.errors import UsageError
from difftest.expectations.baseline.reader import Baseline
from difftest.program.modes.stack import EVERY_MODE
from difftest.records import UnitDone
from difftest.report.plurals import plural
from difftest.runs import journal
from difftest.spec import file_examples
from difftest.spec.loader import Selection

_Options = TypeVar("_Options", bound=RunOptions)


def prepare(options: RunOptions) -> Campaign[RunReport]:
    selection = selection_for(options := as_repeated(options))
    if options.inputs:
        if len(selection.specs) > 1:
            raise UsageError("--inputs is for one op. Name it.")
        spec = file_examples.with_only(selection.specs[0], Path(options.inputs), options.dtypes)
        selection, options = Selection([spec], selection.named), options.changed(programs=0)
    return campaign_of(selection, baseline_at(options.baseline), options)


def as_repeated(options: _Options) -> _Options:
    """Returns the options of the run that --repeat names, overridden by the given ones. Only a given budget counts."""
    if not options.repeat:
        return options
    earlier = folders.started_in(folder := Path(options.repeat))
    if earlier.options.command != options.command or not isinstance(earlier.options, type(options)):
        raise UsageError(f"--repeat: {folder} is no {options.noun}. This repeats it: {earlier.command}")
    if options.gives("seed") and options.seed != earlier.options.seed:
        raise UsageError(f"--seed differs from that of the {options.noun} to repeat, which is {earlier.options.seed}.")
    return again(earlier.options, options.with_defaults(budget=None))


def campaign_of(selection: Selection, baseline: Baseline, options: RunOptions) -> Campaign[RunReport]:
    """Makes the campaign from specs and a baseline that are loaded already."""
    return scheduled(
        selection, baseline, options, RunReport, lambda plan: (partial(Fitted, plan, options), len(plan.units))
    )


def scheduled(
    selection: Selection,
    baseline: Baseline,
    options: RunOptions,
    report: type[AnyReport],
    order: Callable[[Plan], tuple[Callable[[Finished], Schedule], int]],
) -> Campaign[AnyReport]:
    """Makes a campaign that checks each op alone. `order` returns how to make its schedule, and its number of units."""
    baseline = baseline.about(selection.specs)
    planned = plan(selection, options, baseline)
    schedule, units = order(planned)
    if options.repeat:
        earlier = repeating(
            planned, (done for done in journal.read(Path(options.repeat)) if isinstance(done, UnitDone))
        )
        schedule, units = partial(Schedule, earlier), len(earlier)
    # A shard's record covers all the run's targets, since it becomes the record of the merged run.
    targets = [(spec.op, dtype, mode) for spec in selection.specs for dtype in spec.dtypes for mode in options.modes]
    started = started_of(
        report.results_type.started_type,
        planned,
        options,
        has_named_modes=not set(EVERY_MODE) <= set(options.modes),
        digest=digest_of(selection.specs, baseline),
        units=units,
        entries=baseline.summaries(),
        support=baseline.support(targets),
    )
    return Campaign(
        started,
        planned,
        lambda finished, clock, emit: Coordinator(planned, schedule(finished), options.backend, clock, emit),
        report,
        f"Running {plural(len(planned.required), 'op')} with seed {options.seed}",
    )
