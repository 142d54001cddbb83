"""A backend in a child process, which is started again when it crashes or hangs."""

import itertools
import statistics
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from multiprocessing.connection import wait
from typing import Any

import numpy as np

from difftest.backends import accelerators
from difftest.backends.child_process import MESSAGE_CHARACTERS, ChildProcess
from difftest.backends.executable import ChildExecutable
from difftest.backends.module import Module, Partitioning, StableHlo, TraceSummary
from difftest.backends.protocol import run_case
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array
from difftest.errors import JobError
from difftest.program.batch import Batch
from difftest.program.source import Source
from difftest.records import JAX, BackendInfo, BackendOptions, MemoryChecks

_IMPATIENT_SECONDS = 5
_MOST_CHILDREN = 3
_NOTHING = Source((), (), (), "")
_PULSE = Source(("import jax",), (), (), "def kernel(x):\n    return x + x\n\nrun = jax.jit(kernel)", op="(pulse)")
"""A process that can't run this trivial program after an error has been broken by the error."""
ON_CPU = BackendOptions(device="cpu", env=(("JAX_PLATFORMS", "cpu"), ("XLA_FLAGS", "")))
"""This environment's JAX on CPU, whatever the backend under test is."""
_ANY_PLATFORM = "stablehlo"
"""JAX has no rules for a platform of this name, so it emits none of its custom calls, such as those to LAPACK."""


class ProcessBackend:
    """A backend in a child process. A kind other than jax has a second process, in which JAX lowers programs."""

    def __init__(self, options: BackendOptions, frontend: "ProcessBackend | None" = None, platform: str = "") -> None:
        """`frontend` is another backend's, to be shared. `platform` is the one that this JAX is to lower for."""
        self.options = options
        self.lacks: dict[str, str | None] = {}
        self.flakes: list[KernelError] = []
        self.memory_checks: list[MemoryChecks] = []
        self.hanging_ops: set[str] = set()
        self.hangs_by_value_class: Counter[tuple[str, str, str]] = Counter()
        self.wait_for_unread: Callable[[], None] | None = None
        """Takes in the outputs of the cases that are running ahead. It is called before the next request."""
        self.other = ProcessBackend(options.against) if options.against else None
        self.last_good = ProcessBackend(options.last_good) if options.last_good else None
        self._companions = [backend for backend in (self.other, self.last_good) if backend]
        """The backends that are closed with this one."""
        self._rivals = list(self._companions)
        """The backends that may want the same device as this one."""
        for rival in self._rivals:
            rival._rivals = [self]
        self.frontend = frontend or self
        if options.kind != JAX and not frontend:
            self.frontend = self._companion(ON_CPU, platform=_ANY_PLATFORM)
            self.frontend.memory_checks = self.memory_checks
        self._platform = platform
        self._lowered: dict[tuple[Source, object], StableHlo] = {}
        """The last program that was lowered, and those that are kept."""
        self._is_exclusive = False
        """Whether the device serves one process at a time, as a TPU does."""
        self._children: list[ChildProcess] = []
        """The child that was used last is last."""
        self._info: BackendInfo | None = None
        self._modes: list[str] | None = None
        self._first_answers: defaultdict[str, deque[float]] = defaultdict(lambda: deque([0.0], 15))
        """The seconds that each op's latest programs took to compile and give a first answer."""

    def _companion(self, options: BackendOptions, **arguments: Any) -> "ProcessBackend":
        self._companions.append(
            ProcessBackend(options.model_copy(update={"timeout": self.options.timeout}), **arguments)
        )
        return self._companions[-1]

    @cached_property
    def second_opinion(self) -> "ProcessBackend":
        """The interpreter, which is given what this backend's frontend lowers. For the interpreter itself it is XLA."""
        if self.options.kind == "interpreter":
            return self._companion(ON_CPU)
        return self._companion(BackendOptions(kind="interpreter", env=ON_CPU.env), frontend=self.frontend)

    def info(self) -> BackendInfo:
        if self._info is None:
            self._child_for(_NOTHING)
        assert self._info
        return self._info

    def compile(self, module: Module) -> ChildExecutable:
        source = module.source
        if self.options.kind == JAX:
            return ChildExecutable(self, source, source.to_json())
        self.info()  # The backend says which modes it offers when it starts.
        for mode in (mode for mode in source.modes if mode not in (self._modes or ())):
            raise KernelError("skipped", f"the backend doesn't offer the mode {mode}")
        if source.least_devices > 1:
            raise KernelError("skipped", f"it needs {source.least_devices} devices, and the backend is given one")
        return ChildExecutable(self, replace(source, search_path=(), devices=1), module.stablehlo.model_dump())

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary:
        return TraceSummary(**self._ask("trace", source, inputs))

    def lower(self, source: Source, inputs: Sequence[Array]) -> StableHlo:
        key = source, tuple((x.dtype, x.shape, at in source.constants and x.tobytes()) for at, x in enumerate(inputs))
        if key not in self._lowered:
            self._lowered = {earlier: text for earlier, text in self._lowered.items() if earlier[0].is_kept}
            self._lowered[key] = StableHlo(**self._ask("lower", source, inputs))
        return self._lowered[key]

    def partitioning(self, source: Source, inputs: Sequence[Array]) -> Partitioning:
        return Partitioning(**self._ask("partitioning", source, inputs))

    def steps(self, source: Source, inputs: Sequence[Array]) -> list[str]:
        """Returns the primitives of a source in order, as `Source.together` counts them. Raises KernelError."""
        return list(self._ask("steps", source, inputs)["names"])

    def hlo(self, source: Source, inputs: Sequence[Array]) -> tuple[str, str]:
        """Returns a source's HLO before and after XLA's passes. Raises KernelError."""
        answer = self._ask("hlo", source, inputs)
        return answer["before"], answer["after"]

    def is_broken(self, source: Source) -> bool:
        """Whether the child in which a source has just failed can run nothing more, as after an error in CUDA.

        Such a child is ended.
        """
        if source.op == _PULSE.op:
            return False
        pulse = replace(_PULSE, devices=source.devices, search_path=source.search_path, seconds=self.options.timeout)
        try:
            run_case(self, pulse, [np.ones(1, np.float32)])
        except KernelError as error:
            if error.status == "error":
                self._retire(self._children[-1])
            return error.status not in ("unsupported", "skipped")
        return False

    def is_working(self) -> bool:
        """Whether an answer would have to be waited for."""
        return any(child.is_busy and not wait([child.connection], 0) for child in self._children)

    def exported_primitives(self) -> list[str]:
        """Returns the names of the primitives in jax.lax."""
        return list(self._ask("list", _NOTHING, ())["names"])

    def exported_functions(self, modules: Sequence[str]) -> list[str]:
        """Returns the full names of the public functions of some modules of JAX."""
        return list(self._ask("functions", replace(_NOTHING, body=f"modules = {list(modules)}"), ())["names"])

    def close(self) -> None:
        self.wait_for_unread = None
        while self._children:
            self._children.pop().kill()
        for backend in self._companions:
            backend.close()

    def _ask(self, task: str, source: Source, inputs: Sequence[Array]) -> Any:
        return self.finish(self.begin(task, source, source.to_json(), Batch.of(inputs)), source, [])["answer"]

    def begin(self, task: str, source: Source, module: dict[str, Any], cases: Batch) -> ChildProcess:
        """Sends a request, and returns the child that is working on it."""
        if self.wait_for_unread:
            self.wait_for_unread()
        child = self._child_for(source, module := module | {"platform": self._platform, "is_kept": source.is_kept})
        child.count_compiles(source, module, cases.size)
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
            except BaseException as error:  # After a time limit too, or the answer would come in place of the next.
                refusal = isinstance(error, KernelError) and error.status == "crash" and child.refusal_in(str(error))
                self._retire(child)
                if refusal:
                    raise KernelError("unsupported", refusal) from None
                raise
            if child.is_new_module and not results:
                self._first_answers[source.op].append(time.monotonic() - start)
            self.memory_checks += map(MemoryChecks.model_validate, reply["memory"])
            outputs = iter(arrays)
            results += (Batch(tuple(itertools.islice(outputs, count)), size) for size, count in reply["batches"])
        child.is_busy = False
        if reply["status"] == "ok":
            return reply
        status, message = reply["status"], child.redacted(reply["message"])[:MESSAGE_CHARACTERS]
        refusal = child.refusal_in(reply["message"]) if status in ("error", "crash") else None
        if status == "crash":
            self._retire(child)
        if refusal:
            raise KernelError("unsupported", refusal)
        raise KernelError(status, message, is_own_death=reply["is_own_death"], has_compiled=reply["has_compiled"])

    def _child_for(self, source: Source, module: dict[str, Any] | None = None) -> ChildProcess:
        """Returns a child that fits the source, and starts one if need be.

        On CPU the number of devices is fixed when JAX starts, and it changes how XLA uses threads. And two folders
        may each have their own kernels.py, which only a new process forgets for certain.
        """
        for spent in [each for each in self._children if each.is_busy or (each.is_spent and each.module != module)]:
            self._retire(spent)
        is_accelerator = self._info is not None and not self._info.device.startswith("cpu")
        fitting = (each for each in reversed(self._children) if is_accelerator or each.devices == source.devices)
        if child := next((each for each in fitting if each.can_search(source.search_path)), None):
            self._children.remove(child)
        else:
            self._is_exclusive |= is_accelerator
            child = self._start(source.devices)
        child.search_path = child.search_path or source.search_path
        self._children.append(child)
        return child

    def _start(self, devices: int) -> ChildProcess:
        while len(self._children) >= (1 if self._is_exclusive else _MOST_CHILDREN):
            self._retire(self._children[0])
        self._make_rivals_give_way(lambda child: child.processes == 1)
        try:
            child = ChildProcess(self.options, devices)
        except JobError:
            # The device may serve fewer processes than it was thought to.
            if not self._children and not self._make_rivals_give_way(lambda child: True):
                raise
            self._is_exclusive = True
            return self._start(devices)
        of_jax = child.info if self.frontend is self else self.frontend.info()
        lowering = {name: getattr(of_jax, name) for name in ("jax", "jaxlib", "overridden")}
        self._info, self._modes = child.info.model_copy(update=lowering), child.modes
        return child

    def _make_rivals_give_way(self, is_in_the_way: Callable[[ChildProcess], bool]) -> bool:
        """Ends the processes of other backends that may hold this one's device. Returns whether there were any."""
        held = [(rival, child) for rival in self._rivals for child in rival._children if is_in_the_way(child)]
        if self._info is None:
            held = held if held and accelerators.may_be_opened_by(self.options) else []
        else:
            held = [(rival, child) for rival, child in held if child.info.device_platform == self._info.device_platform]
        for rival, child in held:
            rival._retire(child)
        return bool(held)

    def _retire(self, child: ChildProcess) -> None:
        self._children.remove(child)
        child.kill()
