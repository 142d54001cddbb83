"""What `difftest run` adds to the results and the reports: the amount of work that there was time for."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar, NamedTuple

from difftest.commands.run.options import RunStarted
from difftest.engine.plan import draws_of, programs_of
from difftest.records import Event, Key, UnitDone
from difftest.report.findings import FindingsReport
from difftest.report.plurals import plural
from difftest.runs.results import Results
from difftest.runs.started import Started


class Reached(NamedTuple):
    """The programs of one target that were run."""

    programs: int = 0
    next_index: int = 0
    draws: int = 0
    """The draws that the last program was given."""
    cases: frozenset[int] = frozenset()
    """The different numbers of cases of the programs. One that failed counts with its draws."""


class RunResults(Results):
    started_type: ClassVar[type[Started]] = RunStarted
    started: RunStarted

    def __init__(self, events: Iterable[Event]) -> None:
        self.reached: defaultdict[Key, Reached] = defaultdict(Reached)
        super().__init__(events)

    def add(self, event: Event) -> None:
        super().add(event)
        if isinstance(event, UnitDone) and event.draws:
            programs, next_index, draws, cases = self.reached[event.key]
            cases |= {event.draws if event.failures else event.cases} if event.cases else set()
            self.reached[event.key] = Reached(
                programs + 1,
                max(next_index, event.index + 1),
                event.draws if event.index >= next_index else draws,
                cases,
            )

    @property
    def is_timed(self) -> bool:
        """Whether a budget decided how much was run: the run's own, or that of the run that it repeats."""
        return super().is_timed or self.started.options.repeat is not None

    @property
    def cut_short(self) -> dict[Key, Reached]:
        """The targets that were too slow for the usual number of programs or draws."""
        options = self.started.options
        if self.outcome != "complete" or options.fail_fast or options.repeat:
            return {}
        return {
            key: reached
            for key, reached in self.reached.items()
            if self.by_target[key].cases and key[0] not in self.problems and key[0] not in self.lost
            if reached.programs < programs_of(options) or reached.draws < draws_of(options)
        }


class RunReport(FindingsReport):
    results_type = RunResults
    results: RunResults

    def notes_on_what_ran(self) -> list[str]:
        fitted = [
            f"{' '.join(key)} ({plural(reached.programs, 'program')} of {plural(reached.draws, 'draw')})"
            for key, reached in self.results.cut_short.items()
        ]
        listed = ", ".join([*fitted[:3], *([f"and {len(fitted) - 3:,} more"] if len(fitted) > 3 else [])])
        lines = [f"Fitted to the time: {listed}. --programs and --draws ask for more."] if fitted else []
        return [*super().notes_on_what_ran(), *lines]

    def counts(self) -> dict[str, int]:
        reached = self.results.reached.values()
        if not self.results.cut_short:
            return {}
        return {"programs": max(each.next_index for each in reached), "draws": max(each.draws for each in reached)}

    def repeat(self, folder: Path) -> str:
        """Returns the command that does the same work again, however fast the machine is."""
        results, started, counts = self.results, self.results.started, self.counts()
        if not counts and not results.not_reached:
            return started.command_with({}) if results.budget else started.command
        are_alike = not results.not_reached and all(
            (each.programs, each.draws) == tuple(counts.values()) and each.cases <= {each.draws}
            for key, each in results.reached.items()
            if results.by_target[key].cases
        )
        pinned = {f"--{name}": str(count) for name, count in counts.items()} if are_alike else {"--repeat": str(folder)}
        return started.command_with(pinned)


REPORT = RunReport
