"""The keys of a spec and the types of their values. Their descriptions become the JSON Schema."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from difftest import dtypes
from difftest.errors import Problem, SpecError, abbreviate, did_you_mean
from difftest.spec.yaml_reader import Where, locate, plain_scalar

MODE_NAMES = ("jit", "eager", "const", "vmap", "grad", "hessian", "layout", "donate", "sharded")
FUZZ = "fuzz"
"""The op that every graph runs as, and the key under `skip` that keeps an op out of graphs."""
MOST_DEVICES = 64
FILE = ""
"""The key that holds the path of an .npz file among an example's inputs, until the file is read."""


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, int | float) else value


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def as_names(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else as_list(value)


def _as_file(value: Any) -> Any:
    return {FILE: value} if isinstance(value, str) and value.endswith(".npz") else value


def _as_shape(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list) else _as_text(value)


def _bound(value: Any) -> int | float | str:
    if isinstance(value, str):
        number = plain_scalar(value.strip())
        value = number if type(number) in (int, float) else value
    if type(value) not in (int, float, str) or value != value:
        raise ValueError(f"expected a number or an expression, not {abbreviate(repr(value))}.")
    bound: int | float | str = value
    return bound


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError(f"expected [lo, hi], not {abbreviate(repr(value))}.")
    return value


def _dtype_or_group(text: str) -> str:
    dtypes.expand(text)
    return text


def _one_dtype(text: str) -> str:
    return dtypes.named(text).name


def _name(text: str) -> str:
    if not text.strip() or not text.isprintable() or len(text) > 200:
        raise ValueError("a name is one line of 1 to 200 printable characters.")
    return text.strip()


def _mode_name(text: str) -> str:
    if (name := text.strip().lower()) not in (*MODE_NAMES, FUZZ):
        hint = did_you_mean(text, MODE_NAMES) or f" The modes are {', '.join(MODE_NAMES)}."
        raise ValueError(f"unknown mode {text!r}.{hint}")
    return name


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


Text = Annotated[str, BeforeValidator(_as_text, str | float)]
Name = Annotated[Text, AfterValidator(_name)]
Bound = Annotated[int | float | str, PlainValidator(_bound, float | str)]
Range = Annotated[tuple[Bound, Bound], BeforeValidator(_pair)]
DTypeNames = Annotated[
    tuple[Annotated[Text, AfterValidator(_dtype_or_group)], ...],
    Field(min_length=1),
    BeforeValidator(as_names, list[str] | str),
    AfterValidator(dtypes.expand_all),
]
DTypeName = Annotated[Text, AfterValidator(_one_dtype)]
ModeName = Annotated[Text, AfterValidator(_mode_name)]
_AxisNames = Annotated[
    tuple[Name, ...], BeforeValidator(lambda value: () if value is None else as_list(value), list[str] | str | None)
]
AttrValue = Annotated[Any, AfterValidator(_frozen)]


@dataclass(frozen=True)
class Tolerance:
    """How far a result may be from the truth."""

    kind: Literal["auto", "exact", "ulp", "close"] = "auto"
    ulp: float = 0
    rtol: float = 0
    atol: float = 0
    ulps_per_step: float = 0
    """With `auto`, the allowance to use in place of the usual one. The gate holds an op to its record with it."""

    def __str__(self) -> str:
        texts = {"ulp": f"{self.ulp:g} ULP", "close": f"rtol {self.rtol:g}, atol {self.atol:g}"}
        return texts.get(self.kind, self.kind)


_TOLERANCE_KEYS = ("ulp", "rtol", "atol")
_TOLERANCE_FORMS = "A tolerance is auto, exact, {ulp: N} or {rtol: R, atol: A}."


def _tolerance(value: Any) -> Tolerance:
    if isinstance(value, str) and (word := value.strip().lower()) in ("auto", "exact"):
        return Tolerance("auto" if word == "auto" else "exact")
    if not isinstance(value, dict) or not value:
        hint = did_you_mean(str(value), ["auto", "exact"]) or f" {_TOLERANCE_FORMS}"
        raise ValueError(f"unknown tolerance {abbreviate(repr(value))}.{hint}")
    amounts = {}
    for key, given in value.items():
        if key not in _TOLERANCE_KEYS:
            hint = did_you_mean(key, _TOLERANCE_KEYS) or f" {_TOLERANCE_FORMS}"
            raise ValueError(f"unknown key {key!r} in a tolerance.{hint}")
        amount = _bound(given)
        if isinstance(amount, str) or not 0 <= amount < math.inf:
            raise ValueError(f"{key} must be a finite number, 0 or more, not {abbreviate(repr(given))}.")
        amounts[key] = float(amount)
    if "ulp" in amounts and len(amounts) > 1:
        raise ValueError("give either ulp, or rtol and atol, not both.")
    return Tolerance("ulp" if "ulp" in amounts else "close", **amounts)


def _tolerance_by_dtype(value: Any) -> dict[str, Tolerance]:
    by_dtype = isinstance(value, dict) and any(
        dtypes.canonical(key) or isinstance(item, dict) or item in ("auto", "exact") for key, item in value.items()
    )
    if not by_dtype:
        return dict.fromkeys(dtypes.NAMES, _tolerance(value))
    groups_first = sorted(value, key=lambda key: len(dtypes.expand(key)), reverse=True)
    return {name: _tolerance(value[key]) for key in groups_first for name in dtypes.expand(key)}


_ToleranceSchema = Literal["auto", "exact"] | dict[Literal["ulp", "rtol", "atol"], float | str]
Tolerances = Annotated[
    dict[str, Tolerance], PlainValidator(_tolerance_by_dtype, _ToleranceSchema | dict[str, _ToleranceSchema])
]


class Section(BaseModel):
    """The base of each mapping in a spec. It is frozen, refuses unknown keys, and reads an empty value as unset."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_default(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: item for key, item in data.items() if item is not None or key not in cls.model_fields}
        return {} if data is None else data


class Input(Section):
    """One array argument of the op."""

    shape: Annotated[str, BeforeValidator(_as_shape, str | int | list[str | int])] = "*shape"
    """Named sizes, such as "m k", "*batch n", "#*s" (broadcasts) or "" (a scalar)."""
    dtype: Text | None = None
    """A dtype, or an expression that gives one. Default: the program's."""
    min: Bound | None = None
    """The least value, of each part if complex. Excludes NaN."""
    max: Bound | None = None
    """The greatest value, of each part if complex. Excludes NaN."""
    finite: bool = False
    """Excludes NaN and the infinities."""
    breakpoints: Annotated[tuple[Bound, ...], BeforeValidator(as_list)] = ()
    """Values whose neighbours deserve extra draws."""
    prepare: Text | None = None
    """A NumPy expression on the drawn values. Its result, rounded to the dtype, is the input."""
    sharding: Annotated[tuple[_AxisNames, ...], BeforeValidator(as_list)] | None = None
    """For each axis of the input, the axis of the mesh that splits it, a list of such axes, or null."""


def _rank(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value, value]


class Dim(Section):
    """The bounds on a size that shapes name."""

    min: Bound = 0
    """The least size, of each axis if variadic."""
    max: Bound | None = None
    """The greatest size, of each axis if variadic."""
    rank: Annotated[Range, BeforeValidator(_rank, list[float | str] | int | str)] | None = None
    """The number of axes of a variadic: [lo, hi], a number or an expression."""


class Attr(Section):
    """One static argument of the op, and the values that it takes."""

    choice: Annotated[tuple[AttrValue, ...], Field(min_length=1)] | None = None
    """The values to choose one from."""
    int: Range | None = None
    """An integer from [lo, hi]."""
    float: Range | None = None
    """A float from [lo, hi], rounded to the program's dtype."""
    axis: Text | None = None
    """The name of an input. The attr is one of the axes of that input."""
    dtype: DTypeNames | None = None
    """The dtypes that the attr takes in turn."""
    per: Text | None = None
    """The name of a variadic. The attr becomes a tuple, with one value for each axis of the variadic."""

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.choice, self.int, self.float, self.axis, self.dtype)) != 1:
            raise ValueError("an attr takes exactly one of choice, int, float, axis and dtype.")
        return self


class SpecMesh(Section):
    """The devices that the JAX side runs over."""

    axes: Annotated[dict[Name, Annotated[int, Field(ge=1)]], Field(min_length=1)]
    """The size of each axis, by its name."""
    explicit: bool = False
    """Whether the axes are explicit, so that a sharding is part of a value's type."""
    devices: tuple[Annotated[int, Field(ge=0, lt=MOST_DEVICES)], ...] = ()
    """The place in jax.devices() of each device. Default: the first ones, in order."""

    @model_validator(mode="after")
    def _has_its_devices(self) -> Self:
        if (size := math.prod(self.axes.values())) > MOST_DEVICES:
            raise ValueError(f"a mesh has at most {MOST_DEVICES} devices, and this one has {size:,}.")
        if self.devices and not len(self.devices) == len(set(self.devices)) == size:
            raise ValueError(f"the mesh needs {size} different devices.")
        return self


def _as_mesh(value: Any) -> Any:
    return {"axes": value} if isinstance(value, dict) and not isinstance(value.get("axes"), dict) else value


class Impl(Section):
    """The reference and the code under test."""

    numpy: Text
    """The reference: one Python expression over inputs, attrs, dims, dtype, np and scipy."""
    jax: Text
    """The code under test: an expression with the same names in scope as numpy, and jax, jnp and lax too."""
    mpmath: Text | None = None
    """The exact value of one element of an elementwise op, with mpmath in scope."""
    reference: Text | None = None
    """A JAX expression to use in place of numpy. It is run on CPU in float64."""

    @model_validator(mode="before")
    @classmethod
    def _reference_stands_in(cls, data: Any) -> Any:
        """Copies `reference` to `numpy`, so that `numpy` always holds the truth. If both are given, `numpy` wins."""
        if not isinstance(data, dict) or data.get("reference") is None:
            return data
        return data | ({"numpy": data["reference"]} if data.get("numpy") is None else {"reference": None})


class Output(Section):
    """The dtype of the result, and how it is compared."""

    dtype: Annotated[tuple[Text | None, ...], BeforeValidator(as_list, list[str | None] | str)] = ()
    """A dtype, or an expression that gives one; or a list, with one for each output."""
    undefined: Text | None = None
    """A NumPy expression: a mask of the elements that the op leaves open."""
    compare: Text | None = None
    """A NumPy expression on `out`, applied to both sides, where the answer is not unique."""
    error: Literal["elementwise", "normwise", "compound"] = "elementwise"
    """With normwise, errors are measured against the size of the whole matrix or complex number. compound is for
    a chain of ops, in which the error of one may carry another across a jump."""
    accumulator: Literal["float32", "dtype"] = "float32"
    """The type of partial sums. dtype is for an op defined to keep those of 8- and 16-bit floats in their own type."""


class Example(Section):
    """A fixed case that runs whatever the seed."""

    inputs: Annotated[dict[str, Any], BeforeValidator(_as_file, dict[str, Any] | str)]
    """Nested lists, or {shape: [...], values: [...]}, for every input. Or an .npz file that has them by name."""
    attrs: dict[str, AttrValue] = Field(default_factory=dict)
    """The values of the attrs. Default: an attr's first choice, or its value nearest to zero."""
    dims: dict[str, int | tuple[int, ...]] = Field(default_factory=dict)
    """The sizes of the dims. Only those that the inputs' shapes leave open are needed."""
    dtype: DTypeName | None = None
    """The example's dtype. Default: float32 if the spec has it, else the spec's first dtype."""
    tolerance: Tolerances | None = None
    """The example's tolerance. Default: the spec's."""
    expected: Any = None
    """The result, which both sides must give. For several outputs a list, in which null skips one."""


class SpecFile(Section):
    """One op for difftest to check."""

    op: Name
    """The op's name."""
    aliases: Annotated[tuple[Name, ...], BeforeValidator(as_names, list[str] | str)] = ()
    """Other names that select the op."""
    extends: Text | None = None
    """Another spec file, or an op of the catalog, whose keys this one overrides."""
    imports: Annotated[tuple[Text, ...], BeforeValidator(as_names, list[str] | str)] = ()
    """Modules for the expressions, looked up beside the spec first."""
    import_from: Annotated[tuple[Text, ...], BeforeValidator(as_list)] = ()
    """More folders to look for the imports in, after the spec's folder. They are relative to the spec's folder."""
    dtypes: DTypeNames = ("float32",)
    """Dtypes, or the groups floats, float8, complex and ints."""
    inputs: dict[str, Input]
    """The array arguments."""
    dims: dict[str, Dim] = Field(default_factory=dict)
    """Bounds on the sizes that shapes name."""
    attrs: dict[str, Attr] = Field(default_factory=dict)
    """Static arguments, drawn once for each program."""
    impl: Impl
    """The reference and the code under test."""
    output: Output = Field(default_factory=Output)
    """How to read the result."""
    tolerance: Tolerances = Field(default_factory=dict)
    """auto (the default), exact, {ulp: N} or {rtol: R, atol: A}; or a mapping from dtype to one of those."""
    devices: Annotated[int, Field(ge=1, le=MOST_DEVICES)] = 1
    """How many devices the JAX side needs. On CPU, that many host devices are made."""
    mesh: Annotated[SpecMesh, BeforeValidator(_as_mesh, SpecMesh | dict[str, int])] | None = None
    """A mesh for the JAX side, such as {a: 2, b: 4}. That then has mesh, P, split and shard_map in scope."""
    skip: dict[ModeName, Name] = Field(default_factory=dict)
    """Modes that make no sense for the op, each with the reason. fuzz keeps it out of graphs."""
    examples: tuple[Example, ...] = ()
    """Fixed cases that run first, whatever the seed."""


class OpSpec(SpecFile):
    """A valid spec, and where it came from."""

    path: Path
    search_path: tuple[Path, ...]
    marks: dict[Where, tuple[str, int]]
    data: dict[str, Any]
    """The spec's YAML as it was written, with the keys that it inherits filled in."""
    in_catalog: bool = False
    shipped_from: tuple[Path, ...] = ()
    """The folders that `search_path` was copied from. It is set only on a cluster's worker."""
    functions: dict[str, Any] = Field(default_factory=dict)
    """The callables that the expressions name, in a spec that was made in Python."""

    def problem(self, where: Where, cause: str) -> Problem:
        return locate(self.marks, where, cause)

    def error(self, where: Where, cause: str) -> SpecError:
        return SpecError(self.problem(where, cause))

    def dtype_of(self, example: Example) -> str:
        return example.dtype or ("float32" if "float32" in self.dtypes else self.dtypes[0])

    def tolerance_for(self, dtype: str, example: int | None = None) -> Tolerance:
        of_example = (self.examples[example].tolerance or {}) if example is not None else {}
        return (self.tolerance | of_example).get(dtype, Tolerance())

    def held_to(self, ulps_per_step: float) -> "OpSpec":
        """Returns a copy whose tolerance is `auto` with the allowance `ulps_per_step`, in every dtype and example."""
        tolerance = dict.fromkeys(dtypes.NAMES, Tolerance(ulps_per_step=ulps_per_step))
        examples = tuple(example.model_copy(update={"tolerance": None, "expected": None}) for example in self.examples)
        return self.model_copy(update={"tolerance": tolerance, "examples": examples})


def json_schema() -> dict[str, Any]:
    schema = SpecFile.model_json_schema()
    del schema["$defs"]["Impl"]["required"]
    # With `extends`, any key may come from the other file.
    schema["anyOf"] = [
        {"required": ["extends"]},
        {
            "required": schema.pop("required"),
            "properties": {
                "impl": {"required": ["jax"], "anyOf": [{"required": ["numpy"]}, {"required": ["reference"]}]}
            },
        },
    ]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
