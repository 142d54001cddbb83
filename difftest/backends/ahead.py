"""Lets a backend work on the next cases while the outputs of earlier ones are judged."""

import contextlib
from collections.abc import Iterator

from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import run_batch
from difftest.backends.standalone.errors import KernelError
from difftest.program.batch import Batch
from difftest.program.source import Source
from difftest.records import MemoryChecks


class RunAhead:
    """Runs cases as `run_batch` does, but other requests may be made of the backend before the outputs are read.

    The flakes and memory checks of these cases are held back until then, so that they count for the right program.
    """

    def __init__(self, backend: ProcessBackend, source: Source, cases: Batch) -> None:
        self._backend = backend
        self._parts: list[Batch] = []
        self.error: KernelError | None = None
        self._flakes: list[KernelError] = []
        self._memory_checks: list[MemoryChecks] = []
        if backend.wait_for_unread:
            backend.wait_for_unread()
        with self._holding_back():
            self._running = run_batch(backend, source, cases)
        backend.wait_for_unread = self._wait

    def has_ended(self) -> bool:
        """Takes in the outputs if they have begun to arrive."""
        if self._is_unread and not self._backend.is_working():
            self._wait()
        return not self._is_unread

    @property
    def _is_unread(self) -> bool:
        return self._backend.wait_for_unread == self._wait

    def __iter__(self) -> Iterator[Batch]:
        self._wait()
        self._backend.flakes += self._flakes
        self._backend.memory_checks += self._memory_checks
        yield from self._parts
        if self.error:
            raise self.error

    def _wait(self) -> None:
        if self._is_unread:
            self._backend.wait_for_unread = None
        with self._holding_back():
            try:
                self._parts += self._running
            except KernelError as error:
                self.error = error

    @contextlib.contextmanager
    def _holding_back(self) -> Iterator[None]:
        flakes, checks = self._backend.flakes, self._backend.memory_checks
        first_flake, first_check = len(flakes), len(checks)
        yield
        self._flakes += flakes[first_flake:]
        self._memory_checks += checks[first_check:]
        del flakes[first_flake:], checks[first_check:]
