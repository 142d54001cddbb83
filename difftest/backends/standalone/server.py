"""Answers a worker's requests, one at a time. Kernels may print, so the standard streams carry no data."""

from __future__ import annotations

import contextlib
import gc
import itertools
import json
import os
import socket
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

from .channel import Channel
from .errors import classified
from .lifeline import exit_with_parent

_SECONDS_BETWEEN_REPLIES = 0.1
_CASES_FOR_EACH_READ_BACK = 8


class _Server:
    def __init__(self, channel: Channel, backend: Any) -> None:
        self.channel = channel
        self.backend = backend
        self.module: dict[str, Any] | None = None
        self.executable: Any = None
        self.kept: dict[str, Any] = {}
        """The executables of the modules that will come again."""
        self.results: list[list[Any]] = []
        """The outputs of each case that has run and has not been sent yet."""

    def serve(self) -> None:
        while True:
            request, arrays = self.channel.receive()
            reply: dict[str, Any]
            try:
                reply = {"status": "ok", **self._answer(request, arrays)}
            except (Exception, SystemExit) as error:
                failure = classified(error)
                reply = {"status": failure.status, "message": str(failure), "is_own_death": failure.is_own_death}
                reply["has_compiled"] = self.module is not None
            del arrays  # They may be all of a model's weights.
            self._send(reply)

    def _answer(self, request: dict[str, Any], arrays: list[Any]) -> dict[str, Any]:
        if not self.kept:  # Tidying would have those compiled again.
            self.backend.tidy(request["compiles"])
        if request["module"] != self.module:
            self.module = None
            self.executable, self.module = self._compiled(request["module"]), request["module"]
        cases = ([array[row, ...] for array in arrays] for row in range(request["cases"]))
        if request["task"] != "run":
            return {"answer": self.executable.answer(request["task"], next(cases))}
        answered = time.monotonic()
        run_again = getattr(self.executable, "run_again", self.executable.run)
        for row, inputs in enumerate(cases):
            # Quick cases are answered together, and slow ones as they finish, so that a timeout is for one case.
            if self.results and time.monotonic() - answered > _SECONDS_BETWEEN_REPLIES:
                self._send({"status": "running"})
                answered = time.monotonic()
            self.results.append((run_again if row % _CASES_FOR_EACH_READ_BACK else self.executable.run)(inputs))
        return {}

    def _compiled(self, module: dict[str, Any]) -> Any:
        if not module["is_kept"]:
            return self.backend.compile(module)
        if (key := json.dumps(module)) not in self.kept:
            self.kept[key] = self.backend.compile(module)
        return self.kept[key]

    def _send(self, reply: dict[str, Any]) -> None:
        """Sends the waiting results as one batch, or as several if their shapes differ."""
        results, self.results = self.results, []
        batches, arrays = [], []
        for _, alike in itertools.groupby(results, lambda outputs: [(array.shape, array.dtype) for array in outputs]):
            cases = list(alike)
            batches.append([len(cases), len(cases[0])])
            arrays += [np.stack(rows) if len(rows) > 1 else rows[0][None] for rows in zip(*cases)]  # noqa: B905
        kernels = getattr(self.executable, "kernels", None)
        self.channel.send({**reply, "batches": batches, "memory": kernels.taken_notes() if kernels else []}, arrays)


def _backend(settings: dict[str, Any]) -> Any:
    if settings["kind"] == "jax":
        from .xla import XlaBackend

        return XlaBackend(settings)
    from .plugins import PluginBackend

    return PluginBackend(settings)


def main(descriptor: str, shared: str, settings: str) -> None:
    exit_with_parent()
    # When the machine runs out of memory, it is this process that should go.
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    connection = socket.socket(fileno=int(descriptor))
    connection.set_inheritable(False)
    connection.setblocking(True)
    channel = Channel(connection, int(shared), is_child=True)
    # Importing JAX makes a great many objects and no garbage, so the collector is spared them, then and later.
    gc.disable()
    try:
        backend = _backend(json.loads(settings))
    except Exception as error:
        channel.send({"status": "error", "message": str(classified(error))})
        return
    gc.freeze()
    gc.enable()
    sys.dont_write_bytecode = True
    facts = {name: getattr(backend, name) for name in ("info", "modes", "unsupported", "processes")}
    channel.send({"status": "ok", **facts})
    try:
        _Server(channel, backend).serve()
    except (EOFError, ConnectionError):
        os._exit(0)
