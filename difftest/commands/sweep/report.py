"""What `difftest sweep` changes in the results and the reports of a run."""

from pathlib import Path

from difftest.commands.sweep.options import SweepStarted
from difftest.report.findings import FindingsReport
from difftest.runs.results import Results


class SweepResults(Results):
    started_type = SweepStarted
    started: SweepStarted

    @property
    def is_timed(self) -> bool:
        """Whether a budget decided how much was run: the sweep's own, or that of the sweep that it repeats."""
        return super().is_timed or self.started.options.repeat is not None


class SweepReport(FindingsReport):
    results_type = SweepResults

    def repeat(self, folder: Path) -> str:
        """Returns the command that does the same work again. What a budget allowed depends on the machine's speed."""
        started = self.results.started
        return started.command_with("--repeat", str(folder)) if self.results.budget else started.command


REPORT = SweepReport
