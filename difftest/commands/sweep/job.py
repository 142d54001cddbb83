"""Turns options into the campaign of `difftest sweep`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from difftest.commands.run.job import scheduled
from difftest.commands.shared import folders
from difftest.commands.shared.options import again
from difftest.commands.sweep.options import SweepOptions
from difftest.commands.sweep.report import SweepReport
from difftest.commands.sweep.schedule import Endless, in_rounds, repeating
from difftest.engine.campaign import Campaign
from difftest.engine.plan import Plan
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.selection import baseline_at, selection_for
from difftest.errors import UsageError
from difftest.expectations.baseline.reader import Baseline
from difftest.records import UnitDone
from difftest.runs import journal
from difftest.runs.options import DEFAULT_BUDGET
from difftest.spec.loader import Selection


def prepare(options: SweepOptions) -> Campaign[SweepReport]:
    if options.repeat:
        options = _repeating(options, Path(options.repeat))
    options = options.with_defaults(budget=None if options.gives("programs") else DEFAULT_BUDGET)
    return campaign_of(selection_for(options), baseline_at(options.baseline), options)


def _repeating(options: SweepOptions, folder: Path) -> SweepOptions:
    """Returns the earlier sweep's options, overridden by the given ones. There is no budget unless one is given."""
    earlier = folders.started_in(folder)
    if not isinstance(earlier.options, SweepOptions):
        raise UsageError(f"--repeat: {folder} is no sweep. This repeats it: {earlier.command}")
    if options.gives("seed") and options.seed != earlier.options.seed:
        raise UsageError(f"--seed differs from that of the sweep to repeat, which is {earlier.options.seed}.")
    return again(earlier.options, options.with_defaults(budget=None))


def campaign_of(selection: Selection, baseline: Baseline, options: SweepOptions) -> Campaign[SweepReport]:
    """Makes the campaign from specs and a baseline that are loaded already."""

    def order(plan: Plan) -> tuple[Callable[[Finished], Schedule], int]:
        if options.repeat:
            units = repeating(plan, (done for done in journal.read(Path(options.repeat)) if isinstance(done, UnitDone)))
            return partial(Schedule, units), len(units)
        return (partial(Endless, plan), 0) if options.programs is None else (partial(in_rounds, plan), len(plan.units))

    return scheduled(selection, baseline, options, SweepReport, order)
