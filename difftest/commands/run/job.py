"""Turns options into the campaign of `difftest run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from difftest.commands.run.options import RunOptions
from difftest.commands.run.report import RunReport
from difftest.engine.campaign import AnyReport, Campaign, digest_of, started_of
from difftest.engine.coordinator import Coordinator
from difftest.engine.plan import Plan, plan
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.selection import baseline_at, selection_for
from difftest.errors import UsageError
from difftest.expectations.baseline.reader import Baseline
from difftest.program.modes.stack import EVERY_MODE
from difftest.report.plurals import plural
from difftest.runs.options import Options
from difftest.spec import file_examples
from difftest.spec.loader import Selection


def prepare(options: RunOptions) -> Campaign[RunReport]:
    selection = selection_for(options)
    if options.inputs:
        if len(selection.specs) > 1:
            raise UsageError("--inputs is for one op. Name it.")
        spec = file_examples.with_only(selection.specs[0], Path(options.inputs), options.dtypes)
        selection, options = Selection([spec], selection.named), options.changed(programs=0)
    return campaign_of(selection, baseline_at(options.baseline), options)


def campaign_of(selection: Selection, baseline: Baseline, options: RunOptions) -> Campaign[RunReport]:
    """Makes the campaign from specs and a baseline that are loaded already."""
    return scheduled(
        selection, baseline, options, RunReport, lambda plan: (partial(Schedule, plan.units), len(plan.units))
    )


def scheduled(
    selection: Selection,
    baseline: Baseline,
    options: Options,
    report: type[AnyReport],
    order: Callable[[Plan], tuple[Callable[[Finished], Schedule], int]],
) -> Campaign[AnyReport]:
    """Makes a campaign that checks each op alone. `order` returns how to make its schedule, and its number of units."""
    baseline = baseline.about(selection.specs)
    planned = plan(selection, options, baseline)
    schedule, units = order(planned)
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
