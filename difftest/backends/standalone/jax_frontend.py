"""Traces and lowers JAX source that has been loaded. Nothing here compiles it."""

from __future__ import annotations

import contextlib
import hashlib
import re
import types
from collections.abc import Iterator, Sequence
from typing import Any

import jax

_FULL_PRECISION = re.compile("HIGHEST|(?<!T)F32_F32_F32$|_X[69]$")


def equations_in(value: Any) -> Iterator[Any]:
    """Yields the equations of a jaxpr, and those of every jaxpr within it."""
    for item in value if isinstance(value, (tuple, list)) else [value]:
        for equation in getattr(getattr(item, "jaxpr", item), "eqns", ()):
            yield equation
            for parameter in equation.params.values():
                yield from equations_in(parameter)


def trace(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    """Returns the fields of a `TraceSummary`. `names` holds what the module's source defines."""
    jaxpr = jax.make_jaxpr(names[module["function"]])(*inputs)
    equations = list(equations_in(jaxpr))
    precisions = [str(equation.params["precision"]) for equation in equations if "precision" in equation.params]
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
        "may_narrow_products": bool(precisions) and not any(map(_FULL_PRECISION.search, precisions)),
    }


def lower(names: dict[str, Any], module: dict[str, Any], inputs: Sequence[Any]) -> dict[str, Any]:
    """Returns the StableHLO that `run` would compile."""
    run = jax.jit(names["run"]) if module["is_eager"] else names["run"]
    if hasattr(run, "lower"):
        return {"text": run.lower(*inputs).as_text()}

    # The mode calls jit when it has the inputs. That first call is made to lower, and not to run.
    def jit(function: Any, **options: Any) -> Any:
        names["jax"] = jax
        return jax.jit(function, **options).lower

    names["jax"] = types.SimpleNamespace(**{**vars(jax), "jit": jit})
    try:
        return {"text": run(*inputs).as_text()}
    finally:
        names["jax"] = jax


def exported_primitives(*_: Any) -> dict[str, Any]:
    return {"names": sorted({value.name for name, value in vars(jax.lax).items() if name.endswith("_p")})}


TASKS = {"trace": trace, "lower": lower, "list": exported_primitives}
