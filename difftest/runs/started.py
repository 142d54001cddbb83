"""The first event of a journal."""

import itertools
import shlex
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, model_validator

from difftest.records import Accepted, Record, Support, Target
from difftest.runs.options import Options

FORMAT = 5
"""The journal's format. Earlier ones differ in their first event, and otherwise only have fewer fields."""


class Started(Record):
    """Says what a run is to do. Each command has a subclass, in which `options` has the command's type."""

    event: Literal["started"] = "started"
    format: int = FORMAT
    version: str
    time: str
    command: str
    options: Options
    targets: tuple[Target, ...]
    skipped: dict[str, str] = Field(default_factory=dict)
    """The ops that were selected but have nothing to run, with the reason."""
    specs: dict[str, str | None]
    """The file of each op that must compare something; None if it is in the catalog."""
    units: int
    """The number of tasks, or 0 if the budget decides that."""
    named: tuple[str, ...] = ()
    """The ops that were asked for one by one. These must compare something even if no mode applies."""
    named_dtypes: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The dtypes and the groups of dtypes that were asked for, each with its members. Each must compare something."""
    named_modes: tuple[str, ...] = ()
    """The modes that were asked for one by one. Each must compare something."""
    has_named_modes: bool = False
    """Whether some modes were asked for, and not all of them. Each must then be supported wherever another is."""
    digest: str = ""
    """A digest of the specs and the baseline, which the parts of one run must share."""
    modules: str = ""
    """A digest of the specs' modules and example files."""
    support: Support | None = None
    entries: dict[int, Accepted] = Field(default_factory=dict)
    """The baseline's entries for the selected ops."""
    positions: tuple[int, ...] = ()
    """For a shard, the place of each target in the whole run."""

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, first: Any) -> Any:
        """Joins the three parts that the options had up to format 4: `seed`, `request`, and `options`, the backend."""
        if not isinstance(first, dict) or "seed" not in first:
            return first
        request = first.get("request", {})
        options = request | request.get("limits", {}) | {"seed": first["seed"], "backend": first["options"]}
        return first | {"options": options, "has_named_modes": request.get("has_named_modes", False)}

    @property
    def work(self) -> object:
        """A value that stands for what the run checks. A run can be resumed only while the value stays the same."""
        return self.digest, self.targets

    @property
    def lists_its_targets(self) -> bool:
        """Whether `targets` has them all. A run may otherwise learn of them as it goes."""
        return True

    @property
    def counts_outcomes(self) -> bool:
        """Whether the units say how many elements passed, failed and were unjudged."""
        return self.format >= 5

    def command_without(self, *flags: str) -> list[str]:
        """Returns the words of the command, less these flags and their values."""
        words = shlex.split(self.command)
        return [word for before, word in itertools.pairwise(["", *words]) if before not in flags and word not in flags]

    def command_with(self, flags: Mapping[str, str]) -> str:
        """Returns the command with flags that fix the amount of work, in place of its budget."""
        words = [*self.command_without("--budget", *flags), *itertools.chain(*flags.items())]
        return shlex.join(words).encode(errors="backslashreplace").decode()
