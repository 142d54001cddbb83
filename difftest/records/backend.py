"""The records that describe a backend."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, field_serializer, field_validator, model_validator

from difftest.errors import abbreviate
from difftest.records.base import Record
from difftest.redaction import is_public

JAX = "jax"
"""The kind of a backend that is reached through `jax.jit`. Any other kind is handed StableHLO."""
_BUILT_IN = (JAX, "iree", "interpreter")
"""The kinds whose settings are all known to steer a compiler."""
_SET_FOR_EVERY_RUN = {("XLA_PYTHON_CLIENT_PREALLOCATE", "false"), ("TF_CPP_MIN_LOG_LEVEL", "1")}
"""The variables that difftest and JAX give a backend's process where the user has not."""
_NO_EFFECT = re.compile(
    r"^(TF_CPP|XLA_PYTHON_CLIENT|XLA_CLIENT)_|^JAX_(PLATFORM|ENABLE_X64|TRANSFER_GUARD|TRACEBACK|LOG|DEBUG|DUMP)"
    r"|_CACHE|_VISIBLE_DEVICES$|_NUM_THREADS$"
)


DEVICE = r"[\w-]+(:[0-9]{1,6})?"
LONGEST_TIMEOUT = 7 * 24 * 3600


def _device(name: str) -> str:
    if not re.fullmatch(DEVICE, name):
        raise ValueError("name a JAX platform, with an index if need be: cpu, gpu, cuda:1.")
    return name.lower()


def _seconds(value: object) -> float:
    if not isinstance(value, int | float) or not value > 0:
        raise ValueError(f"it must be a number of seconds above 0, not {abbreviate(repr(value))}.")
    return min(value, LONGEST_TIMEOUT)


def with_dashes(flags: tuple[str, ...]) -> tuple[str, ...]:
    """Puts dashes before each flag that has none, which XLA would otherwise read as the name of a file."""
    return tuple(flag if flag.startswith("-") else f"--{flag}" for flag in flags)


class Numerics(Record):
    """What a device is declared to do."""

    matmul_inputs: str = ""
    """The format that the float32 operands of a product are rounded to: TF32 or bfloat16."""
    accumulator: str = ""
    """The float dtype in which sums are kept, or "input" for that of their terms."""
    flushes_subnormals: bool = True
    signed_zero: bool = True


class BackendOptions(Record):
    """How to start a backend, and what to compare it with.

    As JSON it has null for the value of each private variable and setting, so no file of a run can hold one.
    """

    name: str = ""
    """The name of the backend's profile."""
    file: str = ""
    """The file that has the profile, and with it the private values."""
    kind: str = JAX
    settings: str = "{}"
    """The keyword arguments for a kind other than jax, as JSON."""
    python: str | None = None
    device: Annotated[str, AfterValidator(_device)] | None = None
    xla_flags: Annotated[tuple[str, ...], AfterValidator(with_dashes)] = ()
    timeout: Annotated[float, BeforeValidator(_seconds)] = 60
    env: tuple[tuple[str, str | None], ...] = ()
    unsupported: tuple[str, ...] = ()
    """Regular expressions for the words in which the backend says that it doesn't support a program."""
    numerics: Numerics = Field(default_factory=Numerics)
    against: "BackendOptions | None" = None
    """A second backend, whose results take the place of the truth."""
    bitwise: bool = False
    last_good: "BackendOptions | None" = None
    """A backend on which each failure is also run. A failure that it shares is old."""

    @property
    def recorded_env(self) -> tuple[tuple[str, str | None], ...]:
        """The variables, with None for the value of each that is private."""
        return tuple((name, value if value is None or is_public(name, value) else None) for name, value in self.env)

    @property
    def recorded_settings(self) -> dict[str, Any]:
        """The settings, with None for the value of each that is a plugin's."""
        settings: dict[str, Any] = json.loads(self.settings)
        return settings if self.kind in _BUILT_IN else dict.fromkeys(settings)

    @field_serializer("env", when_used="json")
    def _written_env(self, _: object) -> tuple[tuple[str, str | None], ...]:
        return self.recorded_env

    @field_serializer("settings", when_used="json")
    def _written_settings(self, _: object) -> str:
        return json.dumps(self.recorded_settings)

    def secrets(self) -> Iterator[tuple[str, str]]:
        """Yields the name and value of all that is private to this backend or to one that it is compared with."""
        yield from ((name, value) for name, value in self.env if value and not is_public(name, value))
        if self.kind not in _BUILT_IN:
            yield from ((name, text) for name, value in json.loads(self.settings).items() for text in texts_in(value))
        for other in filter(None, (self.against, self.last_good)):
            yield from other.secrets()


def texts_in(setting: Any) -> Iterator[str]:
    """Yields each string and number within a setting, which may be a list or a table."""
    if isinstance(setting, dict | list):
        for item in setting.values() if isinstance(setting, dict) else setting:
            yield from texts_in(item)
    elif setting is not None:
        yield str(setting)


class Limits(Record):
    """What a backend is not to be given."""

    skip_dtypes: tuple[str, ...] = ()
    max_elements: int | None = None
    max_rank: int | None = None


class BackendInfo(Record):
    """How a backend describes itself. For a kind other than jax, `jax` and `jaxlib` are those that lowered for it."""

    kind: str = JAX
    version: str = ""
    jax: str
    jaxlib: str
    numpy: str
    python: str
    platform: str
    device: str
    xla_flags: str
    narrow_products: str = ""
    """The format that the device documents for the float32 operands of a product, if it is narrower."""
    variables: tuple[tuple[str, str], ...] = ()
    """The variables of the backend's process that are known to steer a compiler, besides XLA_FLAGS."""
    overridden: tuple[tuple[str, bool | int | str], ...] = ()
    """JAX's settings that would have spoilt the test as they were given, with the values that they were held at."""

    @field_validator("variables", mode="before")
    @classmethod
    def _public_variables(cls, given: Any) -> Any:
        pairs = (pair for pair in dict(given).items() if is_public(*pair) and pair not in _SET_FOR_EVERY_RUN)
        return sorted((name, text.encode(errors="replace").decode()) for name, text in pairs if name != "XLA_FLAGS")

    @field_validator("overridden", mode="before")
    @classmethod
    def _as_pairs(cls, given: Any) -> Any:
        return sorted(dict(given).items())

    @field_serializer("variables", "overridden")
    def _as_a_table(self, pairs: tuple[tuple[str, Any], ...]) -> dict[str, Any]:
        return dict(pairs)

    @model_validator(mode="before")
    @classmethod
    def _with_a_version(cls, data: Any) -> Any:
        """Fills in JAX's version as the backend's. Up to format 3 every backend was JAX, and had no other."""
        return {"version": data.get("jax")} | data if isinstance(data, dict) else data

    @property
    def device_platform(self) -> str:
        """The platform of the device, such as "gpu"."""
        return re.split("[: ]", self.device.strip())[0]

    @property
    def steering(self) -> dict[str, str]:
        """The variables that can change a result, and not only where it is computed or what is logged."""
        overridden = {name.upper() for name, _ in self.overridden}
        return {name: text for name, text in self.variables if name not in overridden and not _NO_EFFECT.search(name)}

    @property
    def title(self) -> str:
        return f"{self.kind.upper() if self.kind in (JAX, 'iree') else self.kind} {self.version}"

    @property
    def identity(self) -> str:
        """The words that tell this backend from another. Two devices of one model count as the same."""
        lowered_by = f", lowered by JAX {self.jax}" if self.kind != JAX else ""
        return f"{self.title} on {re.sub(r':[0-9]+', '', self.device)}{lowered_by}"
