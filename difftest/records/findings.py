"""The record of a finding."""

import re
from typing import Any, Literal, NamedTuple

from pydantic import Field, computed_field

from difftest.numbers import JsonNumber
from difftest.records.base import Record, Target
from difftest.records.failures import Element, ErrorMap, Evidence, Symptom, Wrong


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


class OutputRecord(Record):
    """A small output that has a wrong element, beside what it should be."""

    expected: InputRecord
    got: InputRecord


class Blame(Record):
    """The compiler passes behind a finding that doesn't show when its ops are run one by one."""

    passes: tuple[str, ...]
    """The fewest of XLA's passes whose removal mends the finding. It is empty if there are none."""
    others: tuple[str, ...] = ()
    """Earlier passes, of which leaving out any one mends the finding too."""
    is_complete: bool = True
    """Whether the search ran to its end."""
    hlo: str | None = None
    """A file with the module before and after each run of the passes that changed it."""


class Shard(Record):
    """A part of an output, which one device holds or several do."""

    devices: dict[str, int]
    """Where those devices are, along each axis of the mesh on which they agree."""
    box: tuple[tuple[int, int], ...]
    """A half-open range of indexes for each axis of the output."""
    wrong: int
    """How many of its elements are wrong."""


class Sharded(Record):
    """What was learnt of a failure on a mesh."""

    is_right_on_one_device: bool = False
    """Whether the case passes without its mesh. That can't be tried where the program speaks of its devices."""
    shards: tuple[Shard, ...] = ()
    """The shards of the output that has the finding's element."""
    partitioners: dict[str, bool] = Field(default_factory=dict)
    """For each partitioner that gave a verdict, whether the case fails with it. The default one is first."""


class Shares(Record):
    """How often a defect shows in the random programs of a target."""

    cases: float
    """The share of a program's cases that fail, averaged over the programs."""
    elements: float
    """The share of a case's elements that fail, of those that pass or fail, averaged over the worst program."""


class GraphCause(NamedTuple):
    """The ops that a failing graph was shrunk to, and how they fail."""

    ops: tuple[str, ...]
    dtype: str
    kind: str
    message: str = ""
    """For an error, words of its first line."""
    entry: int | None = None
    """The entry of the baseline that accepts it."""
    mode: str = "jit"
    primitives: tuple[str, ...] = ()
    """The JAX primitives that the defect needs. Causes that have the same ones are one finding."""


class Finding(Target):
    """The failing cases that share a cause, with the smallest of them."""

    event: Literal["finding"] = "finding"
    id: str
    kind: str
    status: Literal["new", "known"] = "new"
    symptom: Symptom
    where: str
    message: str
    cases: int
    worst: Element | None
    """The worst of all the failing elements that were seen."""
    element: Element | None
    """The worst failing element of `case`."""
    case: CaseRecord
    shrinking: Literal["minimal", "out of budget", "not reproduced", "not tried"]
    repro: str
    entry: int | None = None
    """The entry of the baseline that makes the finding known."""
    repeats: tuple[int, int] | None = None
    """How often `case` failed when it was run again, and of how many runs."""
    error_map: ErrorMap | None = None
    """For a mismatch, the wrong elements of its first failing case as that was drawn."""
    output: OutputRecord | None = None
    uses: tuple[str, ...] = ()
    """The JAX primitives in the case's program, for a new finding of one op."""
    stablehlo: str | None = None
    """The file that has the program as StableHLO."""
    graph: tuple[str, ...] = ()
    """The ops of a graph, in the order in which they are computed."""
    primitives: tuple[str, ...] = ()
    """For a graph, the JAX primitives that the defect needs."""
    spec: str | None = None
    """The file that has a graph as a spec, with `case` as its example."""
    source: str | None = None
    """In a model, the `file:line` of the first op that shows the defect, or of the last op in a run of them."""
    positions: tuple[int, ...] = ()
    """In a model, the positions of the ops that show the defect."""
    call: str = ""
    """In a model, the JAX code that is wrong."""
    together: bool = False
    """In a model, whether the ops are right alone, and wrong only when compiled with each other and their constants."""
    mesh: dict[str, int] | None = None
    """The size of each axis of the mesh that `case` runs over. A failure that one device has too has none."""
    sharded: Sharded | None = None
    blame: Blame | None = None
    layer: Literal["frontend", "backend"] | None = None
    """Whether the defect is in JAX's lowering or in the backend, if a second backend could tell."""
    second_backend: str = ""
    """The words for that backend, at the start of a sentence."""
    commands: tuple[str, ...] = ()
    """The command lines that show the defect with the backend's own tools, within the folder repro/."""
    flaky: bool = False
    """Whether the finding is a crash that did not happen again when the case was run in a fresh process."""
    old: bool = False
    """Whether the last good backend fails in the same way."""
    note: str = ""
    """A sentence on why the finding is new although something like it is known."""
    shares: Shares | None = None
    exceeded_entry: int | None = None
    """The baseline's entry that would accept the finding, if it did not fail much more often than recorded."""
    ulps_per_step: float | None = None
    """For a slide in accuracy, the allowance under which `case` fails. It is within the spec's own tolerance."""
    is_strict: bool = False
    """Whether `case` fails only if no element may be explained or unjudged."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def wrong(self) -> Wrong | None:
        return self.error_map.wrong if self.error_map else None

    @property
    def excess(self) -> float:
        """The worst error that was seen, as a multiple of what is allowed."""
        return self.worst.excess if self.worst else 0

    @property
    def evidence(self) -> Evidence:
        return Evidence(symptom=self.symptom, element=self.element, message=self.message)

    @property
    def place(self) -> int:
        """In a model, the position of the op that `source` is about."""
        return self.positions[-1 if self.together else 0]

    @property
    def title(self) -> str:
        return " > ".join(self.graph) or self.op

    @property
    def headline(self) -> str:
        place = f"at {self.source}" if self.source else self.mode
        return f"{self.title} {self.dtype} {place}: {self.words}{self.when}"

    @property
    def words(self) -> str:
        return words_for(self.symptom, self.worst, self.error_map)

    @property
    def when(self) -> str:
        return f" {'when' if ' is ' in self.where else 'for'} {self.where}" if self.where else ""


def words_for(symptom: Symptom, element: Element | None, error_map: ErrorMap | None) -> str:
    """Says what is wrong. An elementwise op keeps the symptom's own word, since its inputs say more than its look."""
    if symptom is not Symptom.INACCURATE or not error_map or not error_map.look or (element and element.inputs):
        return str(symptom)
    return "partly zero" if error_map.look == "zero" else error_map.look


def slug(name: str) -> str:
    """Returns a form of a name that is safe as a file's name and in a shell."""
    return re.sub(r"[^A-Za-z0-9_]+", "_", name)[:60]
