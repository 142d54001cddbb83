"""A backend in this process, for Python callables. It runs the same source as the child, with the child's code.

It can't survive a crash, so a watchdog names the case. JAX's settings are changed only for this thread, during a call.
"""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
import numpy as np

from difftest.backends import accelerators, watched
from difftest.backends.module import Module, Partitioning, StableHlo, TraceSummary
from difftest.backends.standalone import xla
from difftest.backends.standalone.errors import KernelError, classified
from difftest.backends.standalone.jax_internals import UnknownJaxError, check_version, jaxprs, platforms, settings
from difftest.backends.watchdog import Watchdog
from difftest.dtypes import Array
from difftest.errors import JobError, describe
from difftest.program.batch import Batch
from difftest.program.source import Source
from difftest.records import BackendInfo, BackendOptions, MemoryChecks, cause_in
from difftest.redaction import inherited_secrets, redactor

JAX_CODE = f"{Path(jax.__file__).parent}/"
_DEVICE_COUNT = "--xla_force_host_platform_device_count"


def _captures_numpy_arrays(function: Callable[..., Any], arrays: Sequence[Array]) -> bool:
    """JAX remembers such a constant in the width that it first had, whatever x64 is later.

    That would be a false finding here, and then a wrong result for the caller. Only clearing its caches helps,
    so that is done for these functions and no others.
    """
    jaxpr = jax.make_jaxpr(function)(*arrays)
    nested = [inner for equation in jaxprs.equations_in(jaxpr) for inner in jaxprs.jaxprs_in(equation)]
    constants = [constant for closed in [jaxpr, *nested] for constant in jaxprs.opened(closed)[1]]
    return any(not isinstance(constant, jax.Array) for constant in constants)


class WideOnCpu:
    """A JAX function that is run on CPU with x64 on, whatever the caller's settings are."""

    def __init__(self, function: Callable[..., Any]) -> None:
        """Raises JobError."""
        self._function = function
        self._compiled: dict[object, Callable[..., Any]] = {}
        try:
            self._device = jax.devices("cpu")[0]
        except RuntimeError as error:
            raise JobError(f"a reference in JAX needs the CPU device: {describe(error)}") from error

    def __call__(self, arrays: Sequence[Array]) -> tuple[Array, ...]:
        with _configured({settings.X64: True}, self._device):
            if (key := tuple((array.shape, array.dtype) for array in arrays)) not in self._compiled:
                self._compiled[key] = self._compile(arrays)
            outputs = self._compiled[key](*(jax.device_put(array, self._device) for array in arrays))
            return tuple(map(np.array, jax.tree_util.tree_leaves(outputs)))

    def _compile(self, arrays: Sequence[Array]) -> Callable[..., Any]:
        """An executable outlives JAX's caches, so the candidate may share the function's NumPy constants."""
        try:
            captures = _captures_numpy_arrays(self._function, arrays)
        except (jax.errors.JAXTypeError, jax.errors.JAXIndexError):
            # A plain reference may well branch on values, or index with a mask.
            return self._function
        if captures:
            jax.clear_caches()  # type: ignore[no-untyped-call]
        try:
            return jax.jit(self._function).lower(*arrays).compile()
        finally:
            if captures:
                jax.clear_caches()  # type: ignore[no-untyped-call]


def _configured(wanted: Mapping[str, Any], device: Any) -> contextlib.AbstractContextManager[None]:
    return settings.in_this_thread({**settings.NEUTRAL, **wanted, settings.DEFAULT_DEVICE: device})


@contextlib.contextmanager
def _x64_in_every_thread() -> Iterator[None]:
    """XLA may run a host callback on a thread of its own, where JAX would round its float64 to float32."""
    with ThreadPoolExecutor(1) as elsewhere:  # This thread may have a setting of its own.
        before = elsewhere.submit(settings.update, {settings.X64: True}).result()
        try:
            yield
        finally:
            elsewhere.submit(settings.update, before).result()


def _default_device() -> Any:
    """Returns the caller's default device. Raises JobError if that is the CPU only because another failed to start."""
    try:
        check_version(jax.__version__)
        chosen = settings.value(settings.DEFAULT_DEVICE)
        device = jax.devices(chosen)[0] if chosen is None or isinstance(chosen, str) else chosen
    except (RuntimeError, UnknownJaxError) as error:
        raise JobError(f"JAX did not start: {describe(error)}") from error
    is_asked_for = chosen is not None or settings.platforms_named()[:1] == ["cpu"]
    if device.platform == "cpu" and not is_asked_for and (accelerators.is_installed() or platforms.has_an_nvidia_gpu()):
        accelerators.demand_the_cpu_by_default()
    return device


class InProcessBackend:
    other = last_good = second_opinion = None

    def __init__(
        self, options: BackendOptions, functions: Mapping[str, Callable[..., Any]], watchdog: Watchdog
    ) -> None:
        """`functions` are in scope for the sources. Raises JobError."""
        self.options = options
        self.functions = functions
        self.watchdog = watchdog
        self.lacks: dict[str, str | None] = {}
        self.flakes: list[KernelError] = []
        self.memory_checks: list[MemoryChecks] = []
        self.hanging_ops: set[str] = set()
        self.hangs_by_value_class: Counter[tuple[str, str, str]] = Counter()
        self.frontend = self
        self.raised: dict[str, BaseException] = {}
        """The last exception for each cause of an error."""
        self._device = _default_device()
        flags, overridden = os.environ.get("XLA_FLAGS", ""), settings.differing(settings.NEUTRAL)
        if self._device.platform == "cpu" and (count := len(jax.devices("cpu"))) > 1 and _DEVICE_COUNT not in flags:
            flags = f"{flags} {_DEVICE_COUNT}={count}".strip()  # A setting made them, and a repro needs them too.
        self._info = BackendInfo(**xla.described(self._device, self._device.id, flags, overridden))
        self._callers_x64 = settings.value(settings.X64)
        self._has_foreign_constants = self._has_wide_callbacks = False
        self._source: Source | None = None
        self._settings: dict[str, Any] = {}
        self._executable: xla.XlaExecutable | None = None
        self._kept: dict[Source, tuple[xla.XlaExecutable, dict[str, Any]]] = {}
        """The executable and the settings of each source that will come again. Such a source captures no array."""

    def info(self) -> BackendInfo:
        return self._info

    def compile(self, module: Module) -> "_Executable":
        return _Executable(self, module.source)

    def trace(self, source: Source, inputs: Sequence[Array]) -> TraceSummary:
        with self.loaded(source, inputs) as executable:
            return TraceSummary(**executable.answer("trace", inputs))

    def lower(self, source: Source, inputs: Sequence[Array]) -> StableHlo:
        with self.loaded(source, inputs) as executable:
            return StableHlo(**executable.answer("lower", inputs))

    def partitioning(self, source: Source, inputs: Sequence[Array]) -> Partitioning:
        with self.loaded(source, inputs) as executable:
            return Partitioning(**executable.answer("partitioning", inputs))

    def close(self) -> None:
        self._source, self._executable, self._kept = None, None, {}
        self._forget_foreign_constants()

    @contextlib.contextmanager
    def loaded(self, source: Source, inputs: Sequence[Array]) -> Iterator[xla.XlaExecutable]:
        """Puts the source's settings in force, and turns whatever is raised meanwhile into a KernelError.

        Raises JobError after a hang.
        """
        kernel = re.search(r"(?m)^def kernel\((.*)\):(\n .*)*", source.body)
        named = dict(zip(kernel[1].split(", ") if kernel else (), inputs, strict=False))
        subject = f"{source.op or 'the model'} in the mode {'+'.join(reversed(source.modes))}"
        with watched.case(self.watchdog, subject, named, kernel[0] if kernel else ""), self._classifying():
            if source != self._source:
                self._load(source, inputs)
            widening = _x64_in_every_thread() if self._has_wide_callbacks else contextlib.nullcontext()
            assert self._executable
            try:
                with widening, _configured(self._settings, self._device):
                    yield self._executable
            finally:
                self.memory_checks += map(MemoryChecks.model_validate, self._executable.kernels.taken_notes())

    @contextlib.contextmanager
    def _classifying(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            failure = classified(error)
            failure.args = (redactor(inherited_secrets())(str(failure)),)
            self.raised[cause_in(str(failure))] = error
            raise failure from None

    def _load(self, source: Source, arrays: Sequence[Array]) -> None:
        self._has_wide_callbacks = False
        if source in self._kept:
            self._source, (self._executable, self._settings) = source, self._kept[source]
            return
        self._source, names = None, dict(self.functions)
        xla.check_devices(source.least_devices, self._device)
        exec("\n".join(source.imports), names)
        self._settings, self._source = xla.load(source.body, names), source
        self._executable, run = xla.XlaExecutable(names, source.to_json()), names.get("run")
        if source.is_kept:
            self._kept[source] = self._executable, self._settings
        elif self._settings[settings.X64] == self._callers_x64:
            self._forget_foreign_constants()
        elif not self._has_foreign_constants and self._may_capture_numpy_arrays(run, arrays):
            jax.clear_caches()  # type: ignore[no-untyped-call]
            self._has_foreign_constants = True
        is_wide = bool(self.functions) and self._settings[settings.X64]
        self._has_wide_callbacks = is_wide and self._has_callbacks(run, arrays)

    def _has_callbacks(self, run: Any, arrays: Sequence[Array]) -> bool:
        with contextlib.suppress(Exception), _configured(self._settings, self._device):  # The run reports any error.
            equations = jaxprs.equations_in(jax.make_jaxpr(run)(*arrays))
            return any(equation.primitive.name.endswith("_callback") for equation in equations)
        return False

    def _may_capture_numpy_arrays(self, run: Any, arrays: Sequence[Array]) -> bool:
        try:
            with _configured(self._settings, self._device):
                return _captures_numpy_arrays(run, arrays)
        except Exception:
            return True

    def _forget_foreign_constants(self) -> None:
        if self._has_foreign_constants:
            jax.clear_caches()  # type: ignore[no-untyped-call]
            self._has_foreign_constants = False


@dataclass(frozen=True)
class _Executable:
    backend: InProcessBackend
    source: Source

    def run(self, cases: Batch) -> Iterator[Batch]:
        for inputs in cases:
            # On CPU, JAX may use an array's own memory, and a kernel that writes to its input would change the case.
            with self.backend.loaded(self.source, inputs) as executable:
                outputs = executable.run([array.copy() for array in inputs])
            yield Batch.of(list(map(np.array, outputs)))
