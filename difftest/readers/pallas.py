"""Reads a `pallas_call` as control flow, whose bodies are its kernel and its index maps."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from difftest import dtypes
from difftest.backends.standalone.jax_internals import jaxprs, kernel_jaxprs
from difftest.backends.standalone.jax_internals.kernel_jaxprs import UnreadableKernelError
from difftest.program.ops import LOAD, STORE, Access, Kernel
from difftest.program.program import Program, TensorType
from difftest.readers.assembler import Assembler

_ID = TensorType(np.dtype(np.int32), ())


class Grid(NamedTuple):
    """The names that answer a kernel's questions, for each axis of the grid that it knows of."""

    program_id: Sequence[str] = ()
    num_programs: Sequence[str] = ()


Inline: TypeAlias = Callable[[Any, Sequence[str], Grid], Sequence[str]]
"""Adds a jaxpr's equations to the graph, and returns its outputs."""


def add_kernel(
    eqn: Any, inputs: Sequence[str], results: Sequence[TensorType], graph: Assembler, source: str, inline: Inline
) -> Sequence[str]:
    """Raises UnreadableKernelError, before it has added anything."""
    call = kernel_jaxprs.call_of(eqn)
    op = Kernel("pallas_call", **call.fields)
    rank, refs = len(op.grid), _types_of(call.kernel)

    def kernel(names: list[str]) -> Sequence[str]:
        grid = Grid(*([names[first + axis] for axis in call.user_axes] for first in (0, rank)))
        return inline(call.kernel, names[2 * rank :], grid)

    def index_map(closed: Any) -> Program:
        return graph.body([_ID] * rank + refs[: op.prefetched], lambda names: inline(closed, names, Grid()))

    bodies = [graph.body([_ID] * 2 * rank + refs, kernel), *map(index_map, call.index_maps)]
    return graph.add_control_flow(op, inputs, results, bodies, source)


def _types_of(kernel: Any) -> list[TensorType]:
    avals = [var.aval for var in jaxprs.opened(kernel)[0].invars]
    for aval in (aval for aval in avals if str(aval.dtype) not in dtypes.NAMES):
        raise UnreadableKernelError(f"memory of the type {aval.dtype}")
    return [TensorType(np.dtype(aval.dtype), tuple(aval.shape)) for aval in avals]


def add_access(
    eqn: Any, inputs: Sequence[str], graph: Assembler, source: str, add: Callable[..., str]
) -> Sequence[str]:
    """Adds a load, and then a store if the equation writes. `add` adds a JAX function of some values."""
    ref, access = inputs[0], kernel_jaxprs.access_of(eqn, inputs)
    mask, dtype = [access.mask] if access.mask else [], graph.types[ref].dtype
    other = [add(lambda x: x.astype(dtype), access.other)] if mask and access.other else []
    loaded = TensorType(dtype, tuple(eqn.outvars[0].aval.shape) if eqn.outvars else graph.types[access.value].shape)
    old = graph.add_access(Access(LOAD, access.subscripts), [ref, *access.starts, *mask, *other], [loaded], source)
    if access.value:
        value = add(operator.add, old[0], access.value) if eqn.primitive.name == "addupdate" else access.value
        graph.add_access(Access(STORE, access.subscripts), [ref, *access.starts, value, *mask], [], source)
    return old[: len(eqn.outvars)]
