"""A backend in a child process, which is started again when it crashes or hangs."""

import contextlib
import itertools
import math
import os
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from difftest.backend import child
from difftest.backend.protocol import KernelError, TraceSummary
from difftest.backend.source import Source
from difftest.dtypes import Array
from difftest.errors import JobError
from difftest.records import BackendInfo, BackendOptions

HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
"""With those for its heap, a process compiles a tenth faster in a virtual machine."""

_START_SECONDS = 120
_IMPATIENT_SECONDS = 5
_MOST_CHILDREN = 3
_PROGRAMS_PER_CHILD = 1500
_LEAST_PROGRAMS_PER_CHILD = 30
_MOST_GROWTH = 2
"""JAX grows with each compile, and clearing its caches returns only part of that."""
_KILLED = (-signal.SIGKILL, -signal.SIGTERM, -signal.SIGINT, -signal.SIGHUP)
"""The exit codes of a process that a user or the system has ended."""
_MESSAGE_CHARACTERS = 2000
_NOTHING = Source((), (), (), "")


class ProcessBackend:
    def __init__(self, options: BackendOptions) -> None:
        self.options = options
        self.lacks: dict[str, str | None] = {}
        self.flakes: list[KernelError] = []
        self.other = ProcessBackend(options.against) if options.against else None
        self.last_good = ProcessBackend(options.last_good) if options.last_good else None
        self._children: list[_Child] = []
        """The one that was used last is last."""
        self._info: BackendInfo | None = None
        self._hanging: set[str] = set()
        self._first_answers: defaultdict[str, deque[float]] = defaultdict(lambda: deque([0.0], 15))
        """The seconds that each op's latest programs took to compile and give a first answer."""

    def info(self) -> BackendInfo:
        return self._info or self._running(_NOTHING).info

    def run(self, source: Source, inputs: Sequence[Array]) -> tuple[Array, ...]:
        return next(self.run_each(source, [inputs]))

    def run_each(self, source: Source, cases: Sequence[Sequence[Array]]) -> Iterator[tuple[Array, ...]]:
        if source.op in self._hanging and len(cases) > 1:  # Or each hang would be waited for twice.
            return (self.run(source, inputs) for inputs in cases)
        return self._outputs(self._begin("run", source, cases), source, cases)

    def _outputs(
        self, running: "_Child", source: Source, cases: Sequence[Sequence[Array]]
    ) -> Iterator[tuple[Array, ...]]:
        results: list[tuple[Array, ...]] = []
        try:
            self._finish(running, source, results)
        except KernelError as error:
            yield from results
            is_sure = error.status == "timeout" and source.op in self._hanging and len(cases) == 1
            if is_sure or source.seconds < math.inf or error.status not in ("crash", "timeout"):
                raise
            # It is not known which case was running. And an earlier program, or a busy machine, may be the cause.
            *others, last = cases[len(results) :]
            for inputs in others:
                yield self._run_again(source, inputs)
            outputs = self._run_again(source, last)
            self.flakes.append(error)
            yield outputs
        else:
            yield from results

    def _run_again(self, source: Source, inputs: Sequence[Array]) -> tuple[Array, ...]:
        results: list[tuple[Array, ...]] = []
        try:
            self._finish(self._begin("run", source, [inputs]), source, results)
        except KernelError as error:
            if error.status == "timeout":
                self.expect_hangs(source.op)
            raise
        return results[0]

    def expect_hangs(self, op: str) -> None:
        self._hanging.add(op)

    def forget_hangs(self) -> None:
        self._hanging.clear()

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary:
        return TraceSummary(**self._ask("trace", source, inputs)["traced"])

    def primitives(self, source: Source, inputs: Sequence[Array]) -> frozenset[str]:
        return frozenset(self._ask("primitives", source, inputs)["primitives"])

    def lower(self, source: Source, inputs: Sequence[Array]) -> str:
        return str(self._ask("lower", source, inputs)["text"])

    def exported_primitives(self) -> list[str]:
        """The names of those in jax.lax."""
        names: list[str] = self._ask("list", _NOTHING, ())["primitives"]
        return names

    def close(self) -> None:
        while self._children:
            self._children.pop().kill()
        for backend in filter(None, [self.other, self.last_good]):
            backend.close()

    def _running(self, source: Source) -> "_Child":
        """The number of host devices is fixed when JAX starts, and it changes how XLA uses threads.

        And two folders may each have their own kernels.py, which only a new process forgets for certain.
        """
        search_path, devices = source.search_path, source.devices
        fitting = [each for each in self._children if each.devices == devices and each.can_search(search_path)]
        for spent in [each for each in fitting if each.is_busy or (each.is_spent and each.source != source)]:
            fitting.remove(spent)
            self._retire(spent)
        if fitting:
            self._children.remove(fitting[-1])
        elif len(self._children) == _MOST_CHILDREN:
            self._retire(self._children[0])
        running = fitting[-1] if fitting else _Child(self.options, devices)
        running.search_path = running.search_path or search_path
        self._children.append(running)
        self._info = running.info
        return running

    def _retire(self, running: "_Child") -> None:
        self._children.remove(running)
        running.kill()

    def _ask(self, task: str, source: Source, inputs: Sequence[Array]) -> dict[str, Any]:
        return self._finish(self._begin(task, source, [inputs]), source, [])

    def _begin(self, task: str, source: Source, cases: Sequence[Sequence[Array]]) -> "_Child":
        running = self._running(source)
        request = {
            "task": task,
            "source": str(source),
            "search_path": running.search_path,
            "devices": source.least_devices,
            "compiles": source.compiles_each_case,
            "eager": source.is_eager,
            "function": source.function,
            "cases": len(cases),
        }
        running.send(request, [array for inputs in cases for array in inputs], self.options.timeout)
        return running

    def _finish(self, running: "_Child", source: Source, results: list[tuple[Array, ...]]) -> dict[str, Any]:
        """Adds the outputs of each case to `results` as they come, so that a failure loses none."""
        seconds = min(self.options.timeout, source.seconds)
        if source.op in self._hanging:
            # An op that hangs also has cases that nearly do, so its slowest answer would say little.
            usual = statistics.median_high(self._first_answers[source.op])
            seconds = min(seconds, round(max(_IMPATIENT_SECONDS, 5 * usual)))
        reply: dict[str, Any] = {"status": "running"}
        while reply["status"] == "running":
            start = time.monotonic()
            try:
                reply, arrays = running.receive(seconds, borrowing=source.lends_outputs)
            except BaseException:  # A time limit too: its answer would come in place of the next one.
                self._retire(running)
                raise
            if running.source != source and not results:
                self._first_answers[source.op].append(time.monotonic() - start)
            outputs = iter(arrays)
            results += (tuple(itertools.islice(outputs, count)) for count in reply["outputs"])
        running.note_an_answer(source, reply["programs"])
        if reply["status"] == "crash":
            self._retire(running)
        if reply["status"] != "ok":
            raise KernelError(reply["status"], reply["message"][:_MESSAGE_CHARACTERS])
        return reply


class _Child:
    def __init__(self, options: BackendOptions, devices: int) -> None:
        self.devices = devices
        self.search_path: tuple[str, ...] = ()
        self.programs = self.pages = self.first_pages = 0
        self.source: Source | None = None
        self.is_busy = False
        """Its answer has not been taken."""
        self.connection, theirs = socket.socketpair()
        self.output = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        python = options.python or sys.executable
        try:
            with theirs, _shared_memory() as shared:
                self.channel = child.Channel(self.connection, shared, is_child=False)
                self.process = subprocess.Popen(
                    [python, child.__file__, str(theirs.fileno()), str(shared), options.device or "", str(devices)],
                    stdin=subprocess.DEVNULL,
                    stdout=self.output,
                    stderr=self.output,
                    pass_fds=[descriptor for descriptor in (theirs.fileno(), shared) if descriptor >= 0],
                    env=_environment(options),
                    start_new_session=True,
                )
        except OSError as error:
            raise JobError(f"the backend did not start: can't run {python}: {error.strerror}.") from None
        try:
            reply, _ = self.receive(max(options.timeout, _START_SECONDS))
        except KernelError as error:
            reply = {"status": error.status, "message": str(error)}
        if reply["status"] != "ok":
            self.kill()
            device = f" on the device {options.device!r}" if options.device else ""
            raise JobError(
                f"the backend{f' {options.name!r}' if options.name else ''} did not start{device}: {reply['message']}"
            )
        self.info = BackendInfo(**reply["info"])

    @property
    def is_spent(self) -> bool:
        if self.programs < _LEAST_PROGRAMS_PER_CHILD:
            return False
        return self.programs >= _PROGRAMS_PER_CHILD or self.pages > _MOST_GROWTH * self.first_pages

    def note_an_answer(self, source: Source, programs: int) -> None:
        self.is_busy = False
        if (source, programs) == (self.source, self.programs):
            return
        self.source, self.programs = source, programs
        with contextlib.suppress(OSError):  # Elsewhere than on Linux, the count alone decides.
            self.pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        self.first_pages = self.first_pages or self.pages

    def can_search(self, search_path: tuple[str, ...]) -> bool:
        return not search_path or self.search_path in ((), search_path)

    def send(self, request: dict[str, Any], arrays: Sequence[Array], seconds: float) -> None:
        self.is_busy = True
        self.output.truncate(0)
        self.connection.settimeout(seconds)
        # If it has died or hangs, `receive` says so.
        with contextlib.suppress(TimeoutError, ConnectionError):
            self.channel.send(request, arrays)

    def receive(self, seconds: float, *, borrowing: bool = False) -> tuple[dict[str, Any], list[Array]]:
        self.connection.settimeout(seconds)
        try:
            return self.channel.receive(borrowing=borrowing)
        except TimeoutError:
            raise KernelError("timeout", f"no answer within {seconds:g} s{self._last_output()}") from None
        except (EOFError, ConnectionError):
            message = f"{self._fate()}{self._last_output()}"
            raise KernelError("crash", message, is_own_death=self.process.returncode not in _KILLED) from None

    def _fate(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        code = self.process.returncode
        if code is not None and code < 0:
            return f"killed by signal {-code} ({signal.strsignal(-code)})"
        return f"exited with code {code}"

    def _last_output(self) -> str:
        """Its start and its end, since a failed check is followed by a long stack."""
        half, size = _MESSAGE_CHARACTERS // 2, self.output.seek(0, os.SEEK_END)
        start, end = (os.pread(self.output.fileno(), half, offset) for offset in (0, max(size - half, half)))
        text = (start + b"\n...\n" * (size > 2 * half) + end).decode(errors="replace").strip()
        return f"\n{text}" if text else ""

    def kill(self) -> None:
        if self.process.returncode is None:
            # The whole group, in case `--python` names a wrapper script.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.connection.close()
        self.output.close()


@contextlib.contextmanager
def _shared_memory() -> Iterator[int]:
    """The descriptor of a file in memory, or -1 where there is no such thing or no room for it."""
    with contextlib.ExitStack() as closing:
        try:
            descriptor = os.memfd_create("difftest")
            closing.callback(os.close, descriptor)
            os.ftruncate(descriptor, 2 * child.SHARED_BYTES)
        except (AttributeError, OSError):
            descriptor = -1
        yield descriptor


def _environment(options: BackendOptions) -> dict[str, str]:
    # By default each process claims most of a GPU's memory.
    environment = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false", **HUGE_PAGES, **os.environ, **dict(options.env)}
    if options.xla_flags:
        environment["XLA_FLAGS"] = " ".join([environment.get("XLA_FLAGS", ""), *options.xla_flags]).strip()
    return environment
