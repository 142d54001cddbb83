"""The options of `difftest trace`."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BeforeValidator

from difftest.errors import abbreviate
from difftest.runs.options import Options, Seed
from difftest.runs.started import Started


def _names(value: object) -> tuple[object, ...]:
    names = tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)
    if not all(isinstance(each, str) for each in names):
        raise ValueError(f"it must be the name of an op, or a list of names, not {abbreviate(repr(value))}.")
    return names


class TraceOptions(Options):
    noun = "trace"
    resumes = ("trace",)

    command: str = "trace"
    seed: Seed = 0
    skip: Annotated[tuple[str, ...], BeforeValidator(_names)] = ()
    """The ops of the model that may go unchecked."""


class TraceStarted(Started):
    options: TraceOptions
    modules_to_trace: tuple[str, ...] = ()
    """For a folder, the first file of each distinct module."""

    @property
    def lists_its_targets(self) -> bool:
        return not self.modules_to_trace
