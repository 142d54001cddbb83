"""The forms of the primitives that read or write at positions which are computed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.readers.forms.form import Axes, Equation, Form, Rule, ints, labels, move, numbered, sizes
from difftest.spec.substitution import listed, literal

_PROMISED = "PROMISE_IN_BOUNDS"
_SCATTERS = {
    "scatter": None,
    "scatter-add": "np.add",
    "scatter-sub": "np.subtract",
    "scatter-mul": "np.multiply",
    "scatter-min": "np.minimum",
    "scatter-max": "np.maximum",
}


def _dynamic_slice(equation: Equation) -> Form:
    old, new = equation.inputs[0].shape, equation.outputs[0].shape
    starts, axes = numbered("i", len(old)), labels(len(old), np.flatnonzero(np.not_equal(old, new)))
    numpy = f"x[indexing.windows(x.shape, np.array({listed(starts)}), {sizes(axes, new)})]"
    # lax.dynamic_slice would count negative starts from the end, and the primitive doesn't.
    jax = f"lax.dynamic_slice_p.bind({', '.join(['x', *starts])}, slice_sizes={sizes(axes, new)})"
    return move({"x": axes} | dict.fromkeys(starts, ()), [axes], numpy, jax)


def _dynamic_update_slice(equation: Equation) -> Form:
    old, new = (value.shape for value in equation.inputs[:2])
    starts, axes = numbered("i", len(old)), labels(len(old), np.flatnonzero(np.not_equal(old, new)))
    where = f"indexing.windows(x.shape, np.array({listed(starts)}), update.shape)"
    jax = f"lax.dynamic_update_slice_p.bind({', '.join(['x', 'update', *starts])})"
    inputs = {"x": axes, "update": axes} | dict.fromkeys(starts, ())
    return move(inputs, [axes], f"indexing.combined(None, x, {where}, update)", jax)


def _labelled(equation: Equation, numbers: Any, window_sizes: Sequence[int]) -> tuple[Axes, Axes, Axes]:
    """Returns the labels of the operand, of the indices, and of the windows that are gathered or scattered."""
    window_axes, dropped, indexed, batched, batches = numbers
    shape, rank = equation.inputs[0].shape, len(equation.inputs[1].shape)
    indices: Axes = (*numbered("b", rank - 1), None)
    whole = {axis for axis, size in enumerate(shape) if size == window_sizes[axis]} - {*dropped, *indexed}
    operand = list(labels(len(shape), set(range(len(shape))) - whole))
    for axis, batch in zip(batched, batches, strict=True):
        operand[axis] = indices[batch]
    within = iter(label for axis, label in enumerate(operand) if axis not in (*dropped, *batched))
    across = iter(indices)
    windows = tuple(next(within if axis in window_axes else across) for axis in range(rank - 1 + len(window_axes)))
    return tuple(operand), indices, windows


def _numbers_call(kind: str, numbers: Any) -> str:
    # A JAX from before batching dimensions takes only the first three.
    return f"lax.{kind}DimensionNumbers{numbers if numbers[3] else numbers[:3]}"


def _hints(equation: Equation) -> str:
    return "".join(f", {key}=True" for key in ("unique_indices", "indices_are_sorted") if equation.params[key])


def _gather(equation: Equation) -> Form:
    params, dtype = equation.params, equation.inputs[0].dtype
    numbers, mode, window = ints(params["dimension_numbers"]), params["mode"].name, ints(params["slice_sizes"])
    operand, indices, out = _labelled(equation, numbers, window)
    shape = sizes(tuple(None if axis in numbers[3] else label for axis, label in enumerate(operand)), window)
    fill = literal(np.array(params["fill_value"], dtype).item()) if mode == "FILL_OR_DROP" else None
    options = f"mode=lax.GatherScatterMode.{mode}{f', fill_value={fill}' * bool(fill)}{_hints(equation)}"
    outside = f"indexing.gather(np.broadcast_to(False, x.shape), i, {numbers}, {shape}, True)"
    # An axis from which single rows are taken may be shortened, since any index then still means something.
    rows = {axis: f"n{axis}" for axis in numbers[2] if window[axis] == 1}
    return move(
        {"x": tuple(rows.get(axis, label) for axis, label in enumerate(operand)), "i": indices},
        [out],
        f"indexing.gather(x, i, {numbers}, {shape}, {fill})",
        f"lax.gather(x, i, {_numbers_call('Gather', numbers)}, {shape}, {options})",
        output={"undefined": outside} if mode == _PROMISED else {},
    )


def _scatter(ufunc: str | None, equation: Equation) -> Form | None:
    params, (x, _, updates) = equation.params, equation.inputs
    # `x.at[i].apply(f)` is a scatter with a function of its own.
    if ufunc is None and params["update_jaxpr"] is not None:
        return None
    numbers, mode = ints(params["dimension_numbers"]), params["mode"].name
    lengths = iter(updates.shape[axis] for axis in numbers[0])
    window = [1 if axis in (*numbers[1], *numbers[3]) else next(lengths) for axis in range(len(x.shape))]
    operand, indices, windows = _labelled(equation, numbers, window)
    tail = f"{numbers}, {mode == 'CLIP'}"
    undefined = [f"indexing.has_a_stray(x, i, updates, {numbers})"] * (mode == _PROMISED)
    if ufunc is None or params["unique_indices"]:
        counts = f"indexing.scatter_windows(np.add, np.zeros(x.shape, 'f'), i, np.ones(updates.shape, 'f'), {tail})"
        undefined.append(f"({counts} > 1)")
    options = f"mode=lax.GatherScatterMode.{mode}{_hints(equation)}"
    rounds = ufunc not in (None, "np.minimum", "np.maximum") and dtypes.is_inexact(x.dtype)
    return Form(
        {"x": operand, "i": indices, "updates": windows},
        [operand],
        f"indexing.scatter_windows({ufunc}, x, i, updates, {tail})",
        f"lax.{equation.primitive.replace('-', '_')}(x, i, updates, {_numbers_call('Scatter', numbers)}, {options})",
        "auto" if rounds else "exact",
        {"accumulator": "dtype"} | ({"undefined": " | ".join(undefined)} if undefined else {}),
        rounds=rounds,
    )


RULES: dict[str, Rule] = {
    "dynamic_slice": _dynamic_slice,
    "dynamic_update_slice": _dynamic_update_slice,
    "gather": _gather,
    **{primitive: partial(_scatter, ufunc) for primitive, ufunc in _SCATTERS.items()},
}
