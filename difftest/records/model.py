"""The records of a traced model."""

from typing import Literal

from difftest.records.base import Record


class Step(Record):
    """One op of a model, which a loop may have run many times."""

    source: str
    """The `file:line` of the user's code."""
    code: str = ""
    """The text of that line."""
    types: str
    state: Literal["run", "no reference", "blocked", "not taken"] = "run"
    """A blocked op lacks an input that could not be computed. One that is not taken is in a branch that never ran."""
    share: float | None = None
    """The worst error, as a share of what is allowed."""


class ModelRun(Record):
    """A model's ops have been compiled together."""

    event: Literal["model"] = "model"
    ops: int
    left_out: int
    """How many ops were replaced by their values, since they had not passed alone in all their elements."""
    outcome: Literal["agrees", "differs", "undecided", "failed"]
    """It is undecided if it differs by more than the noise, although the run of ops behind that is within its bound."""
    message: str = ""
