"""The records that describe a backend."""

import re
from typing import Any

from pydantic import Field, model_validator

from difftest.records.base import Record

JAX = "jax"
"""The kind of a backend that is reached through `jax.jit`. Any other kind is handed StableHLO."""


class Numerics(Record):
    """What a device is declared to do."""

    matmul_inputs: str = ""
    """The format that the float32 operands of a product are rounded to: TF32 or bfloat16."""
    accumulator: str = ""
    """The float dtype in which sums are kept, or "input" for that of their terms."""
    flushes_subnormals: bool = True
    signed_zero: bool = True


class BackendOptions(Record):
    """How to start a backend, and what to compare it with."""

    name: str = ""
    """The name of the backend's profile."""
    kind: str = JAX
    settings: str = "{}"
    """The keyword arguments for a kind other than jax, as JSON."""
    python: str | None = None
    device: str | None = None
    xla_flags: tuple[str, ...] = ()
    timeout: float = 60
    env: tuple[tuple[str, str], ...] = ()
    unsupported: tuple[str, ...] = ()
    """Regular expressions for the words in which the backend says that it doesn't support a program."""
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

    @model_validator(mode="before")
    @classmethod
    def _with_a_version(cls, data: Any) -> Any:
        """Up to format 3 every backend was JAX, and had no other version."""
        return {"version": data.get("jax")} | data if isinstance(data, dict) else data

    @property
    def title(self) -> str:
        return f"{self.kind.upper() if self.kind in (JAX, 'iree') else self.kind} {self.version}"

    @property
    def identity(self) -> str:
        """The words that tell this backend from another. Two devices of one model count as the same."""
        lowered_by = f", lowered by JAX {self.jax}" * (self.kind != JAX)
        return f"{self.title} on {re.sub(r':[0-9]+', '', self.device)}{lowered_by}"
