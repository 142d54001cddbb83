"""The schedule of `difftest run`, which fits the amount of work to what each target costs."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import replace

from difftest.engine.plan import Plan
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.units import LEAST_DRAWS, Unit
from difftest.records import Key, UnitDone
from difftest.runs.options import Options

_SECONDS_FOR_A_KERNEL, _SECONDS_FOR_ANOTHER_OP = 12, 60
"""The time that the programs of one target may take between them. Few ops but kernels come near it."""
_SHARE_FOR_A_KERNELS_DRAWS, _SHARE_FOR_DRAWS = 0.025, 0.1
"""The first program stops once its draws have taken this share. A kernel's later draws cost ten times its first."""
_SHARE_OF_A_BUDGET = 0.6
_LEAST_PROGRAMS = 4


class Fitted(Schedule):
    """Runs the first program of every target before the second of any. A slow target gets fewer draws and programs.

    The counts that were given are kept. The first program of a target settles how many draws the others get.
    """

    def __init__(self, plan: Plan, options: Options, finished: Finished) -> None:
        def turn(unit: Unit) -> int:
            # With a budget the run may end at any time, so the targets keep in step all the way.
            return 0 if unit.draws is None else unit.index if options.budget else min(unit.index, 1)

        super().__init__(sorted(plan.units, key=turn), finished)
        self.fits_draws, self.fits_programs = options.draws is None, options.programs is None
        self.streams = {stream.key: stream for stream in plan.streams.values()}
        self.least_seconds = _SHARE_OF_A_BUDGET * (options.budget or 0) / max(len(self.streams), 1)
        self.draws: dict[Key, int] = {}
        self.seconds: defaultdict[Key, float] = defaultdict(float)
        self.done: Counter[Key] = Counter()
        self.failed: set[Key] = set()
        self.held: deque[Unit] = deque()
        """The programs of kernels that wait to learn their number of draws."""

    def _allowance(self, key: Key) -> float:
        usual = _SECONDS_FOR_A_KERNEL if self.streams[key].long_dims else _SECONDS_FOR_ANOTHER_OP
        return max(usual, self.least_seconds)

    def take(self) -> Unit | None:
        while (unit := super().take()) and unit.draws is not None:
            is_kernel = bool(unit.stream.long_dims)
            if self.fits_draws and is_kernel and unit.index and unit.key not in self.draws:
                self.held.append(unit)
            elif self._is_out_of_time(unit):
                self.left[unit.key] -= 1
            elif self.fits_draws:
                seconds = self._allowance(unit.key) * (_SHARE_FOR_A_KERNELS_DRAWS if is_kernel else _SHARE_FOR_DRAWS)
                timed = replace(unit, seconds=seconds) if unit.index == 0 else unit
                # A failing case of a kernel takes seconds to judge, and is not reported until its unit ends.
                return replace(timed, draws=self.draws.get(unit.key, unit.draws), needs_one_failure=is_kernel)
            else:
                break
        return unit

    def _is_out_of_time(self, unit: Unit) -> bool:
        has_failed, done = unit.key in self.failed, self.done[unit.key]
        if not self.fits_programs or not done or unit.index < (1 if has_failed else _LEAST_PROGRAMS):
            return False
        # The programs that are still running count as the average.
        spent = self.seconds[unit.key] / done * unit.index
        if spent < self._allowance(unit.key) / (2 if has_failed else 1):
            return False
        # The programs that ran have to be the first ones, for a count to repeat them.
        self.left[unit.key] -= sum(each.key == unit.key for each in self.waiting)
        self.waiting = deque(each for each in self.waiting if each.key != unit.key)
        return True

    def note(self, done: UnitDone) -> None:
        super().note(done)
        if done.is_example:
            return
        self.seconds[done.key] += done.seconds
        self.done[done.key] += 1
        if any(failures.entry is None for failures in done.failures):
            self.failed.add(done.key)
        if done.index == 0 and done.draws:
            is_cut_short = done.key in self.failed and self.streams[done.key].long_dims
            self.draws[done.key] = LEAST_DRAWS if is_cut_short else done.draws
            self.waiting.extend(unit for unit in self.held if unit.key == done.key)
            self.held = deque(unit for unit in self.held if unit.key != done.key)


def repeating(plan: Plan, earlier: Iterable[UnitDone]) -> list[Unit]:
    """Returns the units that an earlier run finished, each with the draws that it had there."""
    streams = {stream.key: stream for stream in plan.streams.values()}
    fixed = {
        (unit.key, unit.place): unit
        for stream in streams.values()
        for unit in [*plan.witnesses(stream), *plan.examples(stream)]
    }
    units = []
    for done in (done for done in earlier if done.key in streams):
        if not done.is_example:
            units.append(replace(plan.program(streams[done.key], done.index), draws=done.draws or done.cases or 1))
        elif (done.key, done.place) in fixed:
            units.append(fixed[done.key, done.place])
    return units
