"""Where tasks run: on this machine, in this thread, or on a Dask cluster."""

import contextlib
import logging
import math
import os
import time
import uuid
from collections import deque
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from functools import cached_property
from typing import Any, Self

from difftest.backends import accelerators
from difftest.backends.protocol import Backend
from difftest.engine import shipment, worker
from difftest.engine.worker import Assignment, WorkerDiedError
from difftest.errors import JobError, UsageError, describe
from difftest.records import BackendOptions

MOST_DEFAULT_JOBS = 8

_CONNECT_SECONDS = 15
_SECONDS_FOR_THE_FIRST_WORKER = 120
_SECONDS_FOR_A_REPLACEMENT = 10
"""How long a cluster that has lost all its workers has to start another, as Dask's nanny does."""


class WorkerLeftError(WorkerDiedError):
    """The Dask workers that held a task went away one after another, which need not be the task's fault."""


class Pool:
    """A pool of worker processes on this machine."""

    def __init__(self, options: BackendOptions, jobs: int | None) -> None:
        self.options = options
        self.name = uuid.uuid4().hex
        self._given_jobs = jobs
        self._waiting: deque[Assignment] = deque()

    @cached_property
    def jobs(self) -> int:
        """The number of workers. By default there is one for each core, if the device has room. Raises JobError."""
        if self._given_jobs:
            return self._given_jobs
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        wanted = min(cores or 1, MOST_DEFAULT_JOBS)
        return wanted if wanted == 1 else min(wanted, accelerators.most_workers(self.options) or wanted)

    @cached_property
    def executor(self) -> Executor:
        return ThreadPoolExecutor(self.jobs)

    @property
    def runs_ahead(self) -> bool:
        """Whether waiting units are started early. Several workers keep a device busy without that."""
        return self.jobs == 1

    def size(self) -> int:
        """Returns how many tasks can run at once."""
        return self.jobs

    def lost_workers(self) -> int:
        """Returns how many workers have died or left since the pool was started or last stopped."""
        return worker.deaths_in(self.name)

    def demand_a_worker(self) -> None:
        """Raises JobError if the pool has no worker. On this machine one that dies is always replaced."""

    def submit(self, task: Any) -> Future[Any]:
        self._waiting.append(job := Assignment(task, self.options, self.name))
        return self.executor.submit(self._perform, job)

    def _perform(self, job: Assignment) -> Any:
        self._waiting.popleft()
        return worker.perform(job, self._upcoming if self.runs_ahead else None)

    def _upcoming(self, after: int) -> Assignment | None:
        return self._waiting[after] if after < len(self._waiting) else None

    def result(self, future: Future[Any]) -> Any:
        """Returns a task's result. Raises WorkerDiedError, WorkerLeftError, or what the task raised."""
        return future.result()

    def stop(self) -> None:
        """Abandons what is running. The pool can be used again, and then starts new workers."""
        worker.stop(self.name)
        self.name = uuid.uuid4().hex

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        if "executor" in vars(self):
            self.executor.shutdown(cancel_futures=True)


class InlinePool(Pool):
    """A pool that does each task at once, in the caller's thread."""

    runs_ahead = False

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend.options, 1)
        self.backend = backend

    def submit(self, task: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(task(self.backend))
        except Exception as error:
            future.set_exception(error)
        return future

    def __exit__(self, *_: object) -> None:
        self.backend.close()


class ClusterPool(Pool):
    """A pool with one worker for each thread of a Dask cluster. Dask moves a task whose Dask worker goes away."""

    runs_ahead = False

    def __init__(self, options: BackendOptions, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError("--scheduler needs Dask: install difftest with the extra `difftest[cluster]`.") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self.options = options
        self.name = uuid.uuid4().hex
        self.dask: Any = distributed
        try:
            self.client = self.dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            raise UsageError(f"--scheduler: {address!r} is not an address such as tcp://host:8786 ({error}).") from None
        except OSError as error:
            raise JobError(f"can't reach the Dask scheduler: {error}") from None
        self.executor = self.client.get_executor(pure=False)
        self.imports: dict[str, tuple[shipment.Folder, ...]] = {}
        self.jobs, self.counted, self.last_staffed = 0, -math.inf, time.monotonic()
        self.present: set[str] = set()
        """The addresses of the Dask workers."""
        self.departures = 0

    def _count(self) -> None:
        try:
            threads = self.client.nthreads()
        except Exception as error:
            raise JobError(f"the Dask scheduler has gone: {describe(error)}") from None
        self.departures += len(self.present - set(threads))
        self.present, self.jobs, self.counted = set(threads), sum(threads.values()), time.monotonic()
        self.last_staffed = self.counted if self.jobs else self.last_staffed

    def size(self) -> int:
        if time.monotonic() - self.counted > 1:
            self._count()
        patience = _SECONDS_FOR_A_REPLACEMENT if self.departures else _SECONDS_FOR_THE_FIRST_WORKER
        if not self.jobs and self.counted - self.last_staffed > patience:
            self.demand_a_worker()
        return max(self.jobs, 1)

    def lost_workers(self) -> int:
        deaths = {}
        # Without the scheduler, the losses that have been seen are all that can be told.
        with contextlib.suppress(Exception):
            if self.client.status == "running":
                self._count()
                deaths = self.client.run(worker.deaths_in, self.name, on_error="ignore")
        return self.departures + sum(map(int, deaths.values()))

    def demand_a_worker(self) -> None:
        self._count()
        if not self.jobs:
            state = "has lost all its workers" if self.departures else "has had no worker"
            raise JobError(f"the Dask cluster {state}. What was finished is kept, and --resume goes on from there.")

    def submit(self, task: Any) -> Future[Any]:
        spec = task.stream.spec
        if spec.op not in self.imports:
            self.imports[spec.op] = shipment.pack(spec)
        return self.executor.submit(worker.perform, Assignment(task, self.options, self.name, self.imports[spec.op]))

    def result(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except self.dask.KilledWorker:
            raise WorkerLeftError from None
        except CancelledError:
            raise JobError("the Dask scheduler has gone, or has cancelled the run's tasks.") from None

    def stop(self) -> None:
        if self.client.status == "running":
            with contextlib.suppress(Exception):
                self.client.run(worker.stop, self.name, on_error="ignore")

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.client.close()


def open_pool(options: BackendOptions, jobs: int | None, scheduler: str | None = None) -> Pool:
    return ClusterPool(options, scheduler) if scheduler else Pool(options, jobs)
