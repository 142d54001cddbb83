"""The options of `difftest gate`."""

from pathlib import Path

from pydantic import Field

from difftest.commands.gate.cases import SEED
from difftest.runs.options import Modes, Options, Seed


class GateOptions(Options):
    noun = "gate"
    expectations = "gate file"
    resumes = ("gate",)

    command: str = "gate"
    modes: Modes = ()
    seed: Seed = SEED
    gate: str = ""
    """The path of the gate file."""
    update: bool = False
    cache: Path | None = Field(default=None, exclude=True)
    """The folder in which verdicts are kept, if it is not the user's own cache."""
    no_cache: bool = False

    def shared_by_shards(self) -> dict[str, object]:
        return super().shared_by_shards() | {"command": (self.command, self.update)}
