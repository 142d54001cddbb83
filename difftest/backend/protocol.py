"""What the engine needs of a backend."""

from collections.abc import Iterator, Sequence
from typing import Literal, Protocol

from difftest.backend.source import Source
from difftest.dtypes import Array
from difftest.records import BackendInfo, BackendOptions, Record

Status = Literal["error", "crash", "timeout", "unsupported", "skipped", "changed input", "bad import", "bad name"]


class KernelError(Exception):
    """The backend gave no result."""

    def __init__(self, status: Status, message: str, *, is_own_death: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.is_own_death = is_own_death
        """The process aborted, exited or faulted. It was not killed from outside, and had not run out of memory."""


class TraceSummary(Record):
    """What JAX makes of a program before it compiles it."""

    primitives: frozenset[str]
    digest: str
    """The same for two programs with the same text."""
    may_narrow_products: bool
    """It has a product or convolution, and none asks for the highest precision."""


class Backend(Protocol):
    options: BackendOptions
    lacks: dict[str, str | None]
    """For each dtype, mode or the like that has been probed, the error if the probe failed."""
    flakes: list[KernelError]
    """The crashes and timeouts that did not happen again in a fresh process. The caller empties this list."""

    @property
    def last_good(self) -> "Backend | None":
        """The backend whose failures count as old."""

    @property
    def other(self) -> "Backend | None":
        """The one to compare it against."""

    def info(self) -> BackendInfo:
        """Raises JobError if the backend can't start."""

    def run(self, source: Source, inputs: Sequence[Array]) -> tuple[Array, ...]:
        """Raises KernelError, or JobError if the backend can't start."""

    def run_each(self, source: Source, cases: Sequence[Sequence[Array]]) -> Iterator[tuple[Array, ...]]:
        """The outputs of each case, up to the first that raises. Work may begin at once, while the caller does more."""

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary:
        """Raises as `run` does."""

    def primitives(self, source: Source, inputs: Sequence[Array]) -> frozenset[str]:
        """Returns the names of the primitives in the program, with those that its mode adds. Raises as `run` does."""

    def lower(self, source: Source, inputs: Sequence[Array]) -> str:
        """The program as StableHLO text. It is neither compiled nor run. Raises as `run` does."""

    def expect_hangs(self, op: str) -> None:
        """The op has outlasted the whole timeout twice. From now on a few times its usual time is enough."""

    def forget_hangs(self) -> None:
        """Gives every op the whole timeout again."""
