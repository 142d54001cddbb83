"""The records of what is wrong in some cases."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from pydantic import Field

from difftest.numbers import JsonNumber
from difftest.records.base import Record, cause_in

OLD = 2**30
"""This stands in place of a baseline's entry for a failure that the last good backend shares."""


EMPTY_ARRAYS = "empty arrays"
"""The start of the reason for a program that is unsupported only because an input is empty."""


WIDESPREAD = 3
"""An error that this many ops share is about the backend, and not about any of them."""


TruthFrom: TypeAlias = Literal["numpy", "mpmath", "example", "against"]


class Symptom(StrEnum):
    """The ways in which a case can fail, gravest first."""

    CRASH = "crash"
    TIMEOUT = "timeout"
    ERROR = "error"
    WITHDRAWN = "no longer supported"
    CHANGED_INPUT = "changed input"
    SHAPE = "wrong shape"
    DTYPE = "wrong dtype"
    VALUE = "wrong value"
    NAN = "wrong NaN"
    INFINITY = "wrong infinity"
    INACCURATE = "inaccurate"
    ZERO_SIGN = "sign of zero"

    @property
    def kind(self) -> str:
        if self is Symptom.WITHDRAWN:
            return "error"
        return self.value if self in (Symptom.CRASH, Symptom.TIMEOUT, Symptom.ERROR) else "mismatch"

    @property
    def order(self) -> int:
        return list(Symptom).index(self)


class Element(Record):
    """One element of an output on which the two sides differ."""

    output: int
    index: tuple[int, ...]
    part: Literal["real", "imag"] | None = None
    inputs: dict[str, JsonNumber] = Field(default_factory=dict)
    """For an elementwise op, the inputs in the element's place."""
    expected: JsonNumber
    got: JsonNumber
    ulps: float | None = None
    allowed_ulps: float | None = None
    truth_from: TruthFrom = "numpy"
    truth: JsonNumber
    """The true value of the element, or of its wrong `part`, before it is rounded to the output's dtype."""
    bound: float
    reference: JsonNumber | None = None
    """The reference's value, if `truth` is another backend's value."""
    nearer: Literal["this", "other"] | None = None
    """The backend that is nearer to `reference`."""

    @property
    def excess(self) -> float:
        """The error as a multiple of what is allowed, or 0 where that means nothing."""
        return (self.ulps or 0) / max(self.allowed_ulps or 0, 1)


class Evidence(Record):
    """What is wrong in one case."""

    symptom: Symptom
    element: Element | None = None
    message: str = ""
    wanted: tuple[str, ...] = ()
    """For a wrong shape or dtype, the right one for each output."""
    is_flaky: bool = False
    """Whether the case passed when it was tried again in a fresh process."""

    @property
    def excess(self) -> float:
        return self.element.excess if self.element else 0

    @property
    def cause(self) -> str:
        return cause_in(self.message) if self.symptom is Symptom.ERROR else ""

    @property
    def words(self) -> str:
        """The cause as a baseline spells it."""
        return " ".join(self.cause.split())

    def says(self, words: str) -> bool:
        return " ".join(words.split()) in self.words


class Witness(Record):
    """A failing case, with enough to make it again."""

    index: int
    draw: int | None
    """The number of the draw, or None if `index` is that of an example rather than of a program."""
    size: int
    evidence: Evidence
    instead: bool = False
    """Whether the program ran in its mode's fallback way, because the first way was refused."""
    of_entry: bool = False
    """Whether the case is the witness of the baseline's entry `index`."""
    ulps_per_step: float | None = None
    """If set, the case fails only when the spec is held to this allowance."""
    is_strict: bool = False
    """Whether the case fails only if no element may be explained or unjudged."""
    has_kernels: bool = False
    """Whether the program calls Pallas."""
    name: str = ""
    """The name of the case, if the command names its cases."""


class Band(NamedTuple):
    """The failing or unjudged values of one input that have about the same magnitude."""

    values: int
    low: float
    high: float
    signs: tuple[int, ...]

    @classmethod
    def joined(cls, bands: Sequence["Band"]) -> "Band":
        return cls(
            values=sum(band.values for band in bands),
            low=min(band.low for band in bands),
            high=max(band.high for band in bands),
            signs=tuple(sorted({sign for band in bands for sign in band.signs})),
        )

    @classmethod
    def merged(cls, regions: Iterable[Mapping[int, "Band"]]) -> dict[int, "Band"]:
        """Joins the bands that have the same number."""
        by_number: defaultdict[int, list[Band]] = defaultdict(list)
        for region in regions:
            for number, band in region.items():
                by_number[number].append(band)
        return {number: cls.joined(by_number[number]) for number in sorted(by_number)}


class Wrong(Record):
    """How much of an output is wrong, and where."""

    elements: int
    of: int
    axes: tuple[tuple[int, int] | None, ...]
    """For each axis, the half-open range of indexes that holds all the wrong elements, or None if they span it."""


class Period(Record):
    """The wrong elements lie in runs of `length` indexes along an axis, one run in `every`, from `start` on."""

    axis: int
    every: int
    start: int
    length: int


class ErrorMap(Record):
    """The wrong elements of one output of one case."""

    wrong: Wrong
    output: int
    shape: tuple[int, ...]
    period: Period | None = None
    look: str = ""
    """What the backend's values are, such as "all zero" or "scaled by 1.05", if there are words for it."""


class Failures(Record):
    """Cases that fail in the same way."""

    cases: int
    witness: Witness
    """The case to shrink."""
    worst: Evidence
    bands: dict[str, dict[int, Band]] = Field(default_factory=dict)
    """For an elementwise op, the failing values by input and then by band of magnitude."""
    entry: int | None = None
    """The entry of the baseline that accepts the failures, or OLD."""
    element_shares: float = 0
    """The sum, over the cases, of the share of each case's elements that fail, among those that pass or fail."""
    first: Witness | None = None
    """The first of the cases. None stands for `witness`."""
    error_map: ErrorMap | None = None
    """The wrong elements of the first case."""

    @property
    def cause(self) -> str:
        """A key that is the same for all failures of an op, dtype and mode that make one group."""
        return f"{self.worst.symptom}|{self.worst.cause}|{'new' if self.entry is None else self.entry}"


class Flake(Record):
    """A crash or a timeout that did not happen again in a fresh process."""

    kind: str
    message: str


BandsByInput: TypeAlias = dict[str, dict[int, Band]]
"""Some values of each input, by band of magnitude."""


def merged_bands(*parts: BandsByInput) -> BandsByInput:
    names = dict.fromkeys(name for part in parts for name in part)
    return {name: Band.merged(part.get(name, {}) for part in parts) for name in names}
