"""The ways in which a backend can give no result."""

from __future__ import annotations

import re
import types
from typing import Literal

from .jax_internals import UnknownJaxError

Status = Literal["error", "crash", "timeout", "unsupported", "skipped", "changed input", "bad import", "bad name"]

MEMORY_FAULT = "Memory fault: "
"""The start of the message of an error that a kernel's memory check has found."""


class KernelError(Exception):
    """The backend gave no result."""

    def __init__(self, status: Status, message: str, *, is_own_death: bool = False, has_compiled: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.is_own_death = is_own_death
        """Whether the process aborted, exited or faulted, and was neither killed from outside nor out of memory."""
        self.has_compiled = has_compiled
        """Whether the module had been loaded, so that the error may have come from the device."""


def classified(error: BaseException, *, is_importing: bool = False) -> KernelError:
    """Says what kind of failure an exception from a backend's library is."""
    if isinstance(error, KernelError):
        return error
    if isinstance(error, UnknownJaxError):  # It is no fault of the backend's.
        return KernelError("skipped", str(error))
    message = f"{type(error).__name__}: {error}".strip().encode(errors="backslashreplace").decode()
    is_no_such_function = isinstance(error, AttributeError) and (
        isinstance(getattr(error, "obj", None), types.ModuleType) or str(error).startswith("module ")
    )
    if isinstance(error, MemoryError) or re.search("RESOURCE_EXHAUSTED|[Oo]ut of memory", message[:300]):
        return KernelError("crash", f"out of memory\n{message}")
    if is_importing or is_no_such_function:
        return KernelError("bad import" if is_importing else "bad name", message)
    says_so = re.search("UNIMPLEMENTED|failed to legalize", message.partition("\n")[0])
    return KernelError("unsupported" if says_so or isinstance(error, NotImplementedError) else "error", message)
