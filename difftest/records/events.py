"""The events of a journal, each of which is one line."""

import itertools
import shlex
from typing import Annotated, Literal

from pydantic import AliasChoices, Field

from difftest.records.accuracy import MeasuredTarget, TaskDone
from difftest.records.backend import BackendInfo, BackendOptions, Limits
from difftest.records.base import Key, Record, Target
from difftest.records.failures import Band, Failures, Flake
from difftest.records.findings import Finding
from difftest.records.gate import Absent, GateResult
from difftest.records.graphs import Drafted, GraphCause, GraphRecord
from difftest.records.model import ModelRun, Step

FORMAT = 5
"""The journal's format. Earlier formats have fewer fields and kinds of record, and are read as they are."""


class Request(Record):
    """What a run was asked to do, with enough to plan it again."""

    is_sweep: bool = False
    is_fuzz: bool = False
    is_accuracy: bool = False
    is_trace: bool = False
    targets: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    modes: tuple[str, ...] = ("jit",)
    has_named_modes: bool = False
    """Whether the modes were asked for one by one, and not as all of them."""
    programs: int | None = None
    draws: int | None = None
    budget: float | None = None
    shard: tuple[int, int] | None = None
    """The shard's number, from 1, and the number of shards."""
    baseline: str | None = None
    exclude: tuple[str, ...] = ()
    limits: Limits = Field(default_factory=Limits)
    inputs: str | None = None
    """The path of a file of captured tensors."""
    repeat: str | None = None
    """The folder of a sweep whose programs are to be run again."""
    gate: str | None = None
    """The path of a gate file."""
    update: bool = False
    exhaustive: bool = False
    samples: int = 2**20
    attrs: tuple[str, ...] = ()
    """The attrs that a measurement is held to, each as NAME=VALUE."""
    fail_fast: bool = False
    corpus: str | None = None
    """The path of the file that keeps the fuzzer's corpus between runs."""
    models: tuple[str, ...] = ()
    """The models whose subgraphs the fuzzer starts from, each as MODEL.py:FUNCTION."""
    no_steering: bool = False

    @property
    def command(self) -> str:
        kinds = {"gate": self.gate, "fuzz": self.is_fuzz, "accuracy": self.is_accuracy, "sweep": self.is_sweep}
        kinds["trace"] = self.is_trace
        return next((name for name, is_it in kinds.items() if is_it), "run")

    @property
    def noun(self) -> str:
        return noun_for(self.command)


def noun_for(command: str) -> str:
    """Returns the word for what a command makes."""
    return {"fuzz": "fuzzing run", "accuracy": "measurement"}.get(command, command)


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


class Started(Record):
    """The first event of a journal, which says what the run is to do."""

    event: Literal["started"] = "started"
    format: int = FORMAT
    version: str
    time: str
    command: str
    seed: int
    options: BackendOptions
    targets: tuple[Target, ...]
    skipped: dict[str, str] = Field(default_factory=dict)
    """The ops that were selected but have nothing to run, with the reason."""
    specs: dict[str, str | None]
    """The file of each op that must compare something; None if it is in the catalog."""
    units: int
    named: tuple[str, ...] = ()
    """The ops that were asked for one by one. These must compare something even if no mode applies."""
    named_dtypes: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The dtypes and the groups of dtypes that were asked for, each with its members. Each must compare something."""
    named_modes: tuple[str, ...] = ()
    """The modes that were asked for one by one. Each must compare something."""
    request: Request = Field(default_factory=Request)
    digest: str = ""
    """A digest of the specs and the baseline, which the parts of one run must share."""
    modules: str = ""
    """A digest of the specs' modules and example files."""
    support: Support | None = None
    absent: tuple[Absent, ...] = ()
    entries: dict[int, Accepted] = Field(default_factory=dict)
    """The baseline's entries for the selected ops."""
    measured: tuple[MeasuredTarget, ...] = ()
    """What a measurement has to do for each of its targets."""
    positions: tuple[int, ...] = ()
    """For a shard, the place of each target in the whole run."""

    @property
    def counts_outcomes(self) -> bool:
        """Whether the units say how many elements passed, failed and were unjudged."""
        return self.format >= 5

    def command_without(self, *flags: str) -> list[str]:
        """Returns the words of the command, less these flags and their values."""
        words = shlex.split(self.command)
        return [word for before, word in itertools.pairwise(["", *words]) if before not in flags and word not in flags]


class UnitDone(Target):
    """One program with its draws, one example, or all the gate's cases of a target."""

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
    draws: int | None = None
    """How many draws the schedule gave the program. It may have stopped early."""
    tried: dict[str, dict[int, int]] = Field(default_factory=dict)
    """If something failed: by input and band of magnitude, how many values were tried."""
    accuracy: dict[int, int] = Field(default_factory=dict)
    """How many cases have their worst error within 2 ** key / 2 ULP, and not within half of that."""
    seconds: float = 0
    first_seconds: float = 0
    """The part of `seconds` that the first case took, with its compile."""
    clock: float = 0
    """The seconds that the run had taken when this was recorded."""
    graph: GraphRecord | None = None
    causes: tuple[GraphCause, ...] = ()
    """Why a graph failed."""
    gate: GateResult | None = None
    step: Step | None = None
    """In a trace, the op of the model. `index` is its position."""

    @property
    def decided(self) -> int:
        """How many elements passed or failed. It is 0 if all are NaN or infinite, which any kernel may get right."""
        return self.passed + self.failed if self.has_finite_truth else 0

    @property
    def place(self) -> tuple[bool, bool, int]:
        """The unit's position among the units of its op, dtype and mode."""
        return not self.of_entry, not self.is_example, self.index


class Lost(Target):
    """A task that took its worker with it."""

    event: Literal["lost"] = "lost"
    message: str
    is_spec_error: bool = False
    """Whether the spec's code ran out of time, in which case `message` names the file and line."""


class Investigated(Target):
    """A group of failures has been made into findings. Any others were filed in haste, and are made again."""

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


Event = Annotated[
    Started | Drafted | UnitDone | TaskDone | Lost | Finding | ModelRun | Investigated | Resumed | Ended,
    Field(discriminator="event"),
]
