"""The records of a traced model."""

from typing import Literal

from difftest.records import Done, Record, UnitDone

OF_THE_OTHER = "It is the other backend that has this."
"""The note on a finding of the backend that --against names."""


class Step(Record):
    """One op of a model, which a loop may have run many times."""

    source: str
    """The `file:line` of the user's code."""
    code: str = ""
    """The text of that line."""
    types: str
    state: Literal["run", "unjudged", "no reference", "blocked", "not taken"] = "run"
    """A blocked op lacks an input that could not be computed. One that is not taken is in a branch that never ran."""
    share: float | None = None
    """The worst error, as a share of what is allowed."""
    is_accepted: bool = False
    """Whether the op may go unchecked, since `--skip` names it or the baseline lists it as unsupported."""
    turns: int | None = None
    """How often the op ran, if only a sample of those times was checked."""
    is_the_truth: bool | None = None
    """For an expectation of a module, whether the reference meets it. None if there is no reference."""


class StepDone(UnitDone):
    """The record of one op of a model. `index` is its position."""

    step: Step
    module: str = ""
    """Within a folder, the file that the op is from."""

    @property
    def is_final(self) -> bool:
        return not self.module


class Omission(Record):
    """An op that was not part of the model when that ran whole, or was not so as its author wrote it."""

    op: str
    source: str
    reason: str
    is_accepted: bool = False
    """Whether `--skip` names the op."""


class ModelRun(Record):
    """A model's ops have been compiled together."""

    event: Literal["model"] = "model"
    ops: int
    left_out: int
    """How many ops were replaced by their values, since they had not passed alone in all their elements."""
    outcome: Literal["agrees", "differs", "undecided", "unjudged", "failed"]
    """It is undecided if it differs by more than the noise, although the run of ops behind that is within its bound."""
    message: str = ""
    replaced: tuple[Omission, ...] = ()
    """The ops that were replaced by their values, from the start or after a bisection, and the loops around them."""
    changes: tuple[Omission, ...] = ()
    """What was dropped from the model, and can alter its values."""
    remarks: tuple[str, ...] = ()
    is_as_written: bool = False
    """Whether the outcome is that of a module's own text."""


class Place(Record):
    op: str
    source: str


class Difference(Record):
    """How the results of two backends differ, unless a finding says that."""

    event: Literal["difference"] = "difference"
    distance: float
    """The greatest distance between the two values of an output, relative to its size."""
    is_none: bool = False
    first: Place | None = None
    """The op at which the two first part."""
    remark: str = ""
    """Why that op may differ by more than rounding, if it may."""
    magnifier: Place | None = None
    factor: float = 1
    """How many times farther apart the magnifier's results are than its operands."""
    nearer: Literal["this", "other"] | None = None


class ModuleDone(Done):
    """A module of a folder has been traced, or could not be. Its ops come just before this record."""

    event: Literal["module"] = "module"
    dtype: str = ""
    mode: str = "jit"
    op: str
    """The module's file, within the folder."""
    copies: tuple[str, ...] = ()
    """The files that hold the same module."""
    whole: ModelRun | None = None
    difference: Difference | None = None
    findings: tuple[str, ...] = ()
    error: str = ""
    is_accepted: bool = False
    """Whether `--skip` names the file."""

    @property
    def place(self) -> tuple[int, ...]:
        return ()
