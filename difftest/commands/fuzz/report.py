"""What a fuzzing run adds to the reports."""

from pathlib import Path

from difftest.commands.fuzz.results import LONG, FuzzResults
from difftest.errors import abbreviate
from difftest.report.findings import FindingsReport
from difftest.report.plurals import plural


class FuzzReport(FindingsReport):
    results_type = FuzzResults
    results: FuzzResults

    def notes_on_what_ran(self) -> list[str]:
        lines, graphs = super().notes_on_what_ran(), self.results.graphs
        if not graphs.count:
            return lines
        if unused := [op for op in self.results.started.named if not any(op in pair for pair in graphs.pairs)]:
            lines.append(f"Not in any graph that was compared: {abbreviate(', '.join(unused), 200)}")
        (decided, every), (long_decided, long) = map(graphs.from_length, (0, LONG))
        of_long = f"; of the {long:,} with {LONG} ops or more, {long_decided / long:.1%}" if long else ""
        share = f"{decided / every:.1%} compiled and had mostly outputs that passed or failed{of_long}"
        variety = f"They had {plural(len(graphs.pairs), 'pair')} of ops"
        if graphs.features:
            variety += f", and added to the corpus for {plural(len(graphs.features), 'feature')} of the compiler"
        return [*lines, f"Of {plural(every, 'graph')}, {share}. {variety}."]

    def repeat(self, folder: Path) -> str:
        """Returns the command that does the same work again. What a budget allowed depends on the machine's speed."""
        started, graphs = self.results.started, self.results.graphs.drawn or 1
        return started.command_with({"--graphs": str(graphs)}) if self.results.budget else started.command


REPORT = FuzzReport
