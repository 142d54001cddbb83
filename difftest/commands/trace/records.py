"""The records of a traced model."""

from typing import Literal

from difftest.records import Record, UnitDone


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


class StepDone(UnitDone):
    """The record of one op of a model. `index` is its position."""

    step: Step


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
