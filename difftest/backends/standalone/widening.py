"""Runs a JAX reference in float64 throughout, although it casts to float32 as code that is meant for 16 bits does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from .jax_internals import jaxprs

_ABOUT_BITS = ("bitcast_convert_type", "nextafter")
_finfo: Callable[[Any], Any] = jnp.finfo
_SCATTERS = {f"scatter-{name}": f"scatter_{name}" for name in ("add", "sub", "mul", "min", "max")}
_WINDOW = ("window_dimensions", "window_strides", "padding", "base_dilation", "window_dilation")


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
        jaxpr, constants = jaxprs.opened(closed)
        values = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*constants, *inputs]))  # noqa: B905

        def read(atom: Any) -> Any:
            return self._wide(atom.val if jaxprs.is_literal(atom) else values[atom], atom.aval)

        for equation in jaxpr.eqns:
            values.update(zip(equation.outvars, self._apply(equation, list(map(read, equation.invars)))))  # noqa: B905
        return list(map(read, jaxpr.outvars))

    def _apply(self, equation: Any, inputs: list[Any]) -> Sequence[Any]:
        name = equation.primitive.name
        if jaxprs.is_call(equation):
            called, arguments = jaxprs.call_of(equation, inputs)
            return self.run(called, *arguments)
        rules = {"cond": self._cond, "scan": self._scan, "while": self._while}
        rules.update(dict.fromkeys(["reduce", "reduce_window"], self._reduce))
        rules.update({key: partial(_scatter, function) for key, function in _SCATTERS.items()})
        if name in rules:
            return rules[name](jaxprs.parameters(equation), inputs)
        if name in _ABOUT_BITS or jaxprs.jaxprs_in(equation):
            return self._as_traced(equation, inputs)
        changed = {key: self._wide_dtype(dtype) for key, dtype in jaxprs.dtypes_named(equation).items()}
        # An algorithm for products names the types that it works in.
        changed.update({"precision": None} if jaxprs.precision_of(equation) else {})
        return jaxprs.applied(equation, inputs, **changed)

    def _as_traced(self, equation: Any, inputs: list[Any]) -> list[Any]:
        """Applies a primitive that is bound to the types that it was traced with. Raises ValueError."""
        traced = [getattr(atom.aval, "dtype", None) for atom in equation.invars]
        narrow = [dtype for dtype in traced if dtype is not None and self._wide_dtype(dtype) != dtype]
        name = equation.primitive.name
        if name not in _ABOUT_BITS and any(_finfo(dtype).nmant == self.fraction_bits for dtype in narrow):
            advice = "Leave out the cast before it, or write the reference in NumPy."
            raise ValueError(f"its {name} works in {narrow[0]} and can't be widened, so it gives no truth. {advice}")
        return jaxprs.applied(equation, list(map(_cast, inputs, traced)))

    def _cond(self, params: dict[str, Any], inputs: list[Any]) -> list[Any]:
        branches = [partial(self.run, branch) for branch in params["branches"]]
        # The branches for other platforms may have no lowering for the CPU.
        chosen = jaxprs.branch_for("cpu", params["branches_platforms"] or ())
        return list(lax.switch(inputs[0], branches, *inputs[1:]) if chosen is None else branches[chosen](*inputs[1:]))

    def _reduce(self, params: dict[str, Any], inputs: list[Any]) -> list[Any]:
        def combined(first: list[Any], second: list[Any]) -> list[Any]:
            return self.run(params["jaxpr"], *first, *second)

        arguments = inputs[: len(inputs) // 2], inputs[len(inputs) // 2 :], combined
        if "dimensions" in params:
            return list(lax.reduce(*arguments, params["dimensions"]))
        return list(lax.reduce_window(*arguments, *(params[key] for key in _WINDOW)))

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


def _scatter(function: str, params: dict[str, Any], inputs: list[Any]) -> list[Any]:
    options = {key: params[key] for key in ("dimension_numbers", "indices_are_sorted", "unique_indices", "mode")}
    return [getattr(lax, function)(*inputs, **options)]


def _cast(value: Any, dtype: Any) -> Any:
    return jnp.asarray(value, dtype) if dtype is not None and jnp.issubdtype(dtype, jnp.inexact) else value
