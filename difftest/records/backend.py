"""The records that describe a backend."""

from pydantic import Field

from difftest.records.base import Record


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
