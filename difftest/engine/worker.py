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
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeAlias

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
from difftest.harness.feeder import Feeder
from difftest.records import BackendOptions
from difftest.spec import timeouts

_LAUNCH = "import json, sys; sys.path[:] = json.loads(sys.argv[1]); from difftest.engine.worker import serve; serve()"
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_KEPT_BYTES = {_M_TRIM_THRESHOLD: 2**27, _M_MMAP_THRESHOLD: 2**25}
_MOST_STARTS = 4
_GRACE_SECONDS = 5
"""How long a worker has to answer the alarm of a time limit before it is killed."""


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


Upcoming: TypeAlias = Callable[[int], Assignment | None]
"""Returns the job that the same worker will be given after this many others, if that is known."""


class _Question(NamedTuple):
    """A worker's question for an upcoming job."""

    after: int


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
        self.ops_ahead: dict[str, str] = {}
        """The op of each job that the worker has been told of before its turn."""
        self.has_started = self.is_killed = False

    def is_ready(self) -> bool:
        """Waits until the worker has started, and returns whether it is still alive."""
        with contextlib.suppress(EOFError, OSError):
            self.has_started = self.has_started or self.connection.recv()
        return self.has_started and self.process.poll() is None

    def result_of(self, job: Assignment, upcoming: Upcoming | None) -> Any:
        """Returns the result. Raises StuckError if the spec's code outlasts its limit and can't be interrupted."""
        self.ops_ahead.pop(job.name, None)
        self.connection.send((job, upcoming is not None))
        while True:
            while not self.connection.poll(1):
                deadline, seconds = self.limit.tolist()
                if time.monotonic() > deadline + _GRACE_SECONDS:
                    self.kill()
                    # It may be a later job's spec that is stuck. A second try, of this job alone, will tell.
                    is_sure = set(self.ops_ahead.values()) <= {job.task.stream.op}
                    raise timeouts.stuck(job.task.stream.spec, seconds) if is_sure else EOFError
            message = self.connection.recv()
            if not (upcoming and isinstance(message, _Question)):
                return message
            if (later := upcoming(message.after)) and later.is_unit:
                self.ops_ahead[later.name] = later.task.stream.op
            self.connection.send(later if later and later.is_unit else None)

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
    for _ in range(2):
        if (worker := _ready_worker(job.pool)) is None:
            break
        try:
            # A job that is deadly to draw would take the worker of each job before it.
            result = worker.result_of(job, None if job.pool in _deaths else upcoming)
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


class _Performer:
    """Does the jobs in a worker's process. While it judges a unit, the backend runs those that come after it."""

    def __init__(self, connection: Connection, options: BackendOptions) -> None:
        self.connection = connection
        self.backend = ProcessBackend(options)
        self.feeder = Feeder(self.backend, self._start_another)
        self.upcoming: dict[str, UnitRun] = {}
        """The units that are known before their turn, by the names of their jobs."""
        self.may_ask = False

    def result_of(self, job: Assignment, *, may_ask: bool) -> Any:
        early = self.upcoming.pop(job.name, None)
        # The units are started in their order, so one that can't be holds up the others.
        self.may_ask = may_ask and all(run.start_early() for run in self.upcoming.values())
        try:
            with timeouts.default_limit(job.options.timeout):
                if job.is_unit:
                    return (early or UnitRun(job.task, self.backend, self.feeder)).finish()
                return job.task(self.backend)
        except (DifftestError, OSError) as error:
            return error
        except Exception:
            return JobError(f"{traceback.format_exc()}{OUR_BUG}")

    def _start_another(self) -> bool:
        if self.may_ask:
            self.connection.send(_Question(len(self.upcoming)))
            if job := self.connection.recv():
                self.upcoming[job.name] = UnitRun(job.task, self.backend, self.feeder)
            self.may_ask = bool(job) and self.upcoming[job.name].start_early()
        return self.may_ask


def keep_freed_memory() -> None:
    """Stops glibc from handing each large temporary back to the system, which makes the next one pay for its pages."""
    with contextlib.suppress(AttributeError, OSError):
        for option, size in _KEPT_BYTES.items():
            ctypes.CDLL(None).mallopt(option, size)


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
        performer_for = cache(partial(_Performer, connection))
        with environment.device_left_alone():
            while True:
                job, may_ask = connection.recv()
                connection.send(performer_for(job.options).result_of(job, may_ask=may_ask))
    except (EOFError, ConnectionError):
        os._exit(0)
