"""Runs a program's kernels in Pallas's TPU interpreter, and shows each of their accesses to an observer.

The interpreter simulates memory in Python objects. While a program runs, subclasses stand in for those.
"""

from __future__ import annotations

import contextlib
import importlib
import logging
import math
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple, Protocol
from unittest import mock

import jax
import numpy as np

from .jaxprs import equations_in, file_of, frames_of
from .pallas import kernels_in, semantics_of, with_kernels_changed

_MOST_CORES = 13
"""Each core takes a run of the parallel steps. With two, the steps of an inner axis would seldom be on both."""
_MOST_ACCESSES_COMPILED = 600
"""Each read or write in a kernel's code becomes a callback, and those are slow to compile."""


class NotInterpretedError(Exception):
    """The TPU interpreter can't run a program. The message says why."""


class Buffer(NamedTuple):
    name: str
    is_given: bool
    """Whether it holds values when the kernel starts."""
    is_output_block: bool = False
    """Whether it is copied to an output, and then used for the next block."""


class Access(NamedTuple):
    kernel: InterpretedKernel
    buffer: Buffer
    key: Any
    """What tells the buffer from the others of one call of the kernel."""
    region: tuple[Any, ...]
    is_by_kernel: bool
    """Whether the kernel's code makes it. Otherwise it copies a block, or the finished output."""
    frames: list[tuple[str, int]]


class Observer(Protocol):
    """An exception from any method ends the run, and is raised from it."""

    def allocated(self, buffer: Buffer, key: Any, values: Any) -> None: ...

    def before(self, access: Access, verb: str, mask: Any) -> None:
        """`verb` is "read" or "write". A write leaves out the elements where a `mask` is false."""

    def read(self, access: Access, values: Any) -> Any:
        """Returns the values that the kernel is to see."""

    def raced(self) -> None:
        """Nothing orders the latest access after another one to the same memory, and one of the two writes."""


def _of_jax(name: str) -> Any:
    return importlib.import_module(f"jax._src.{name}")


class InterpretedKernel:
    """One `pallas_call`. The interpreter calls it at each step of the grid."""

    def __init__(self, equation: Any) -> None:
        self.params, jaxpr = equation.params, equation.params["jaxpr"]
        self.name, self.line = self.params["name"] or jaxpr.debug_info.func_name, file_of(jaxpr)
        self.step: tuple[int, ...] = ()
        self._grid, self._options = self.params["grid_mapping"], self.params["compiler_params"]
        primitives = [inner.primitive.name for inner in equations_in(jaxpr)]
        self.has_copies, self.has_waits = "dma_start" in primitives, "semaphore_wait" in primitives
        self._accesses = sum(name in ("get", "swap", "dma_start", "dma_wait") for name in primitives)
        self.is_for_tpu = bool(self._options or self._grid.num_index_operands or self.has_copies)
        """A kernel that doesn't say so may be for a GPU, where a block of an output is the output's own memory."""

    def __call__(self, token: Any, step: Any, core: Any) -> Any:
        self.step = tuple(np.asarray(step).tolist())
        return token

    def refusal(self) -> str:
        """Returns why the interpreter can't run the kernel, if that shows before it tries."""
        if self._options and not isinstance(self._options, _of_jax("pallas.mosaic.core").CompilerParams):
            return "Pallas's TPU interpreter doesn't run a kernel for a GPU"
        axes = [axis for block in self._grid.block_mappings for axis in block.block_shape]
        if any(any(getattr(axis, "padding", ())) for axis in axes):
            return "Pallas's TPU interpreter ignores the padding of pl.Element"
        return "the kernel's code is too long" if self._accesses > _MOST_ACCESSES_COMPILED else ""

    def parameters(self) -> dict[str, Any]:
        """Returns the equation's parameters, changed to ask for the interpreter."""
        options, ask = self._options, _of_jax("pallas.mosaic.interpret.params").InterpretParams
        stated = semantics_of(self.params)
        # The interpreter divides only the leading axes between its cores.
        sizes = list(takewhile(lambda size: isinstance(size, int), self._grid.grid))
        divided = min([*stated, "arbitrary"].index("arbitrary"), len(sizes))
        cores = max(min(math.prod(sizes[:divided]), 2 if self.has_waits else _MOST_CORES), 1)
        if stated:
            options = options.replace(dimension_semantics=(*stated[:divided], *["arbitrary"] * len(stated[divided:])))
        interpret = ask(detect_races=True, num_cores_or_threads=cores, grid_point_recorder=self)
        return {**self.params, "compiler_params": options, "interpret": interpret}

    def buffers(self) -> list[Buffer]:
        """Returns the buffers in the order in which the interpreter allocates them: arrays, scalars, then blocks."""
        jaxpr, grid = self.params["jaxpr"], self._grid
        given = jaxpr.debug_info.arg_names or [""] * len(jaxpr.invars)
        names = [name or f"argument {number}" for number, name in enumerate(given, 1)]
        inputs, outputs = grid.num_index_operands, grid.num_index_operands + grid.num_inputs
        scratch = outputs + grid.num_outputs
        aliased = {outputs + output for _, output in self.params["input_output_aliases"]}
        buffers = [Buffer(f"the input of {name}", True) for name in names[inputs:outputs]]
        buffers += [Buffer(f"the output of {names[at]}", False) for at in range(outputs, scratch) if at not in aliased]
        buffers += [Buffer(name, True) for name in names[:inputs]]
        for at, variable in list(enumerate(jaxpr.invars))[inputs:]:
            block = grid.block_mappings[at - inputs].block_aval if at < scratch else variable.aval
            if getattr(block.memory_space, "name", "") not in ("ANY", "HBM", "SEMAPHORE"):
                is_given = at in aliased and not self.is_for_tpu
                buffers.append(Buffer(names[at], is_given, outputs <= at < scratch and not is_given))
        return buffers


class InterpretedProgram:
    """A traced function whose kernels run in the TPU interpreter. It is compiled once, when it is first run."""

    def __init__(self, jaxpr: Any) -> None:
        """Raises NotInterpretedError if no kernel can run there."""
        try:
            self._module = _of_jax("pallas.mosaic.interpret.interpret_pallas_call")
            effects = _of_jax("pallas.mosaic.interpret.params").get_interpret_effects()
        except (ImportError, AttributeError):
            raise NotInterpretedError(f"it takes Pallas's TPU interpreter of a JAX after {jax.__version__}") from None
        self._kernels = {id(equation): InterpretedKernel(equation) for equation in kernels_in(jaxpr)}
        refusals = [kernel.refusal() for kernel in self._kernels.values()]
        self.refusal = next(filter(None, refusals), "")
        """Why some of the kernels are left to the plain interpreter."""
        if all(refusals):
            raise NotInterpretedError(self.refusal)
        asked = {key: kernel.parameters() for key, kernel in self._kernels.items() if not kernel.refusal()}
        rewritten = with_kernels_changed(jaxpr, asked, effects)
        self._function = jax.jit(importlib.import_module("jax.extend.core").jaxpr_as_fun(rewritten))
        self._failures: list[Exception] = []

    def run(self, inputs: Sequence[Any], observer: Observer) -> list[Any]:
        """Raises what the observer raises, or whatever the interpreter does for what it lacks."""
        self._failures.clear()
        self._observer = observer
        with self._standing_in():
            try:
                outputs = [np.asarray(output) for output in self._function(*(array.copy() for array in inputs))]
                jax.effects_barrier()  # type: ignore[no-untyped-call]
            except Exception as error:
                # JAX would wait for this run's failed callbacks, and raise again, in the next run and at exit.
                _of_jax("dispatch").runtime_tokens.clear()
                raise self._failures[0] if self._failures else error from None
            finally:
                self._module.reset_tpu_interpret_mode_state()
        return outputs

    @contextlib.contextmanager
    def _standing_in(self) -> Iterator[None]:
        module = self._module
        initialize, revisit = module._initialize_shared_memory, module._check_for_revisiting

        def start(*arguments: Any, interpret_params: Any) -> Any:
            self._kernel = interpret_params.grid_point_recorder
            return initialize(*arguments, interpret_params=interpret_params)

        def check_for_revisiting(token: Any, *arguments: Any) -> Any:
            # On a TPU a block that is visited again starts unwritten, which is a fault only if that is read.
            return token if self._kernel.is_for_tpu else revisit(token, *arguments)

        changes: dict[str, Any] = {"_initialize_shared_memory": start, "_check_for_revisiting": check_for_revisiting}
        if not any(kernel.has_waits for kernel in self._kernels.values()):
            changes["thread_map"] = _one_core_after_another
        races = _of_jax("pallas.mosaic.interpret.race_detection_state")
        with contextlib.ExitStack() as stack:
            stack.enter_context(mock.patch.multiple(module, RaceDetectionState=self._race_detector(), **changes))
            stack.enter_context(mock.patch.object(module.memory, "SharedMemory", self._memory()))
            stack.enter_context(mock.patch.object(_of_jax("callback"), "io_callback_impl", _call_back_with_numpy))
            # Some versions print a race, and others raise.
            stack.enter_context(mock.patch.object(races, "print", _raise, create=True))
            stack.enter_context(mock.patch.object(logging.getLogger("jax._src.callback"), "disabled", True))
            yield

    def _race_detector(self) -> Any:
        def checked(check: Any) -> Any:
            def method(state: Any, *arguments: Any, **keywords: Any) -> None:
                # The detector takes quadratic time, and only a copy can race with a core for the core's own memory.
                if self._kernel.has_copies or arguments[-2][0] in ("any", "hbm"):
                    try:
                        check(state, *arguments, **keywords)
                    except RuntimeError as error:
                        if not str(error).startswith("RACE DETECTED"):
                            raise
                        self._observer.raced()

            return method

        base = self._module.RaceDetectionState
        return type("Races", (base,), {name: checked(getattr(base, name)) for name in ("check_read", "check_write")})

    def _memory(self) -> Any:
        program = self

        class Memory(self._module.memory.SharedMemory):  # type: ignore[misc, name-defined]
            """The memory of one call of a kernel."""

            def __init__(self, **keywords: Any) -> None:
                super().__init__(**keywords)
                self.unallocated = program._kernel.buffers()
                self.buffers: dict[int, Buffer] = {}

            def allocate_buffer(self, key: Any, **keywords: Any) -> None:
                if key[1] not in self.buffers:
                    scoped = Buffer("a buffer of run_scoped", False)
                    self.buffers[key[1]] = self.unallocated.pop(0) if self.unallocated else scoped
                if key not in self.mem:
                    if not self.buffers[key[1]].is_given and not _is_blank(keywords["value"]):
                        raise NotInterpretedError(f"the TPU interpreter of JAX {jax.__version__} is not as expected")
                    program._observer.allocated(self.buffers[key[1]], key, keywords["value"])
                super().allocate_buffer(key, **keywords)

            def announce(self, key: Any, index: Any, verb: str, mask: Any, logging_info: Any) -> Access:
                frames = frames_of(logging_info) if logging_info.source_info else []
                access = Access(program._kernel, self.buffers[key[1]], key, index, bool(frames), frames)
                program._observer.before(access, verb, mask)
                return access

            def get_buffer_content(self, key: Any, index: Any, *more: Any, logging_info: Any) -> Any:
                access = self.announce(key, index, "read", None, logging_info)
                values, *rest = super().get_buffer_content(key, index, *more, logging_info=logging_info)
                return program._observer.read(access, values), *rest

            def store_buffer_content(self, key: Any, index: Any, *more: Any, logging_info: Any) -> Any:
                self.announce(key, index, "write", None, logging_info)
                return super().store_buffer_content(key, index, *more, logging_info=logging_info)

            def swap_buffer_content(self, key: Any, index: Any, new: Any, mask: Any, *more: Any, **info: Any) -> Any:
                self.announce(key, index, "write", mask, **info)
                return super().swap_buffer_content(key, index, new, mask, *more, **info)

            def set_failed(self, exception: Exception, *arguments: Any, **keywords: Any) -> None:
                # XLA passes on only the text of a callback's exception.
                program._failures.append(exception)
                super().set_failed(exception, *arguments, **keywords)

        return Memory


def _is_blank(values: Any) -> bool:
    """Whether a buffer holds what the interpreter fills new memory with. If not, it has been taken for another."""
    blank = _of_jax("pallas.mosaic.interpret.utils").get_uninitialized_value(values.dtype, "nan")
    return bool(((values == blank) | (values != values)).all())


def _call_back_with_numpy(*arguments: Any, callback: Any, **_: Any) -> Any:
    """JAX would have another thread copy a large argument to the device. With one core there is none, and it hangs."""
    return jax.tree_util.tree_map(np.asarray, callback(*map(np.array, arguments)))


def _raise(message: str) -> None:
    raise RuntimeError(message)


def _one_core_after_another(run_core: Any, cores: int, token: Any, **_: Any) -> Any:
    """Races are found by vector clocks and not by timing. The interpreter's threads would compile at every call."""
    return jax.lax.fori_loop(np.int32(0), np.int32(cores), run_core, token)
