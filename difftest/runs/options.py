"""The options of a run. The command line and the Python API both have their values checked here, and only here."""

import operator
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field

from difftest.dtypes import expand_all
from difftest.errors import abbreviate
from difftest.program.modes.stack import EVERY_MODE, stack_of
from difftest.records import BackendOptions, Limits, Record
from difftest.runs import seeds
from difftest.spec import shorthand

MOST_JOBS = 1024
DEFAULT_BUDGET = 600

_SECONDS_IN = {"d": 86400, "h": 3600, "m": 60, "s": 1, "": 1}
_AMOUNT = r"(\d{1,9}(?:\.\d*)?|\.\d+)\s*(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|$)\s*"


def whole_number(low: int | None = None, high: int | None = None) -> BeforeValidator:
    """Returns a validator for an integer within these inclusive bounds."""

    def read(value: Any) -> int:
        try:
            number = operator.index(value)
        except TypeError as error:
            raise ValueError(str(error)) from None
        if low is not None and number < low:
            raise ValueError(f"it must be at least {low}, not {number}.")
        if high is not None and number > high:
            raise ValueError(f"it must be at most {high:,}, not {number}.")
        return number

    return BeforeValidator(read)


def _names_in(value: object) -> list[str]:
    """Returns the names in one value or a list of them, of which each may have several with commas between them."""
    items = value if isinstance(value, list | tuple) else [value]
    try:
        return [name for item in items for name in str(shorthand.plain(item)).split(",")]
    except TypeError as error:
        raise ValueError(str(error)) from None


def _modes(value: object) -> tuple[str, ...]:
    names = [name.strip().lower() for name in _names_in(value)]
    stacks = [stack_of(mode) for name in names for mode in (EVERY_MODE if name == "all" else [name])]
    return tuple(dict.fromkeys(stack.name for stack in stacks))


def _duration(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    seconds = sum(float(amount) * _SECONDS_IN[unit[:1]] for amount, unit in re.findall(_AMOUNT, text))
    if re.sub(_AMOUNT, "", text) or not seconds:
        raise ValueError(f"{value!r} is not a length of time, such as 90s, 10m or 1h30m.")
    return seconds


def _shard(value: object) -> object:
    if not isinstance(value, str):
        return value
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", value)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ValueError(f"{value!r} is not I/N with I from 1 to N, such as 1/4.")
    return int(match[1]), int(match[2])


def _folder(value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"it must be the path of a folder, not {abbreviate(repr(value))}.")
    return Path(value)


DTypes = Annotated[tuple[str, ...], BeforeValidator(lambda value: expand_all(_names_in(value)))]
Modes = Annotated[tuple[str, ...], BeforeValidator(_modes)]
Seed = Annotated[int, whole_number()]


class Options(Record):
    """The options that commands share. Each command has a subclass, with its defaults and its further options.

    A journal keeps them, so that the run can be planned again. It leaves out those that say where the work is done.
    """

    noun: ClassVar[str] = "run"
    """The word for what the command makes."""
    expectations: ClassVar[str] = "baseline"
    """The words for the file that says which failures are known."""
    resumes: ClassVar[tuple[str, ...]] = ()
    """The commands whose runs this one can go on with."""

    command: str = ""
    """The name of the command."""
    backend: BackendOptions = Field(default_factory=BackendOptions)
    targets: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    dtypes: DTypes = ()
    modes: Modes = ("jit",)
    programs: Annotated[int, whole_number(0, 100_000)] | None = None
    draws: Annotated[int, whole_number(1)] | None = None
    inputs: str | None = None
    """The path of a file of captured tensors."""
    skip_dtypes: DTypes = ()
    max_elements: Annotated[int, whole_number(0)] | None = None
    max_rank: Annotated[int, whole_number(0)] | None = None
    baseline: Annotated[str, BeforeValidator(str)] | None = None
    budget: Annotated[float, BeforeValidator(_duration)] | None = None
    fail_fast: bool = False
    shard: Annotated[tuple[int, int], BeforeValidator(_shard)] | None = None
    """The shard's number, from 1, and the number of shards."""
    seed: Seed = Field(default_factory=lambda others: seeds.default(is_shard=bool(others.get("shard"))))

    jobs: Annotated[int, whole_number(1, MOST_JOBS)] | None = Field(default=None, exclude=True)
    scheduler: str | None = Field(default=None, exclude=True)
    out: Annotated[Path, BeforeValidator(_folder)] | None = Field(default=None, exclude=True)
    resume: bool = Field(default=False, exclude=True)
    is_resumed: bool = Field(default=False, exclude=True)
    """Whether `resume` found a run to go on with in `out`."""
    command_line: Callable[[int], str] = Field(default=str, exclude=True)
    """Returns the command line that repeats the run with a seed."""

    @property
    def limits(self) -> Limits:
        return Limits(skip_dtypes=self.skip_dtypes, max_elements=self.max_elements, max_rank=self.max_rank)

    @property
    def is_brief(self) -> bool:
        """Whether each target gets only a few programs and draws by default, as in a run of the whole catalog."""
        return not self.targets

    def gives(self, name: str) -> bool:
        return name in self.model_fields_set

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def with_defaults(self, **defaults: object) -> Self:
        return self.changed(**{name: value for name, value in defaults.items() if not self.gives(name)})

    def shared_by_shards(self) -> dict[str, object]:
        """Returns what all the shards of a run agree on, by the words that an error uses for each."""
        backend = self.backend
        return {
            "command": self.command,
            "seed": self.seed,
            "dtypes and modes": (self.dtypes, self.modes),
            "--programs and --draws": (self.programs, self.draws),
            "number of shards": self.shard and self.shard[1],
            "backend": (backend.name, backend.device, backend.xla_flags, self.limits),
            "backend's kind or settings": (backend.kind, backend.settings),
        }
