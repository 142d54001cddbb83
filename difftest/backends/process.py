"""A backend in a child process, which is started again when it crashes or hangs."""

import itertools
import math
import statistics
import time
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from difftest.backends.child_process import MESSAGE_CHARACTERS, ChildProcess
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array
from difftest.frontend.module import Frontend, Module, TraceSummary
from difftest.frontend.source import Source
from difftest.ir.batch import Batch
from difftest.records import BackendInfo, BackendOptions

_IMPATIENT_SECONDS = 5
_MOST_CHILDREN = 3
_NOTHING = Source((), (), (), "")


@dataclass(frozen=True)
class _Executable:
    """The child compiles the module when it gets the first cases, so a child that is replaced compiles it again."""

    backend: "ProcessBackend"
    source: Source
    module: dict[str, Any]

    def run(self, cases: Batch) -> Iterator[Batch]:
        # Each hang of an op that is known to hang would otherwise be waited for twice.
        if self.source.op in self.backend.hanging_ops and cases.size > 1:
            return (next(self.run(Batch.of(inputs))) for inputs in cases)
        return self._outputs(self.backend.begin("run", self.source, self.module, cases), cases)

    def _outputs(self, child: ChildProcess, cases: Batch) -> Iterator[Batch]:
        source, results = self.source, list[Batch]()
        try:
            self.backend.finish(child, source, results)
        except KernelError as error:
            yield from results
            is_sure = error.status == "timeout" and source.op in self.backend.hanging_ops and cases.size == 1
            if is_sure or source.seconds < math.inf or error.status not in ("crash", "timeout"):
                raise
            # It is not known which case was running. And an earlier program, or a busy machine, may be the cause.
            *others, last = list(cases)[sum(batch.size for batch in results) :]
            yield from map(self._run_again, others)
            results = [self._run_again(last)]
            self.backend.flakes.append(error)
        yield from results

    def _run_again(self, inputs: Sequence[Array]) -> Batch:
        backend, results = self.backend, list[Batch]()
        try:
            backend.finish(backend.begin("run", self.source, self.module, Batch.of(inputs)), self.source, results)
        except KernelError as error:
            if error.status == "timeout":
                backend.hanging_ops.add(self.source.op)
            raise
        return results[0]


class ProcessBackend:
    """It is its own frontend, since its child has JAX."""

    def __init__(self, options: BackendOptions) -> None:
        self.options = options
        self.lacks: dict[str, str | None] = {}
        self.flakes: list[KernelError] = []
        self.hanging_ops: set[str] = set()
        self.frontend: Frontend = self
        self.other = ProcessBackend(options.against) if options.against else None
        self.last_good = ProcessBackend(options.last_good) if options.last_good else None
        self._children: list[ChildProcess] = []
        """The child that was used last is last."""
        self._info: BackendInfo | None = None
        self._first_answers: defaultdict[str, deque[float]] = defaultdict(lambda: deque([0.0], 15))
        """The seconds that each op's latest programs took to compile and give a first answer."""

    def info(self) -> BackendInfo:
        return self._info or self._child_for(_NOTHING).info

    def compile(self, module: Module) -> _Executable:
        return _Executable(self, module.source, module.source.to_json())

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary:
        return TraceSummary(**self._ask("trace", source, inputs))

    def lower(self, source: Source, inputs: Sequence[Array]) -> str:
        return str(self._ask("lower", source, inputs)["text"])

    def exported_primitives(self) -> list[str]:
        """Returns the names of the primitives in jax.lax."""
        return list(self._ask("list", _NOTHING, ())["names"])

    def close(self) -> None:
        while self._children:
            self._children.pop().kill()
        for backend in filter(None, [self.other, self.last_good]):
            backend.close()

    def _ask(self, task: str, source: Source, inputs: Sequence[Array]) -> Any:
        return self.finish(self.begin(task, source, source.to_json(), Batch.of(inputs)), source, [])["answer"]

    def begin(self, task: str, source: Source, module: dict[str, Any], cases: Batch) -> ChildProcess:
        """Sends a request, and returns the child that is working on it."""
        child = self._child_for(source)
        child.count_compiles(source, cases.size)
        request = {"task": task, "module": module, "cases": cases.size, "compiles": child.programs}
        child.send(request, cases.arrays, self.options.timeout)
        return child

    def finish(self, child: ChildProcess, source: Source, results: list[Batch]) -> dict[str, Any]:
        """Waits for the answer. Outputs are added to `results` as they come, so that a failure loses none."""
        seconds = min(self.options.timeout, source.seconds)
        if source.op in self.hanging_ops:
            # An op that hangs also has cases that nearly do, so its slowest answer would say little.
            usual = statistics.median_high(self._first_answers[source.op])
            seconds = min(seconds, round(max(_IMPATIENT_SECONDS, 5 * usual)))
        reply: dict[str, Any] = {"status": "running"}
        while reply["status"] == "running":
            start = time.monotonic()
            try:
                reply, arrays = child.receive(seconds, borrowing=source.lends_outputs)
            except BaseException:  # After a time limit too, since the answer would come in place of the next one.
                self._retire(child)
                raise
            if child.is_new_source and not results:
                self._first_answers[source.op].append(time.monotonic() - start)
            outputs = iter(arrays)
            results += (Batch(tuple(itertools.islice(outputs, count)), size) for size, count in reply["batches"])
        child.is_busy = False
        if reply["status"] == "crash":
            self._retire(child)
        if reply["status"] != "ok":
            raise KernelError(reply["status"], reply["message"][:MESSAGE_CHARACTERS])
        return reply

    def _child_for(self, source: Source) -> ChildProcess:
        """Returns a child that fits the source, and starts one if need be.

        The number of host devices is fixed when JAX starts, and it changes how XLA uses threads. And two folders
        may each have their own kernels.py, which only a new process forgets for certain.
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
        child = fitting[-1] if fitting else ChildProcess(self.options, devices)
        child.search_path = child.search_path or search_path
        self._children.append(child)
        self._info = child.info
        return child

    def _retire(self, child: ChildProcess) -> None:
        self._children.remove(child)
        child.kill()
