"""The options of `difftest sweep`."""

from difftest.commands.run.options import RunOptions, RunStarted
from difftest.program.modes.stack import EVERY_MODE
from difftest.runs.options import Modes


class SweepOptions(RunOptions):
    noun = "sweep"
    resumes = ("sweep", "run")

    command: str = "sweep"
    modes: Modes = EVERY_MODE

    @property
    def is_brief(self) -> bool:
        return False


class SweepStarted(RunStarted):
    options: SweepOptions
