"""The results and the reports of `difftest run`, to which it adds nothing."""

from difftest.commands.run.options import RunStarted
from difftest.report.findings import FindingsReport
from difftest.runs.results import Results


class RunResults(Results):
    started_type = RunStarted


class RunReport(FindingsReport):
    results_type = RunResults


REPORT = RunReport
