"""Starts one process of a backend, talks to it, and says how it died."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from difftest.backends import child, environment
from difftest.backends.standalone.channel import SHARED_BYTES, Channel
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array
from difftest.errors import JobError, continued
from difftest.program.source import Source
from difftest.records import BackendInfo, BackendOptions
from difftest.redaction import inherited_secrets, redactor

_START_SECONDS = 120
_PROGRAMS_PER_CHILD = 1500
_LEAST_PROGRAMS_PER_CHILD = 30
_MOST_GROWTH = 2
"""A process is replaced when it has grown by this factor. Clearing JAX's caches frees only part of the growth."""
_KILLED = (-signal.SIGKILL, -signal.SIGTERM, -signal.SIGINT, -signal.SIGHUP)
"""The exit codes of a process that a user or the system has ended."""
MESSAGE_CHARACTERS = 2000
_OUTPUT_BYTES = 2**20
"""How much is read from each end of what a process has printed."""


class ChildProcess:
    """One process of a backend. Starting it raises JobError if that fails."""

    def __init__(self, options: BackendOptions, devices: int) -> None:
        self.devices = devices
        self.redacted = redactor([*inherited_secrets(), *options.secrets()])
        """Removes secrets from the process's output. It is applied before any text is cut short."""
        self.search_path: tuple[str, ...] = ()
        self.programs = self.pages = self.first_pages = 0
        self.module: dict[str, Any] | None = None
        self.kept: set[str] = set()
        """The modules that the process keeps compiled."""
        self.is_new_module = True
        """Whether the module of the last request has to be compiled first."""
        self.is_busy = False
        """Whether the answer to the last request has yet to be read."""
        self.connection, theirs = socket.socketpair()
        self.output = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        python = options.python or sys.executable
        settings = json.dumps(
            {
                "kind": options.kind,
                "settings": json.loads(options.settings),
                "device": options.device or "",
                "devices": devices,
            }
        )
        try:
            with theirs, _shared_memory() as shared:
                self.channel = Channel(self.connection, shared, is_child=False)
                self.process = subprocess.Popen(
                    [python, child.__file__, str(theirs.fileno()), str(shared), settings],
                    stdin=subprocess.DEVNULL,
                    stdout=self.output,
                    stderr=self.output,
                    pass_fds=[descriptor for descriptor in (theirs.fileno(), shared) if descriptor >= 0],
                    env=environment.of_backend(options),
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
            name, cause = f" {options.name!r}" if options.name else "", continued(self.redacted(reply["message"]))
            raise JobError(f"the backend{name} did not start{device}: {cause}")
        said = {key: self.redacted(reply["info"][key]) for key in ("version", "device")}
        self.info = BackendInfo.model_validate({"jax": "", "jaxlib": ""} | reply["info"] | said)
        """What the backend says of itself. A kind other than jax leaves the versions of JAX empty."""
        self.processes: int | None = reply["processes"]
        """How many processes the device has room for, if it is an accelerator."""
        self.modes: list[str] | None = reply["modes"]
        """The modes that the backend offers, or None for all."""
        self.unsupported = [re.compile(pattern) for pattern in (*options.unsupported, *reply["unsupported"])]

    @property
    def is_spent(self) -> bool:
        if self.programs < _LEAST_PROGRAMS_PER_CHILD:
            return False
        if self.kept:  # Its growth is of use, and a new process would only compile them all again.
            return self.programs >= _PROGRAMS_PER_CHILD
        return self.programs >= _PROGRAMS_PER_CHILD or self.pages > _MOST_GROWTH * self.first_pages

    def count_compiles(self, source: Source, module: dict[str, Any], cases: int) -> None:
        """Notes a request that is about to be sent, and how much memory the process has grown to by then."""
        self.is_new_module, self.module = module != self.module, module
        if source.is_kept:
            self.is_new_module = (key := json.dumps(module)) not in self.kept
            self.kept.add(key)
        if compiles := cases if source.constants else int(self.is_new_module):
            with contextlib.suppress(OSError):  # Elsewhere than on Linux, the count alone decides.
                self.pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
            self.first_pages = self.first_pages or (self.pages if self.programs else 0)
            self.programs += compiles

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

    def refusal_in(self, message: str) -> str | None:
        """Returns the line of an error, or of what the process printed, that says that a program is unsupported."""
        # The lines after an error's first may quote the program.
        lines = [message.partition("\n")[0], *self._printed().splitlines()] if self.unsupported else []
        line = next((line for line in lines if any(words.search(line) for words in self.unsupported)), None)
        return line and self.redacted(line).strip()[:MESSAGE_CHARACTERS]

    def _fate(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        code = self.process.returncode
        if code is not None and code < 0:
            return f"killed by signal {-code} ({signal.strsignal(-code)})"
        return f"exited with code {code}"

    def _printed(self) -> str:
        last = max(self.output.seek(0, os.SEEK_END) - _OUTPUT_BYTES, _OUTPUT_BYTES)
        ends = (os.pread(self.output.fileno(), _OUTPUT_BYTES, offset) for offset in (0, last))
        return b"".join(ends).decode(errors="replace")

    def _last_output(self) -> str:
        """Returns the start and the end of what the process printed, since a long stack may lie between."""
        half, text = MESSAGE_CHARACTERS // 2, self.redacted(self._printed()).strip()
        text = f"{text[:half]}\n...\n{text[-half:]}" if len(text) > 2 * half else text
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
    """Gives the descriptor of a file in memory, or -1 where there is no such thing or no room for it."""
    with contextlib.ExitStack() as closing:
        try:
            descriptor = os.memfd_create("difftest")
            closing.callback(os.close, descriptor)
            os.ftruncate(descriptor, 2 * SHARED_BYTES)
        except (AttributeError, OSError):
            descriptor = -1
        yield descriptor
