"""This environment's JAX on CPU, whatever the backend under test is. It runs `impl.reference`."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.backends.process import ON_CPU, ProcessBackend
from difftest.backends.protocol import run_case
from difftest.backends.standalone.errors import KernelError
from difftest.frontend.source import reference_source, source_of
from difftest.ir.program import Program


@cache
def _backend() -> ProcessBackend:
    return ProcessBackend(ON_CPU.model_copy(update={"name": "impl.reference", "timeout": 3600}))


def reference_of(program: Program) -> Callable[..., Any]:
    """Returns `impl.reference` as a function of the inputs, in order."""
    source = reference_source(program)

    def reference(*inputs: Any) -> Any:
        arrays = [np.asarray(values) for values in inputs]
        if any(dtypes.real_of(array.dtype).itemsize > 8 for array in arrays):
            raise TypeError("JAX has no long double")
        outputs = run_case(_backend(), source, arrays)
        return outputs if len(outputs) != 1 else outputs[0]

    return reference


def has_all_that_it_names(program: Program) -> bool:
    """Whether this environment's JAX can trace the kernel."""
    inputs = [np.zeros(operand.shape, operand.dtype) for operand in program.operands.values()]
    try:
        _backend().trace(source_of(program), inputs)
    except KernelError:
        return False
    return True
