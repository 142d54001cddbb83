"""The records of `difftest accuracy`. Figures add up in any order to the same sum."""

from collections import Counter
from enum import StrEnum
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from difftest.commands.accuracy.options import AccuracyOptions
from difftest.numbers import JsonNumber
from difftest.records import Done, Record
from difftest.runs.started import Started

LAST_BIN = 26
"""Bin 0 of a histogram is for correct rounding, bin k for errors up to 2 ** (k - 1) ULP, and this for the rest."""
MOST_WORST = 10


class Outcome(StrEnum):
    """What became of a value that was tried. Each value has exactly one outcome."""

    MEASURED = "measured"
    RIGHT_NON_FINITE = "right_nan_or_infinity"
    WRONG_NAN = "wrong_nan"
    WRONG_INFINITY = "wrong_infinity"
    WRONG_ZERO_SIGN = "wrong_sign_of_zero"
    FLUSHED_INPUT = "flushed_input"
    FLUSHED_RESULT = "flushed_result"
    UNDEFINED = "undefined"
    OUTSIDE_DOMAIN = "outside_domain"
    NO_RESULT = "no_result"


WRONG = (Outcome.WRONG_NAN, Outcome.WRONG_INFINITY, Outcome.WRONG_ZERO_SIGN)
FLUSHED = (Outcome.FLUSHED_INPUT, Outcome.FLUSHED_RESULT)


class Series(Record):
    """One real result of one program."""

    attrs: dict[str, Any] = Field(default_factory=dict)
    output: int = 0
    part: Literal["real", "imag"] | None = None


class Sample(Record):
    """One measured element, with its inputs and its error."""

    inputs: dict[str, JsonNumber]
    got: JsonNumber
    expected: JsonNumber
    """The truth, rounded to the result's dtype."""
    truth: JsonNumber
    ulps: float | None = None
    mpmath: Literal["agrees", "disagrees"] | None = None
    """Whether mpmath agrees with the truth, or None if it was not asked or can't say."""
    mpmath_ulps: float | None = None
    series: Series = Field(default_factory=Series)

    @property
    def rank(self) -> tuple[float, int, str]:
        """A key that sorts the worst sample first, and then the one with the shortest inputs."""
        text = str(self.inputs)
        return -(self.ulps or 0), len(text), f"{text}{self.series}"


class Binade(Record):
    """The counts and the worst sample of the inputs in one binade."""

    values: int
    measured: int
    correctly_rounded: int
    wrong: int = 0
    flushed: int = 0
    worst: Sample | None = None

    def __add__(self, other: Self) -> "Binade":
        sums = {name: count + getattr(other, name) for name, count in self if name != "worst"}
        return Binade(**sums, worst=_first(self.worst, other.worst))


class Figures(Record):
    """The counts, the histogram and the worst samples of a measurement, or of a part of one."""

    counts: dict[Outcome, int] = Field(default_factory=dict)
    histogram: dict[int, int] = Field(default_factory=dict)
    binades: dict[int, Binade] = Field(default_factory=dict)
    """The binades of the first input, by the keys of `binades.py`."""
    examples: dict[Outcome, Sample] = Field(default_factory=dict)
    """One sample for each way of being wrong or flushed."""
    corrected: int = 0
    """How many truths mpmath replaced."""

    def __add__(self, other: Self) -> "Figures":
        shared = {key: binade + other.binades[key] for key, binade in self.binades.items() if key in other.binades}
        kinds = self.examples | other.examples
        return Figures.model_construct(
            counts=dict(Counter(self.counts) + Counter(other.counts)),
            histogram=dict(Counter(self.histogram) + Counter(other.histogram)),
            binades=self.binades | other.binades | shared,
            examples={kind: _first(self.examples.get(kind), sample) or sample for kind, sample in kinds.items()},
            corrected=self.corrected + other.corrected,
        )

    def count(self, *outcomes: Outcome) -> int:
        return sum(self.counts.get(outcome, 0) for outcome in outcomes)

    @property
    def compared(self) -> int:
        return self.count(Outcome.MEASURED, Outcome.RIGHT_NON_FINITE, *WRONG, *FLUSHED)

    @property
    def worst(self) -> list[Sample]:
        """The worst samples, at most one from each binade, since neighbours would all say the same."""
        return sorted(
            (binade.worst for binade in self.binades.values() if binade.worst), key=lambda sample: sample.rank
        )[:MOST_WORST]

    @property
    def is_disputed(self) -> bool:
        """Whether mpmath says that the reference is wrong on an input that is listed."""
        return any(sample.mpmath == "disagrees" for sample in [*self.worst, *self.examples.values()])

    @property
    def max_ulp(self) -> float | None:
        return max((binade.worst.ulps or 0 for binade in self.binades.values() if binade.worst), default=None)

    @property
    def correctly_rounded(self) -> float | None:
        """The correctly rounded share. A right NaN or infinity is left out, or half of all logs would pass free."""
        total = self.count(Outcome.MEASURED, *WRONG)
        return self.histogram.get(0, 0) / total if total else None


def _first(*samples: Sample | None) -> Sample | None:
    return min(filter(None, samples), key=lambda sample: sample.rank, default=None)


class MeasuredTarget(Record):
    """An op and a dtype to measure, with the work that it takes."""

    op: str
    dtype: str
    inputs: tuple[str, ...]
    programs: int
    """The number of programs, which is one for each setting of the attrs."""
    tasks: int
    tries_every_value: bool
    is_named: bool


class AccuracyStarted(Started):
    options: AccuracyOptions
    measured: tuple[MeasuredTarget, ...]

    @model_validator(mode="before")
    @classmethod
    def _from_the_old_event(cls, first: Any) -> Any:
        """Converts the event "accuracy", with which a measurement began its journal up to format 3."""
        if not isinstance(first, dict) or first.get("event") != "accuracy":
            return first
        measured, (number, shards) = first["targets"], first["request"].get("shard") or (1, 1)
        return first | {
            "event": "started",
            "targets": [target | {"mode": "jit"} for target in measured],
            "measured": measured,
            "specs": {},
            "units": len(range(number - 1, sum(target["tasks"] for target in measured), shards)),
        }

    @property
    def work(self) -> object:
        return super().work, self.measured


class Fault(Record):
    """What kept a task from measuring some or all of its values."""

    kind: Literal["crash", "timeout", "error", "unsupported", "spec", "lost"]
    message: str
    values: int = 0
    """The size of the smallest set of inputs that was seen to cause the fault."""
    between: dict[str, tuple[JsonNumber, JsonNumber]] = Field(default_factory=dict)
    """The first and last value of each input in that smallest set."""


class TaskDone(Done):
    """The record of one task of a measurement."""

    event: Literal["task"] = "task"
    mode: str = "jit"
    program: int
    index: int
    truth: str = ""
    """The precision of the reference. Empty if the task could not be run, and is still to be done."""
    values: int = 0
    series: tuple[tuple[Series, Figures], ...] = ()
    fault: Fault | None = None

    @property
    def is_final(self) -> bool:
        return bool(self.truth)

    @property
    def place(self) -> tuple[int, int]:
        return self.program, self.index
