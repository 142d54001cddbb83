"""What difftest needs of a backend: it compiles a module, and runs the result on batches of cases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol

from difftest.backends.module import Frontend, Module
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array
from difftest.program.batch import Batch, Outputs
from difftest.program.source import Source
from difftest.records import BackendInfo, BackendOptions, MemoryChecks


class Executable(Protocol):
    def run(self, cases: Batch) -> Iterator[Batch]:
        """Yields the outputs in one batch or several, and raises KernelError at the first case that gives none.

        The work begins at once, so the caller can evaluate the reference before it takes the outputs.
        """


class Backend(Protocol):
    """A backend compiles modules and runs them. Each method raises JobError if the backend can't start."""

    options: BackendOptions
    lacks: dict[str, str | None]
    """For each dtype, mode or the like that has been probed, the error if the probe failed."""
    flakes: list[KernelError]
    """The crashes and timeouts that did not happen again in a fresh process. The caller empties this list."""
    memory_checks: list[MemoryChecks]
    """What was checked of the memory of the kernels that have run. The caller empties this list."""
    hangs_by_value_class: Counter[tuple[str, str, str]]
    """For an op that hangs, a dtype and a value class: the cases that hung, less those that ended."""
    hanging_ops: set[str]
    """The ops that are known to hang. They get a few times their usual time, in place of the whole timeout."""

    @property
    def frontend(self) -> Frontend:
        """The JAX that lowers this backend's modules."""

    @property
    def last_good(self) -> "Backend | None":
        """The backend whose failures count as old."""

    @property
    def other(self) -> "Backend | None":
        """The backend that this one is compared against."""

    @property
    def second_opinion(self) -> "Backend | None":
        """A backend that shares only JAX's lowering with this one."""

    def info(self) -> BackendInfo: ...

    def compile(self, module: Module) -> Executable:
        """Compiles a module. A backend may put that off until the first run, which then raises the errors."""

    def close(self) -> None: ...


def run_batch(backend: Backend, source: Source, cases: Batch) -> Iterator[Batch]:
    """Lowers, compiles and runs a program. An error in any of those steps is raised when the outputs are read."""
    try:
        return backend.compile(Module(source, cases[0], backend.frontend)).run(cases)
    except KernelError as error:
        return _raising(error)


def _raising(error: KernelError) -> Iterator[Batch]:
    yield from ()
    raise error


def run_case(backend: Backend, source: Source, inputs: Sequence[Array]) -> Outputs:
    """Returns the outputs of one case. Raises KernelError if there are none."""
    return next(run_batch(backend, source, Batch.of(inputs)))[0]
