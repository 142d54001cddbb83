"""Finds Pallas kernels, and has them interpreted where there is no accelerator to compile them for."""

from __future__ import annotations

import contextlib
import importlib
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from .jaxprs import equations_in, jaxprs_in, opened

_PALLAS_CALL = "jax._src.pallas.pallas_call"
_NO_ACCELERATOR = {"cpu", "stablehlo"}
"""The second is the platform for which a module is lowered that a backend of another kind is to compile."""


def is_imported() -> bool:
    """Whether this process can have kernels at all. Pallas is slow to import, so nothing here does that unasked."""
    return _PALLAS_CALL in sys.modules


def kernels_in(*jaxprs: Any) -> list[Any]:
    return [equation for equation in equations_in(*jaxprs) if equation.primitive.name == "pallas_call"]


def semantics_of(params: Mapping[str, Any]) -> list[str]:
    """Returns what a `pallas_call` says of each axis of its grid, if anything. One that vmap adds is parallel."""
    grid, given = params["grid_mapping"], getattr(params["compiler_params"], "dimension_semantics", None)
    stated = [str(getattr(each, "value", each)) for each in given or ()]
    for axis in grid.vmapped_dims if 0 < len(stated) < len(grid.grid) else ():
        stated.insert(axis, "parallel")
    return stated


def with_kernels_changed(jaxpr: Any, parameters: Mapping[int, Any], effects: Collection[Any]) -> Any:
    """Gives other `parameters` to some kernels, by the id of the equation, and more `effects` to all around them."""

    def holds_one(*jaxprs: Any) -> bool:
        return any(id(kernel) in parameters for kernel in kernels_in(*jaxprs))

    def changed(value: Any) -> Any:
        if type(value) in (tuple, list):
            return type(value)(map(changed, value))
        inner = opened(value)[0]
        if not hasattr(inner, "eqns") or not holds_one(inner):
            return value
        new = inner.replace(eqns=list(map(changed_equation, inner.eqns)), effects={*inner.effects, *effects})
        return new if inner is value else value.replace(jaxpr=new)

    def changed_equation(equation: Any) -> Any:
        if id(equation) not in parameters and not holds_one(*jaxprs_in(equation)):
            return equation
        params = parameters.get(id(equation)) or {name: changed(value) for name, value in equation.params.items()}
        return equation.replace(params=params, effects={*equation.effects, *effects})

    return changed(jaxpr)


def interpret_kernels_on_cpu() -> Callable[[], None]:
    """Makes JAX lower each kernel for a CPU as if it had `interpret=True`. Returns a function that undoes that.

    A kernel is lowered after it has been differentiated and mapped, so this holds wherever and whenever it was traced.
    """
    mlir, pallas_call = map(importlib.import_module, ("jax._src.interpreters.mlir", _PALLAS_CALL))
    primitive, before = pallas_call.pallas_call_p, mlir._lowerings[pallas_call.pallas_call_p]

    def lowering(context: Any, *operands: Any, interpret: Any, **parameters: Any) -> Any:
        interpret = interpret or set(context.module_context.platforms) <= _NO_ACCELERATOR
        return pallas_call._pallas_call_lowering(context, *operands, interpret=interpret, **parameters)

    mlir.register_lowering(primitive, lowering)
    return lambda: mlir._lowerings.update({primitive: before})


@contextlib.contextmanager
def interpreted_on_cpu() -> Iterator[None]:
    undo = interpret_kernels_on_cpu()
    try:
        yield
    finally:
        undo()
