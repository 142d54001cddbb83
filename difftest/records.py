"""What a run is made of, as small records. Workers send them, the journal keeps them, and reports read them."""

import re
from enum import StrEnum
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from difftest.numbers import JsonNumber

FORMAT = 3
"""The journal's format. Earlier formats have fewer fields and kinds of record, and are read as they are."""

OLD = 2**30
"""This stands in place of a baseline's entry for a failure that the last good backend shares."""

ALL_CASES = "all"
EMPTY_ARRAYS = "empty arrays"
"""The start of the reason for a program that is unsupported only because an input is empty."""

WIDESPREAD = 3
"""An error that this many ops share is about the backend, and not about any of them."""

Key: TypeAlias = tuple[str, str, str]
"""An op, a dtype and a mode."""
TruthFrom: TypeAlias = Literal["numpy", "mpmath", "example", "against"]


def cause_in(message: str) -> str:
    """Tells errors apart by the start of their message, without the shapes and other numbers in it."""
    return re.sub(r"[(\[{].*[)\]}]|0x[0-9a-f]+|[-+]?\d[\d.e]*", "", message.partition("\n")[0])[:100]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Symptom(StrEnum):
    """Gravest first."""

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


class Numerics(Record):
    """What a device is declared to do."""

    matmul_inputs: str = ""
    """TF32 or bfloat16."""
    accumulator: str = ""
    """A float dtype, or "input"."""
    flushes_subnormals: bool = True
    signed_zero: bool = True


class BackendOptions(Record):
    name: str = ""
    """Of its profile."""
    python: str | None = None
    device: str | None = None
    xla_flags: tuple[str, ...] = ()
    timeout: float = 60
    env: tuple[tuple[str, str], ...] = ()
    numerics: Numerics = Field(default_factory=Numerics)
    against: "BackendOptions | None" = None
    """A second backend, whose results take the place of the truth."""
    bitwise: bool = False
    last_good: "BackendOptions | None" = None
    """A backend on which each failure is also run. A failure that it shares is old."""


class Limits(Record):
    """What a backend is not to be given."""

    skip_dtypes: tuple[str, ...] = ()
    max_elements: int | None = None
    max_rank: int | None = None


class BackendInfo(Record):
    """As the backend describes itself."""

    jax: str
    jaxlib: str
    numpy: str
    python: str
    platform: str
    device: str
    xla_flags: str
    narrow_products: str = ""
    """The format that the device documents for the float32 operands of a product, if it is narrower."""


class Target(Record):
    op: str
    dtype: str
    mode: str

    @property
    def key(self) -> Key:
        return self.op, self.dtype, self.mode


class Element(Record):
    """One element of an output on which the two sides differ."""

    output: int
    index: tuple[int, ...]
    part: Literal["real", "imag"] | None = None
    inputs: dict[str, JsonNumber] = Field(default_factory=dict)
    """For an elementwise op, the values in its place."""
    expected: JsonNumber
    got: JsonNumber
    ulps: float | None = None
    allowed_ulps: float | None = None
    truth_from: TruthFrom = "numpy"
    truth: JsonNumber
    """Of the element, or of its wrong `part`, before it is rounded to the output's dtype."""
    bound: float
    reference: JsonNumber | None = None
    """Where the truth is another backend's value: the reference's."""
    nearer: Literal["this", "other"] | None = None
    """The backend that is nearer to that."""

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
    """The case passed when it was tried again in a fresh process."""

    @property
    def excess(self) -> float:
        return self.element.excess if self.element else 0

    @property
    def cause(self) -> str:
        return cause_in(self.message) if self.symptom is Symptom.ERROR else ""


class Witness(Record):
    """A failing case, with enough to make it again."""

    index: int
    draw: int | None
    """None if `index` is that of an example rather than of a program."""
    size: int
    evidence: Evidence
    instead: bool = False
    """The program ran in its mode's other way."""
    of_entry: bool = False
    """The case is the witness of the baseline's entry `index`."""
    ulps_per_step: float | None = None
    """The case fails only if the spec is held to this allowance."""
    name: str = ""
    """The gate's name for the case."""


class Band(NamedTuple):
    """The failing values of one input that have about the same magnitude."""

    values: int
    low: float
    high: float
    signs: tuple[int, ...]


class Failures(Record):
    """Cases that fail in the same way."""

    cases: int
    witness: Witness
    """The one to shrink."""
    worst: Evidence
    bands: dict[str, dict[int, Band]] = Field(default_factory=dict)
    """For an elementwise op: by input, then by band of magnitude."""
    entry: int | None = None
    """The entry of the baseline that accepts them, or OLD."""
    element_shares: float = 0
    """The sum, over the cases, of the share of each case's informative elements that fail."""

    @property
    def cause(self) -> str:
        """The same for all failures of an op, dtype and mode that make one group."""
        return f"{self.worst.symptom}|{self.worst.cause}|{'new' if self.entry is None else self.entry}"


class Request(Record):
    """What a run was asked to do, with enough to plan it again."""

    is_sweep: bool = False
    is_fuzz: bool = False
    targets: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    modes: tuple[str, ...] = ("jit",)
    has_named_modes: bool = False
    """The modes were asked for one by one, and not as all of them."""
    programs: int | None = None
    draws: int | None = None
    budget: float | None = None
    shard: tuple[int, int] | None = None
    """Its number, from 1, and how many there are."""
    baseline: str | None = None
    exclude: tuple[str, ...] = ()
    limits: Limits = Field(default_factory=Limits)
    inputs: str | None = None
    """A file of captured tensors."""
    repeat: str | None = None
    """The folder of a sweep whose programs are to be run again."""
    gate: str | None = None
    """A gate file."""
    update: bool = False

    @property
    def noun(self) -> str:
        return "gate" if self.gate else "fuzzing run" if self.is_fuzz else "sweep" if self.is_sweep else "run"

    @property
    def resumed_by(self) -> str:
        """The command that goes on with it."""
        return "gate" if self.gate else "fuzz" if self.is_fuzz else "sweep"


class Accepted(Record):
    """What the reports say about an entry of the baseline."""

    headline: str
    line: int
    reason: str
    link: str
    digest: str


class Absent(Target):
    """A target that a gate was asked for and can't run. An update removes it from the file."""

    reason: str
    is_recorded: bool = True


class Support(Record):
    """What the baseline says that the backend may lack."""

    unsupported: tuple[Key, ...] = ()
    working: tuple[tuple[str, str], ...] | None = None
    """For a baseline that lists only what works: the ops and dtypes that work in some mode."""


class Started(Record):
    event: Literal["started"] = "started"
    format: int = FORMAT
    version: str
    time: str
    command: str
    seed: int
    options: BackendOptions
    targets: tuple[Target, ...]
    skipped: dict[str, str] = Field(default_factory=dict)
    """Ops that were selected but have nothing to run, with the reason."""
    specs: dict[str, str | None]
    """The file of each op that must compare something; None if it is in the catalog."""
    units: int
    named: tuple[str, ...] = ()
    """The ops that were asked for one by one. These must compare something even if no mode applies."""
    request: Request = Field(default_factory=Request)
    digest: str = ""
    """Of the specs and the baseline, which the parts of one run must share."""
    modules: str = ""
    """A digest of the specs' modules and example files."""
    support: Support | None = None
    absent: tuple[Absent, ...] = ()
    entries: dict[int, Accepted] = Field(default_factory=dict)
    """Those of the baseline that are about the ops selected."""
    positions: tuple[int, ...] = ()
    """For a shard, the place of each target in the whole run."""


class Flake(Record):
    """A crash or a timeout that did not happen again in a fresh process."""

    kind: str
    message: str


class GraphRecord(Record):
    ops: tuple[str, ...]
    pairs: tuple[tuple[str, str], ...]
    """Each op with one that uses its result."""


class GraphCause(NamedTuple):
    """The ops that a failing graph was shrunk to, and how they fail."""

    ops: tuple[str, ...]
    dtype: str
    kind: str
    message: str = ""
    """For an error, words of its first line."""
    entry: int | None = None
    """The entry of the baseline that accepts it."""


class Drafted(Record):
    """One turn of graphs has been drawn. Later turns are steered by it, so a resumed run needs this."""

    event: Literal["drafted"] = "drafted"
    turn: int
    graphs: tuple[int, ...]
    """The numbers of the graphs."""
    tries: tuple[tuple[int, int, float], ...]
    """What it added to the steering's table: a row, a column and an amount."""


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
    """A digest."""
    witnesses: tuple[str, ...] = ()
    """The digest of each case that came from the baseline."""
    cases: int
    machine: str = ""
    """A digest of the hardware and the compiler's flags. It is only kept if some elements were wrong."""
    ulps: tuple[float, float] | None = None
    """The median and the greatest of the passing cases' worst errors."""
    outcomes: dict[str, tuple[CaseOutcome, ...]] = Field(default_factory=dict)
    """What did not pass, by the name of a case, by that of a program for all its cases, or by ALL_CASES."""

    def outcomes_of(self, case: str) -> tuple[CaseOutcome, ...]:
        names = (case, case.partition("/")[0], ALL_CASES)
        return next((self.outcomes[name] for name in names if name in self.outcomes), ())


class GateResult(Record):
    """What the gate found in one target."""

    snapshot: Snapshot
    stale: str = ""
    """Why the target could not be compared with its record."""
    regressions: dict[str, str] = Field(default_factory=dict)
    """How each case that is red differs from its record, by the case's name."""
    improvements: tuple[str, ...] = ()
    failing_cases: int = 0
    primitives: tuple[str, ...] = ()
    """The JAX primitives in the programs that are red, or in all programs if none is."""
    programs: int = 0
    unsupported_programs: int = 0


class UnitDone(Target):
    """One program with its draws, one example, or all the gate's cases of a target."""

    event: Literal["unit"] = "unit"
    index: int
    is_example: bool
    of_entry: bool = False
    """It ran the witness of the baseline's entry `index`."""
    backend: BackendInfo
    last_good: BackendInfo | None = None
    dims: dict[str, int | tuple[int, ...]] = Field(default_factory=dict)
    cases: int = 0
    elements: int = 0
    informative: int = 0
    undefined: int = 0
    explained: dict[str, int] = Field(default_factory=dict)
    unsupported: str | None = None
    skipped: str | None = None
    """Why the mode doesn't apply."""
    problems: tuple[str, ...] = ()
    stuck: bool = False
    """The spec's own code ran out of time."""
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
    """Of those, what the first case took, with its compile."""
    clock: float = 0
    """The seconds that the run had taken when this was recorded."""
    graph: GraphRecord | None = None
    causes: tuple[GraphCause, ...] = ()
    """Why a graph failed."""
    gate: GateResult | None = None

    @property
    def place(self) -> tuple[bool, bool, int]:
        """Among the units of its op, dtype and mode."""
        return not self.of_entry, not self.is_example, self.index


class Lost(Target):
    """A task that took its worker with it."""

    event: Literal["lost"] = "lost"
    message: str
    is_spec_error: bool = False
    """The spec's code ran out of time, and `message` names its file and line."""


class InputRecord(Record):
    dtype: str
    shape: tuple[int, ...]
    values: list[JsonNumber] | None = None
    file: str | None = None


class CaseRecord(Record):
    attrs: dict[str, Any]
    dims: dict[str, int | tuple[int, ...]]
    inputs: dict[str, InputRecord]
    example: int | None = None
    settings: dict[str, Any] = Field(default_factory=dict)
    """The choices that the mode made."""


class Blame(Record):
    """For a finding that doesn't show when its ops are run one by one."""

    passes: tuple[str, ...]
    """The fewest of XLA's passes whose removal mends it. Empty if there are none."""
    others: tuple[str, ...] = ()
    """Earlier passes, of which each mends it too."""
    is_complete: bool = True
    """The search was not cut short."""
    hlo: str | None = None
    """A file with the module before and after each run of the passes that changed it."""


class Shares(Record):
    """How often a defect shows in the random programs of a target."""

    cases: float
    """The share of a program's cases that fail, averaged over the programs."""
    elements: float
    """The share of a case's informative elements that fail, averaged over the cases of the worst program."""


class Finding(Target):
    event: Literal["finding"] = "finding"
    id: str
    kind: str
    status: Literal["new", "known"] = "new"
    symptom: Symptom
    where: str
    message: str
    cases: int
    worst: Element | None
    """Of all the failing elements that were seen."""
    element: Element | None
    """In `case`."""
    case: CaseRecord
    shrinking: Literal["minimal", "out of budget", "not reproduced", "not tried"]
    repro: str
    entry: int | None = None
    """The entry of the baseline that makes it known."""
    repeats: tuple[int, int] | None = None
    """How often `case` failed when it was run again, and of how many runs."""
    stablehlo: str | None = None
    """A file."""
    graph: tuple[str, ...] = ()
    """The ops of a graph, in the order in which they are computed."""
    spec: str | None = None
    """For a graph: a file that has it as a spec, with `case` as its example."""
    blame: Blame | None = None
    flaky: bool = False
    """It is a crash that did not happen again when the case was run in a fresh process."""
    old: bool = False
    """The last good backend fails in the same way."""
    note: str = ""
    """A sentence on why it is new although the baseline or the gate file records something like it."""
    shares: Shares | None = None
    exceeded_entry: int | None = None
    """The baseline's entry that would accept it, if it did not fail so much more often than that entry records."""
    ulps_per_step: float | None = None
    """For a slide in accuracy, the allowance under which `case` fails. It is within the spec's own tolerance."""

    @property
    def title(self) -> str:
        return " > ".join(self.graph) or self.op

    @property
    def headline(self) -> str:
        return f"{self.title} {self.dtype} {self.mode}: {self.symptom}" + (f" for {self.where}" if self.where else "")


class Investigated(Target):
    """A group of failures has been made into findings. Any others were filed in haste, and are made again."""

    event: Literal["investigated"] = "investigated"
    cause: str
    ids: tuple[str, ...]


class Resumed(Record):
    event: Literal["resumed"] = "resumed"
    budget: float | None


class Ended(Record):
    event: Literal["ended"] = "ended"
    outcome: Literal["complete", "interrupted", "failed"]
    message: str = ""
    seconds: float
    abandoned: tuple[Target, ...] = ()
    """The targets of the programs that had been running for long when the budget ended. They may hang."""


Event = Annotated[
    Started | Drafted | UnitDone | Lost | Finding | Investigated | Resumed | Ended, Field(discriminator="event")
]
