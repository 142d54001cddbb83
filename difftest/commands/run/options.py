"""The options of `difftest run`."""

from difftest.runs.options import Options
from difftest.runs.started import Started


class RunOptions(Options):
    resumes = ("run",)

    command: str = "run"


class RunStarted(Started):
    options: RunOptions
