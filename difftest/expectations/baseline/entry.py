"""An entry of a baseline."""

import hashlib
import math
import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationError, model_validator

from difftest.errors import did_you_mean
from difftest.expectations.baseline import conditions
from difftest.expectations.baseline.conditions import Condition
from difftest.program.modes.stack import stack_of
from difftest.records import Symptom
from difftest.spec import checks, validation
from difftest.spec.loader import unfiled_spec
from difftest.spec.schema import FUZZ, DTypeName, Name, Section, Text

FORMAT = 1


def _modes(written: Any) -> Any:
    return written.split(",") if isinstance(written, str) else written


def _ops(written: Any) -> Any:
    return re.split("[>,]", written) if isinstance(written, str) else written


def _spec(data: dict[str, Any]) -> dict[str, Any]:
    try:
        spec = unfiled_spec(FUZZ, data)
    except ValidationError as error:
        raise ValueError(f"in the witness's spec, {validation.cause_of(error.errors()[0])}") from None
    for _, cause in checks.faults(spec, set()):
        raise ValueError(f"in the witness's spec, {cause}")
    return data


def _mode(text: str) -> str:
    return stack_of(text).name


def _symptom(text: Any) -> Symptom:
    known = {symptom.value.lower(): symptom for symptom in Symptom}
    if (found := known.get(" ".join(str(text).lower().replace("_", " ").split()))) is None:
        hint = did_you_mean(str(text), map(str, Symptom)) or f" The symptoms are {', '.join(Symptom)}."
        raise ValueError(f"unknown symptom {text!r}.{hint}")
    return found


def _condition(written: Any) -> Condition:
    return written if isinstance(written, Condition) else conditions.parse(written)


def _share(written: Any) -> Any:
    return float(written.strip()[:-1]) / 100 if isinstance(written, str) and written.strip().endswith("%") else written


Mode = Annotated[Text, AfterValidator(_mode)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_share)]


class StoredCase(Section):
    """The witness of an entry, as the baseline stores it."""

    mode: Mode | None = None
    """The mode to run the case in. The default is the entry's first mode."""
    dims: dict[str, int | tuple[int, ...]] = Field(default_factory=dict)
    attrs: dict[str, Any] = Field(default_factory=dict)
    settings: dict[str, Any] = Field(default_factory=dict)
    inputs: dict[str, Any] = Field(default_factory=dict)
    """Each input is written as in an example, as {shape, fill, at, values}, or as a {file} read with the baseline."""
    example: int | None = None
    spec: Annotated[dict[str, Any], AfterValidator(_spec)] | None = None
    """For a graph, the spec of the graph without `op`."""


class Entry(Section):
    """An accepted defect: a symptom of an op and dtype, with limits on where it shows and how bad it is."""

    op: Name
    graph: Annotated[tuple[Name, ...], BeforeValidator(_ops)] = ()
    """If `op` is fuzz: the ops that the graph has been shrunk to."""
    primitives: Annotated[tuple[Name, ...], BeforeValidator(_ops)] = ()
    """If given, the entry also accepts other ops and dtypes whose defect needs these JAX primitives."""
    dtype: DTypeName
    modes: Annotated[tuple[Mode, ...], Field(min_length=1), BeforeValidator(_modes)] = ("jit",)
    kind: Text | None = None
    symptom: Annotated[Symptom, PlainValidator(_symptom)]
    message: Text = ""
    """For an error, the start of the error's message, without numbers and brackets."""
    where: dict[str, Annotated[Condition, PlainValidator(_condition)]] = Field(default_factory=dict)
    max_error: Annotated[float, Field(ge=0)] = math.inf
    """The largest error accepted, as a multiple of the error that is allowed. For integers it is the difference."""
    case_share: Share = 1
    """The share of a program's cases that fail, averaged over the programs of the worst mode."""
    element_share: Share = 1
    """The share of a case's elements that fail, of those that pass or fail, averaged over the worst program."""
    reason: Text = ""
    link: Text = ""
    witness: StoredCase | None = None

    @model_validator(mode="after")
    def _kind_fits(self) -> Self:
        if (self.kind or self.symptom.kind).strip().lower() != self.symptom.kind:
            raise ValueError(f"the symptom '{self.symptom}' is of the kind {self.symptom.kind}, not {self.kind}.")
        if self.primitives and not self.graph:
            raise ValueError("only an entry with `graph` can have `primitives`.")
        if self.graph and (self.op != FUZZ or self.where or self.max_error < math.inf):
            raise ValueError(f"an entry with `graph` has the op {FUZZ}, and neither `where` nor `max_error`.")
        return self

    @property
    def witness_mode(self) -> str:
        return (self.witness and self.witness.mode) or self.modes[0]

    @property
    def where_text(self) -> str:
        return "; ".join(f"{name}: {', '.join(condition.items())}" for name, condition in self.where.items())

    @property
    def headline(self) -> str:
        return f"{' > '.join(self.graph) or self.op} {self.dtype} {', '.join(self.modes)}: {self.symptom}" + (
            f" for {self.where_text}" if self.where else ""
        )

    @property
    def digest(self) -> str:
        """A digest of what the entry accepts. It stays the same when the reason is edited or the entry is moved."""
        shares = (self.case_share, self.element_share) if self.case_share < 1 or self.element_share < 1 else ()
        return hashlib.sha256(
            repr((self.headline, self.message, self.max_error, *shares, *self.primitives)).encode()
        ).hexdigest()[:16]
