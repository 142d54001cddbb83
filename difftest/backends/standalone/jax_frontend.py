"""Traces and lowers JAX source that has been loaded."""

from __future__ import annotations

import contextlib
import hashlib
import importlib
import re
import types
from collections.abc import Sequence
from typing import Any

import jax

from .jax_internals import lowering, meshes
from .jax_internals.jaxprs import equations_in, jaxprs_in, precision_of
from .partial_jit import Flattened

_FULL_PRECISION = re.compile("HIGHEST|(?<!T)F32_F32_F32$|_X[69]$")


def trace(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    """Returns the fields of a `TraceSummary`. `names` holds what the module's source defines."""
    jaxpr = jax.make_jaxpr(names[module["function"]])(*inputs)
    equations = list(equations_in(jaxpr))
    products = [equation for equation in equations if precision_of(equation)]
    loops = (equation for equation in equations if equation.primitive.name in ("scan", "while"))
    repeats = any(precision_of(inner) for loop in loops for inner in equations_in(*jaxprs_in(loop)))
    # A derivative's rule may replace its primitive, which is still the one to suspect.
    if module["function"] != "kernel":
        with contextlib.suppress(Exception):  # Under vmap the inputs may not fit the kernel.
            kernel = names["kernel"]
            equations += equations_in(jax.make_jaxpr(kernel)(*inputs[: kernel.__code__.co_argcount]))
    # The names of functions and the addresses of objects say nothing about what is computed.
    text = re.sub(r"0x[0-9a-f]+|name=\S+", "", str(jaxpr))
    return {
        "primitives": sorted({equation.primitive.name for equation in equations}),
        "digest": hashlib.sha256(text.encode()).hexdigest(),
        "may_narrow_products": any(map(_may_narrow, products)),
        "has_several_products": repeats or len(products) > 1,
    }


def _jitted(names: dict[str, Any]) -> Any:
    """Returns `run` without the function that puts it within a mesh, which can't be traced."""
    return (getattr(names["run"], "__kwdefaults__", None) or {}).get("compiled", names["run"])


def _may_narrow(product: Any) -> bool:
    is_single = any(operand.aval.dtype.name in ("float32", "complex64") for operand in product.invars)
    return is_single and not _FULL_PRECISION.search(str(precision_of(product)))


def lower(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    """Returns the fields of a `StableHlo`, for the module's platform or else for this JAX's own."""
    arguments = [index for index in range(len(inputs)) if index not in module["constants"]]
    given = [inputs[index] for index in arguments]
    run = getattr(_jitted(names), "__wrapped__", _jitted(names))

    def kernel(*traced: Any) -> Any:
        by_index = dict(zip(arguments, traced))  # noqa: B905
        return jax.tree_util.tree_leaves(run(*(by_index.get(index, x) for index, x in enumerate(inputs))))

    def lowered() -> Any:
        if module["modes"][-1] in ("layout", "donate"):
            return _first_jit_lowered(names, inputs)
        jitted, platform = jax.jit(kernel, keep_unused=True), module.get("platform")
        return jitted.trace(*given).lower(lowering_platforms=(platform,)) if platform else jitted.lower(*given)

    text, outputs = lowering.self_contained(lowered, len(given))
    sides = {"inputs": given, "outputs": outputs}
    types = {side: [(array.dtype.name, array.shape) for array in arrays] for side, arrays in sides.items()}
    return {"text": text, "arguments": arguments, **types}


class _LoweredError(Exception):
    """Carries a lowered program out of the mode's code, which would go on to use its results."""


def _first_jit_lowered(names: dict[str, Any], inputs: Sequence[Any]) -> Any:
    """Lowers a mode that calls jit once it has the inputs, with the options that it gives."""

    def jit(function: Any, **options: Any) -> Any:
        def call(*arguments: Any) -> None:
            raise _LoweredError(jax.jit(function, **options).lower(*arguments))

        names["jax"] = jax
        return call

    names["jax"] = types.SimpleNamespace(**{**vars(jax), "jit": jit})
    try:
        names["run"](*inputs)
    except _LoweredError as error:
        return error.args[0]
    finally:
        names["jax"] = jax


def exported_primitives(*_: Any) -> dict[str, Any]:
    return {"names": sorted({value.name for name, value in vars(jax.lax).items() if name.endswith("_p")})}


def exported_functions(names: dict[str, Any], *_: Any) -> dict[str, Any]:
    """Lists the public functions of the modules that the source names as `modules`."""
    modules = {name: importlib.import_module(name) for name in names["modules"]}
    public = {f"{name}.{key}": value for name, module in modules.items() for key, value in vars(module).items()}
    for name, module in list(public.items()):
        if name.startswith("jax.scipy.stats.") and isinstance(module, types.ModuleType):
            public.update({f"{name}.{key}": value for key, value in vars(module).items()})
    return {
        "names": [
            name
            for name, value in public.items()
            if callable(value) and not isinstance(value, type) and "._" not in name
        ]
    }


def steps(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    return {"names": Flattened(names[module["function"]], inputs).primitives}


def hlo(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    """Returns the HLO before and after XLA's passes. For a program that has run, JAX has both at hand."""
    lowered = _jitted(names).lower(*inputs)
    return {"before": lowered.as_text(dialect="hlo"), "after": lowered.compile().as_text() or ""}


def partitioning(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    """Runs a program on its mesh, and returns the fields of a `Partitioning`."""
    devices = names["devices"]

    def boxes(output: Any) -> dict[int, list[tuple[int, int]]]:
        held = output.sharding.devices_indices_map(output.shape).items()
        return {
            devices.index(device): [part.indices(size)[:2] for part, size in zip(index, output.shape)]  # noqa: B905
            for device, index in held
        }

    outputs = jax.tree_util.tree_leaves(names["run"](*inputs))
    with meshes.outside_any_mesh():
        return {"partitioner": meshes.partitioner(devices), "boxes": list(map(boxes, outputs))}


TASKS = {
    "partitioning": partitioning,
    "trace": trace,
    "lower": lower,
    "steps": steps,
    "hlo": hlo,
    "list": exported_primitives,
    "functions": exported_functions,
}
