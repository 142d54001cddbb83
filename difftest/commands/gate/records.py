"""The records of how a backend did on the gate's cases."""

from typing import NamedTuple

from pydantic import Field

from difftest.commands.gate.options import GateOptions
from difftest.records import Record, Target, UnitDone
from difftest.runs.started import Started

ALL_CASES = "all"


class Absent(Target):
    """A target that a gate was asked for and can't run. An update removes it from the file."""

    reason: str
    is_recorded: bool = True


class CaseOutcome(NamedTuple):
    """One way in which a case of the gate did not pass."""

    symptom: str
    """A symptom, "unsupported" or "skipped"."""
    elements: int = 0
    """How many elements are wrong. It is 0 if the case failed as a whole."""
    error: float = 0
    """The worst error, as a multiple of what is allowed. For integers it is the difference."""


class Snapshot(Record):
    """How a backend did on the gate's cases of one target. It is one line of a gate file."""

    inputs: str
    """A digest of the cases' inputs."""
    imports: str = ""
    """A digest of the code in the spec's modules that the inputs depend on, if there is any."""
    witnesses: tuple[str, ...] = ()
    """The digest of each case that came from the baseline."""
    cases: int
    elements: int | None = None
    """How many elements were compared. It is None in a record of format 1, which has no `imports` or `excused`."""
    backend: str = ""
    """The kind of backend and its platform, such as "jax on cpu". A file of format 1 names none."""
    machine: str = ""
    """A digest of the hardware and the compiler's flags. It is only kept if some elements were wrong."""
    ulps: tuple[float, float] | None = None
    """The median and the greatest of the passing cases' worst errors."""
    outcomes: dict[str, tuple[CaseOutcome, ...]] = Field(default_factory=dict)
    """What did not pass, by the name of a case, by that of a program for all its cases, or by ALL_CASES."""
    excused: dict[str, int] = Field(default_factory=dict)
    """For each case that did not fail, how many of its elements were explained or unjudged, if any were."""

    def outcomes_of(self, case: str) -> tuple[CaseOutcome, ...]:
        names = (case, case.partition("/")[0], ALL_CASES)
        return next((self.outcomes[name] for name in names if name in self.outcomes), ())


class GateResult(Record):
    """What the gate found in one target."""

    snapshot: Snapshot
    stale: str = ""
    """Why the target could not be compared with its record."""
    recorded_on: str = ""
    """The backend that the record names."""
    is_record_partial: bool = False
    """Whether the record is of format 1."""
    regressions: dict[str, str] = Field(default_factory=dict)
    """How each case that is red differs from its record, by the case's name."""
    improvements: tuple[str, ...] = ()
    failing_cases: int = 0
    primitives: tuple[str, ...] = ()
    """The JAX primitives in the programs that are red, or in all programs if none is."""
    programs: int = 0
    unsupported_programs: int = 0


class GateStarted(Started):
    options: GateOptions
    absent: tuple[Absent, ...] = ()


class GateDone(UnitDone):
    """The record of all the gate's cases of a target."""

    gate: GateResult | None = None
    """It is None if the spec is at fault."""

    @property
    def programs(self) -> int:
        return self.gate.programs if self.gate else super().programs

    @property
    def unsupported_programs(self) -> int:
        return self.gate.unsupported_programs if self.gate else super().unsupported_programs

    @property
    def is_random(self) -> bool:
        return False
