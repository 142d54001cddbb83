"""A worker process, which does one task at a time with a backend of its own.

Each thread of an executor drives one, whether the executor is local or Dask's. So a spec's code always runs in the
main thread of a process that can be timed out, killed and replaced, and a death is blamed on the right task.
"""

import contextlib
import ctypes
import gc
import json
import math
import mmap
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import traceback
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from multiprocessing.connection import Connection
from typing import Any, TypeAlias

import numpy as np
import threadpoolctl

from difftest import __version__
from difftest.backends import environment
from difftest.backends.process import ProcessBackend
from difftest.backends.standalone.lifeline import exit_with_parent
from difftest.dtypes import Array
from difftest.engine import shipment
from difftest.engine.units import Unit, UnitRun
from difftest.errors import OUR_BUG, DifftestError, JobError
from difftest.harness.pipeline import Pipeline
from difftest.records import BackendOptions
from difftest.spec import timeouts

_LAUNCH = "import json, sys; sys.path[:] = json.loads(sys.argv[1]); from difftest.engine.worker import serve; serve()"
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_KEPT_BYTES = 2**25
_MOST_STARTS = 4
_GRACE_SECONDS = 5
"""How long a worker has to answer the alarm of a time limit before it is killed."""
_WHAT_IS_NEXT = "what is next?"


class WorkerDiedError(Exception):
    """A task's worker died, and so did the worker that tried the task again."""


@dataclass(frozen=True)
class Assignment:
    """A task, with what a worker needs to do it."""

    task: Any
    """A dataclass with a `stream`, which is called with the backend."""
    options: BackendOptions
    pool: str
    """The name of the pool that sent the task."""
    imports: tuple[shipment.Folder, ...] | None = None
    version: str = __version__
    name: str = field(default_factory=lambda: uuid.uuid4().hex)

    @property
    def is_unit(self) -> bool:
        """Whether the task is a plain unit, which can be started before its turn. A subclass runs in its own way."""
        return type(self.task) is Unit


Upcoming: TypeAlias = Callable[[], Assignment | None]
"""Returns the job that the same worker will be given next, if that is known."""


class _Worker:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs, tempfile.TemporaryFile() as limit_file:
            limit_file.write(np.array([math.inf, 0.0]).tobytes())
            limit_file.flush()
            self.limit = _shared_limit(limit_file.fileno())
            descriptors = [theirs.fileno(), limit_file.fileno()]
            self.process = subprocess.Popen(
                [sys.executable, "-c", _LAUNCH, json.dumps(sys.path), *map(str, descriptors)],
                stdin=subprocess.DEVNULL,
                # What a reference prints must not end up in the report.
                stdout=2,
                pass_fds=descriptors,
                env=environment.HUGE_PAGES | dict(os.environ),
                # Ctrl-C reaches the whole process group, and is the coordinator's to handle.
                start_new_session=True,
            )
        self.connection = Connection(ours.detach())
        self.pool = ""
        self.has_started = self.is_killed = False

    def is_ready(self) -> bool:
        """Waits until the worker has started, and returns whether it is still alive."""
        with contextlib.suppress(EOFError, OSError):
            self.has_started = self.has_started or self.connection.recv()
        return self.has_started and self.process.poll() is None

    def result_of(self, job: Assignment, upcoming: Upcoming | None) -> Any:
        """Returns the result. Raises StuckError if the spec's code outlasts its limit and can't be interrupted."""
        self.connection.send((job, upcoming is not None))
        following = None
        while True:
            while not self.connection.poll(1):
                deadline, seconds = self.limit.tolist()
                if time.monotonic() > deadline + _GRACE_SECONDS:
                    self.kill()
                    # It may be the next job's spec that is stuck. A second try, of this job alone, will tell.
                    is_sure = following is None or following.task.stream.op == job.task.stream.op
                    raise timeouts.stuck(job.task.stream.spec, seconds) if is_sure else EOFError
            message = self.connection.recv()
            if upcoming is None or message != _WHAT_IS_NEXT:
                return message
            following = upcoming()
            following = following if following and following.is_unit else None
            self.connection.send(following)

    def kill(self) -> None:
        self.is_killed = True
        self.process.kill()
        self.process.wait()


def _shared_limit(descriptor: int) -> Array:
    return np.frombuffer(mmap.mmap(descriptor, 0), np.float64)


_workers: dict[int, _Worker] = {}
"""The worker that each thread drives, by the thread's id."""
_stopped: set[str] = set()
_deaths: Counter[str] = Counter()
"""How many workers of this process have died unasked, by the name of the pool that they worked for."""
_lock = threading.Lock()


def perform(job: Assignment, upcoming: Upcoming | None = None) -> Any:
    """Runs a job in this thread's worker. If that dies, tries once more in a new one, then raises WorkerDiedError."""
    if job.version != __version__:
        raise JobError(f"a worker has difftest {__version__}, and the run has {job.version}.")
    if job.imports is not None:
        spec = shipment.unpack(job.task.stream.spec, job.imports)
        job = replace(job, task=replace(job.task, stream=replace(job.task.stream, spec=spec)), imports=None)
    for ahead in (upcoming, None):
        if (worker := _ready_worker(job.pool)) is None:
            break
        try:
            result = worker.result_of(job, ahead)
        except (EOFError, OSError):
            _bury(worker)
            continue
        if isinstance(result, Exception):
            raise result
        return result
    raise WorkerDiedError


def _ready_worker(pool: str) -> _Worker | None:
    """Returns this thread's worker, or None if the pool has stopped. A death before the task is not the task's."""
    for _ in range(_MOST_STARTS):
        with _lock:
            if pool in _stopped:
                return None
            worker = _workers.get(threading.get_ident())
            if worker is None or worker.is_killed:
                worker = _workers[threading.get_ident()] = _Worker()
            worker.pool = pool
        if worker.is_ready():
            return worker
        _bury(worker)
    raise JobError(f"{_MOST_STARTS} workers in a row died as they started, so the run has none left.")


def _bury(worker: _Worker) -> None:
    with _lock:
        _deaths[worker.pool] += not worker.is_killed
    worker.kill()


def deaths_in(pool: str) -> int:
    return _deaths[pool]


def stop(pool: str) -> None:
    """Ends the workers of this process that the pool used last, and with them their backends."""
    with _lock:
        _stopped.add(pool)
        for thread in [thread for thread, worker in _workers.items() if worker.pool == pool]:
            _workers.pop(thread).kill()


@cache
def _backend(options: BackendOptions) -> ProcessBackend:
    return ProcessBackend(options)


class _Performer:
    """Does the jobs in a worker's process. While it judges a unit, the backend already compiles the next."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.early: dict[str, UnitRun] = {}
        """The unit that has been started before its turn, by the name of its job."""

    def result_of(self, job: Assignment, may_ask: bool) -> Any:
        backend, early, self.early = _backend(job.options), self.early.get(job.name), {}
        try:
            with timeouts.default_limit(job.options.timeout):
                if may_ask and job.is_unit:
                    return (early or UnitRun(job.task, backend)).finish(following=self._following)
                return job.task(backend)
        except (DifftestError, OSError) as error:
            return error
        except Exception:
            return JobError(f"{traceback.format_exc()}{OUR_BUG}")

    def _following(self) -> Pipeline | None:
        self.connection.send(_WHAT_IS_NEXT)
        if (job := self.connection.recv()) is None:
            return None
        self.early = {job.name: UnitRun(job.task, _backend(job.options))}
        return self.early[job.name].drawn_early()


def keep_freed_memory() -> None:
    """Stops glibc from handing each large temporary back to the system, which makes the next one pay for its pages."""
    with contextlib.suppress(AttributeError, OSError):
        for option in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, _KEPT_BYTES)


def serve() -> None:
    exit_with_parent()
    # The workers already fill the cores, so each uses one thread.
    threadpoolctl.threadpool_limits(1)
    keep_freed_memory()
    gc.freeze()
    timeouts.publish_to(_shared_limit(int(sys.argv[3])))
    os.close(int(sys.argv[3]))
    connection = Connection(int(sys.argv[2]))
    os.set_inheritable(connection.fileno(), False)
    try:
        connection.send(True)
        performer = _Performer(connection)
        with environment.device_left_alone():
            while True:
                connection.send(performer.result_of(*connection.recv()))
    except (EOFError, ConnectionError):
        os._exit(0)
