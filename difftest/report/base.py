"""Defines what every kind of run can do with its results."""

import shlex
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, Self

from difftest.runs.fold import Fold


class Report(ABC):
    """The reports on the results of one run. Each command that keeps a journal has a subclass."""

    results_type: ClassVar[type[Fold]]

    def __init__(self, results: Fold) -> None:
        self.results = results

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(cls.results_type.read(folder))

    @abstractmethod
    def write(self, folder: Path) -> None:
        """Writes the reports into the run's folder."""

    @abstractmethod
    def show(self, folder: Path) -> None:
        """Prints the closing report."""

    def how_to_resume(self, folder: Path) -> str:
        command = ["difftest", self.results.started.options.command, "--resume", "--out", str(folder)]
        return f"To go on with it: {shlex.join(command)}"
