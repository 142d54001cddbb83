"""The options of `difftest run`."""

from typing import ClassVar

from difftest.runs.options import Options
from difftest.runs.started import Started


class RunOptions(Options):
    resumes: ClassVar[tuple[str, ...]] = ("run",)

    command: str = "run"
    repeat: str | None = None
    """The folder of a run whose programs are to be run again."""


class RunStarted(Started):
    options: RunOptions
