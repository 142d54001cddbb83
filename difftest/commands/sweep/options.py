"""The options of `difftest sweep`."""

from difftest.program.modes.stack import EVERY_MODE
from difftest.runs.options import Modes, Options
from difftest.runs.started import Started


class SweepOptions(Options):
    noun = "sweep"
    resumes = ("sweep", "run")

    command: str = "sweep"
    modes: Modes = EVERY_MODE
    repeat: str | None = None
    """The folder of a sweep whose programs are to be run again."""

    @property
    def is_brief(self) -> bool:
        return False


class SweepStarted(Started):
    options: SweepOptions
