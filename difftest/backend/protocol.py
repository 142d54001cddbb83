"""What the engine needs of a backend."""

from collections.abc import Sequence
from typing import Literal, Protocol

from difftest.backend.source import Source
from difftest.dtypes import Array
from difftest.records import BackendInfo

Status = Literal["error", "crash", "timeout", "unsupported", "bad import", "bad name"]


class KernelError(Exception):
    """The backend gave no result."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


class Backend(Protocol):
    def info(self) -> BackendInfo:
        """Raises JobError if the backend can't start."""

    def run(self, source: Source, inputs: Sequence[Array]) -> tuple[Array, ...]:
        """Raises KernelError, or JobError if the backend can't start."""
