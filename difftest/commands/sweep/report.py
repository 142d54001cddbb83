"""What `difftest sweep` changes in the results and the reports of a run."""

from pathlib import Path

from difftest.commands.run.report import RunResults
from difftest.commands.sweep.options import SweepStarted
from difftest.report.findings import FindingsReport


class SweepResults(RunResults):
    started_type = SweepStarted


class SweepReport(FindingsReport):
    results_type = SweepResults

    def repeat(self, folder: Path) -> str:
        """Returns the command that does the same work again. What a budget allowed depends on the machine's speed."""
        started = self.results.started
        return started.command_with({"--repeat": str(folder)}) if self.results.budget else started.command


REPORT = SweepReport
