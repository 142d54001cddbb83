"""Turns options into the campaign of `difftest sweep`."""

from collections.abc import Callable
from functools import partial

from difftest.commands.run.job import as_repeated, scheduled
from difftest.commands.sweep.options import SweepOptions
from difftest.commands.sweep.report import SweepReport
from difftest.commands.sweep.schedule import Endless, in_rounds
from difftest.engine.campaign import Campaign
from difftest.engine.plan import Plan
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.selection import baseline_at, selection_for
from difftest.expectations.baseline.reader import Baseline
from difftest.runs.options import DEFAULT_BUDGET
from difftest.spec.loader import Selection


def prepare(options: SweepOptions) -> Campaign[SweepReport]:
    options = as_repeated(options)
    options = options.with_defaults(budget=None if options.gives("programs") else DEFAULT_BUDGET)
    return campaign_of(selection_for(options), baseline_at(options.baseline), options)


def campaign_of(selection: Selection, baseline: Baseline, options: SweepOptions) -> Campaign[SweepReport]:
    """Makes the campaign from specs and a baseline that are loaded already."""

    def order(plan: Plan) -> tuple[Callable[[Finished], Schedule], int]:
        return (partial(Endless, plan), 0) if options.programs is None else (partial(in_rounds, plan), len(plan.units))

    return scheduled(selection, baseline, options, SweepReport, order)
