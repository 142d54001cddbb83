"""Runs a JAX reference in float64 throughout, although it casts to float32 as code that is meant for 16 bits does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

_CALLS = {
    **dict.fromkeys(["jit", "pjit", "remat2", "checkpoint"], "jaxpr"),
    **dict.fromkeys(["closed_call", "custom_jvp_call", "custom_vjp_call"], "call_jaxpr"),
    "custom_vjp_call_jaxpr": "fun_jaxpr",
}
_ABOUT_BITS = ("bitcast_convert_type", "nextafter")
_finfo: Callable[[Any], Any] = jnp.finfo
_DTYPE_PARAMETERS = ("new_dtype", "dtype", "preferred_element_type", "out_dtype")


def widened(function: Callable[..., Any], dtype: Any, /, *args: Any, **keywords: Any) -> Any:
    """Calls `function` with float64 in place of each float type that is at least as precise as the program's `dtype`.

    A cast to a coarser type is quantization, which is part of the meaning, and stays. So does every cast if the
    inputs have not been widened, or if they are not being traced.
    """
    arrays = [leaf for leaf in jax.tree_util.tree_leaves((args, keywords)) if isinstance(leaf, jax.core.Tracer)]
    widths = {_finfo(array.dtype).bits for array in arrays if jnp.issubdtype(array.dtype, jnp.inexact)}
    if widths != {64}:
        return function(*args, **keywords)
    closed, shapes = jax.make_jaxpr(lambda: function(*args, **keywords), return_shape=True)()
    coarsest = _finfo(dtype if jnp.issubdtype(dtype, jnp.inexact) else np.float32).nmant
    return jax.tree_util.tree_unflatten(jax.tree_util.tree_structure(shapes), _Widener(coarsest).run(closed))


def _inner_jaxprs(equation: Any) -> Iterator[Any]:
    for parameter in equation.params.values():
        for item in parameter if isinstance(parameter, tuple) else [parameter]:
            if hasattr(item, "eqns"):
                yield item


class _Widener:
    def __init__(self, fraction_bits: int) -> None:
        self.fraction_bits = fraction_bits

    def _wide_dtype(self, dtype: Any) -> Any:
        if dtype is None or not jnp.issubdtype(dtype, jnp.inexact) or _finfo(dtype).nmant < self.fraction_bits:
            return dtype
        return np.dtype(np.complex128 if jnp.issubdtype(dtype, jnp.complexfloating) else np.float64)

    def _wide(self, value: Any, aval: Any) -> Any:
        return _cast(value, self._wide_dtype(getattr(aval, "dtype", None)))

    def run(self, closed: Any, *inputs: Any) -> list[Any]:
        jaxpr = getattr(closed, "jaxpr", closed)
        values = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*getattr(closed, "consts", ()), *inputs]))  # noqa: B905

        def read(atom: Any) -> Any:
            return self._wide(atom.val if hasattr(atom, "val") else values[atom], atom.aval)

        for equation in jaxpr.eqns:
            values.update(zip(equation.outvars, self._apply(equation, list(map(read, equation.invars)))))  # noqa: B905
        return list(map(read, jaxpr.outvars))

    def _apply(self, equation: Any, inputs: list[Any]) -> Sequence[Any]:
        primitive, params = equation.primitive, equation.params
        if primitive.name in _CALLS:
            return self.run(params[_CALLS[primitive.name]], *inputs)
        if primitive.name == "cond" and not params.get("branches_platforms"):
            return list(
                lax.switch(inputs[0], [partial(self.run, branch) for branch in params["branches"]], *inputs[1:])
            )
        if primitive.name == "scan" and "num_carry" in params:
            return self._scan(params, inputs)
        if primitive.name == "while":
            return self._while(params, inputs)
        if primitive.name in _ABOUT_BITS or any(_inner_jaxprs(equation)):
            # It is bound to the types that it was traced with.
            pairs = zip(inputs, equation.invars)  # noqa: B905
            inputs = [_cast(value, getattr(atom.aval, "dtype", None)) for value, atom in pairs]
        else:
            params = params | {name: self._wide_dtype(params[name]) for name in _DTYPE_PARAMETERS if name in params}
            # An algorithm for products names the types that it works in.
            params |= {"precision": None} if "precision" in params else {}
        outputs = primitive.bind(*inputs, **params)
        return list(outputs) if primitive.multiple_results else [outputs]

    def _scan(self, params: dict[str, Any], inputs: list[Any]) -> list[Any]:
        first, carried = params["num_consts"], params["num_carry"]

        def step(carry: list[Any], slices: list[Any]) -> tuple[list[Any], list[Any]]:
            outputs = self.run(params["jaxpr"], *inputs[:first], *carry, *slices)
            return outputs[:carried], outputs[carried:]

        start, stacks = inputs[first : first + carried], inputs[first + carried :]
        last, stacked = lax.scan(step, start, stacks, params["length"], params["reverse"])
        return [*last, *stacked]

    def _while(self, params: dict[str, Any], inputs: list[Any]) -> list[Any]:
        middle, end = params["cond_nconsts"], params["cond_nconsts"] + params["body_nconsts"]

        def goes_on(carry: list[Any]) -> Any:
            return self.run(params["cond_jaxpr"], *inputs[:middle], *carry)[0]

        def step(carry: list[Any]) -> list[Any]:
            # Under vmap each member of the batch stops on its own.
            pairs, mask = zip(self.run(params["body_jaxpr"], *inputs[middle:end], *carry), carry), goes_on(carry)  # noqa: B905
            return [jnp.where(jnp.expand_dims(mask, range(mask.ndim, jnp.ndim(new))), new, old) for new, old in pairs]

        return list(lax.while_loop(lambda carry: jnp.any(goes_on(carry)), step, inputs[end:]))


def _cast(value: Any, dtype: Any) -> Any:
    return jnp.asarray(value, dtype) if dtype is not None and jnp.issubdtype(dtype, jnp.inexact) else value
