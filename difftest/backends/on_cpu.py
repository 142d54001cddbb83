"""Runs `impl.reference`, and ops that have no reference, with this environment's JAX on CPU."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.backends.process import ON_CPU, ProcessBackend
from difftest.backends.protocol import run_case
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array
from difftest.program.batch import Outputs
from difftest.program.program import Program
from difftest.program.source import function, reference_source, source_of
from difftest.spec import expressions


@cache
def _backend() -> ProcessBackend:
    return ProcessBackend(ON_CPU.model_copy(update={"name": "impl.reference", "timeout": 3600}))


@lru_cache(maxsize=64)
def _in_this_process(kernel: str, functions: tuple[tuple[str, Any], ...]) -> Callable[[Sequence[Array]], Outputs]:
    """Returns a reference that calls Python functions, which can't be sent to a child. All shapes share it."""
    # This import is late because it loads JAX, which only a caller with such functions has loaded already.
    from difftest.backends.in_process import WideOnCpu

    names: dict[str, Any] = {"np": np, **dict(functions)}
    exec(kernel, names)
    return WideOnCpu(names["kernel"])


def forget_functions() -> None:
    """Lets go of the caller's functions, and of what was compiled from them."""
    _in_this_process.cache_clear()


def reference_of(program: Program) -> Callable[..., Any]:
    """Returns `impl.reference` as a function of the inputs, in order."""
    spec = program.spec
    if spec.functions:
        named = expressions.free_names(spec.impl.numpy) & set(spec.functions)
        kernel = function("kernel", program.inputs, spec.impl.numpy, program)
        run = _in_this_process(kernel, tuple((name, spec.functions[name]) for name in sorted(named)))
    else:
        run = partial(run_case, _backend(), reference_source(program))

    def reference(*inputs: Any) -> Any:
        arrays = [np.asarray(values) for values in inputs]
        if any(dtypes.real_of(array.dtype).itemsize > 8 for array in arrays):
            raise TypeError("JAX has no long double")
        outputs = run(arrays)
        return outputs if len(outputs) != 1 else outputs[0]

    return reference


def outputs_of(program: Program, inputs: Sequence[Array]) -> Outputs:
    """Raises KernelError."""
    return run_case(_backend(), source_of(program), inputs)


def has_all_that_it_names(program: Program) -> bool:
    """Whether this environment's JAX can trace the kernel."""
    inputs = [np.zeros(operand.shape, operand.dtype) for operand in program.operands.values()]
    try:
        _backend().trace(source_of(program), inputs)
    except KernelError:
        return False
    return True
