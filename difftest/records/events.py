"""The events of a journal, each of which is one line."""

from typing import Any, Literal, TypeAlias, TypeVar

from pydantic import AliasChoices, Field

from difftest.records.backend import BackendInfo
from difftest.records.base import Key, Record, Target
from difftest.records.failures import Band, Failures, Flake
from difftest.records.memory import MemoryChecks

Event: TypeAlias = Record
"""A record whose field `event` names its kind. A command may add kinds, or subclass one to add fields."""
_Unit = TypeVar("_Unit", bound="UnitDone")


class Accepted(Record):
    """What the reports say about an entry of the baseline."""

    headline: str
    line: int
    reason: str
    link: str
    digest: str


class Support(Record):
    """What the baseline says that the backend may lack."""

    unsupported: tuple[Key, ...] = ()
    working: tuple[tuple[str, str], ...] | None = None
    """For a baseline that lists only what works: the ops and dtypes that work in some mode."""


class Done(Target):
    """The record of a task that a worker has done."""

    backend: BackendInfo | None = None
    clock: float = 0
    """The seconds that the run had taken when the task was recorded."""

    @property
    def place(self) -> tuple[int, ...]:
        """The task's position among the tasks of its op, dtype and mode."""
        raise NotImplementedError

    @property
    def is_final(self) -> bool:
        """Whether a run that is resumed leaves the task out."""
        return True


class UnitDone(Done):
    """The record of one program with its draws, or of one example."""

    event: Literal["unit"] = "unit"
    index: int
    is_example: bool
    of_entry: bool = False
    """Whether the unit ran the witness of the baseline's entry `index`."""
    backend: BackendInfo
    last_good: BackendInfo | None = None
    dims: dict[str, int | tuple[int, ...]] = Field(default_factory=dict)
    cases: int = 0
    elements: int = 0
    passed: int = Field(default=0, validation_alias=AliasChoices("passed", "informative"))
    """Up to format 4 this had another name, and counted the failed elements too."""
    unjudged: int = 0
    failed: int = 0
    unjudged_bands: dict[str, dict[int, Band]] = Field(default_factory=dict)
    """The inputs of the unjudged elements, by name and then by band of magnitude."""
    explained_bands: dict[str, dict[int, Band]] = Field(default_factory=dict)
    """The same for the explained elements of an elementwise op."""
    spans: dict[str, tuple[float, float]] = Field(default_factory=dict)
    """If there are such elements: the least and the greatest magnitude in a sample of each input's values."""
    has_finite_truth: bool = True
    """Whether any element that passed or failed has a finite truth."""
    undefined: int = 0
    explained: dict[str, int] = Field(default_factory=dict)
    unsupported: str | None = None
    skipped: str | None = None
    """Why the mode doesn't apply."""
    problems: tuple[str, ...] = ()
    stuck: bool = False
    """Whether the spec's code ran out of time."""
    failures: tuple[Failures, ...] = ()
    flakes: tuple[Flake, ...] = ()
    memory: MemoryChecks | None = None
    """What was checked of the memory of the program's Pallas kernels, if it has any."""
    draws: int | None = None
    """How many draws the schedule gave the program. It may have stopped early."""
    tried: dict[str, dict[int, int]] = Field(default_factory=dict)
    """If something failed: by input and band of magnitude, how many values were tried."""
    accuracy: dict[int, int] = Field(default_factory=dict)
    """How many cases have their worst error within 2 ** key / 2 ULP, and not within half of that."""
    seconds: float = 0
    first_seconds: float = 0
    """The part of `seconds` that the first case took, with its compile."""

    def extended(self, kind: type[_Unit], **fields: Any) -> _Unit:
        """Returns the unit as a command's subclass, which has these further fields."""
        return kind.model_construct(**dict(self) | fields)

    @property
    def programs(self) -> int:
        return int(self.cases > 0)

    @property
    def unsupported_programs(self) -> int:
        return int(self.unsupported is not None)

    @property
    def is_random(self) -> bool:
        """Whether the cases were drawn at random, and not chosen for being hard."""
        return not self.is_example

    @property
    def decided(self) -> int:
        """How many elements passed or failed. It is 0 if all are NaN or infinite, which any kernel may get right."""
        return self.passed + self.failed if self.has_finite_truth else 0

    @property
    def place(self) -> tuple[bool, bool, int]:
        """The unit's position among the units of its op, dtype and mode."""
        return not self.of_entry, not self.is_example, self.index


class Lost(Target):
    """A task has killed its worker, or has not finished."""

    event: Literal["lost"] = "lost"
    message: str
    is_spec_error: bool = False
    """Whether the spec's code ran out of time, in which case `message` names the file and line."""


class Investigated(Target):
    """A group of failures has been made into findings. A resumed run makes any other finding again."""

    event: Literal["investigated"] = "investigated"
    cause: str
    ids: tuple[str, ...]


class Resumed(Record):
    """A run has been resumed, with this budget."""

    event: Literal["resumed"] = "resumed"
    budget: float | None


class Ended(Record):
    """The run has ended, whether or not it is complete."""

    event: Literal["ended"] = "ended"
    outcome: Literal["complete", "interrupted", "failed"]
    message: str = ""
    seconds: float
    abandoned: tuple[Target, ...] = ()
    """The targets of the programs that had been running for long when the budget ended. They may hang."""
    lost_workers: int = 0
    """How many workers died or left the cluster since the run was started or resumed."""
