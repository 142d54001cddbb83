"""The forms of the primitives that rearrange arrays."""

import itertools

from difftest import dtypes
from difftest.readers.forms.form import Axes, Equation, Form, Rule, ints, labels, move, numbered, sizes, without
from difftest.spec.substitution import listed

CONSTRAINT = "sharding_constraint"
"""The op that gives a value another sharding. It returns its operand, and the sharding is that of its result."""


def _changed(equation: Equation) -> list[int]:
    """Returns the axes whose size differs between the first input and an output."""
    shapes = (value.shape for value in (equation.inputs[0], *equation.outputs))
    return [axis for axis, along in enumerate(zip(*shapes, strict=True)) if len(set(along)) > 1]


def _broadcast(equation: Equation) -> Form:
    (x,), (result,), kept = equation.inputs, equation.outputs, ints(equation.params["broadcast_dimensions"])
    out = labels(len(result.shape))
    axes = tuple(out[axis] if size == result.shape[axis] else None for axis, size in zip(kept, x.shape, strict=True))
    added, shape = tuple(axis for axis in range(len(out)) if axis not in kept), sizes(out, result.shape)
    ordered = f"x.transpose({tuple(sorted(range(len(kept)), key=kept.__getitem__))})"
    numpy = f"np.broadcast_to(np.expand_dims({'x' if list(kept) == sorted(kept) else ordered}, {added}), {shape})"
    return move({"x": axes}, [out], numpy, f"lax.broadcast_in_dim(x, {shape}, {kept})")


def _reshape(equation: Equation) -> Form:
    old, new, order = equation.inputs[0].shape, equation.outputs[0].shape, equation.params["dimensions"]
    # The axes that stay as they are, at either end, keep their labels.
    head = 0 if order else sum(1 for _ in itertools.takewhile(bool, map(int.__eq__, old, new)))
    tail = (
        0 if order else sum(1 for _ in itertools.takewhile(bool, map(int.__eq__, old[head:][::-1], new[head:][::-1])))
    )
    kept = labels(head + tail)
    axes, out = ((*kept[:head], *[None] * (len(shape) - head - tail), *kept[head:]) for shape in (old, new))
    x, shape = f"x.transpose({ints(order)})" if order else "x", sizes(out, new)
    jax = f"lax.reshape(x, {shape}{f', {ints(order)}' if order else ''})"
    return move({"x": axes}, [out], f"{x}.reshape({shape})", jax)


def _transpose(equation: Equation) -> Form:
    order = ints(equation.params["permutation"])
    axes = labels(len(order))
    return move(
        {"x": axes}, [tuple(axes[axis] for axis in order)], f"x.transpose({order})", f"lax.transpose(x, {order})"
    )


def _squeeze(equation: Equation) -> Form:
    dropped = ints(equation.params["dimensions"])
    axes = labels(len(equation.inputs[0].shape), dropped)
    return move({"x": axes}, [without(axes, dropped)], f"x.squeeze({dropped})", f"lax.squeeze(x, {dropped})")


def _reverse(equation: Equation) -> Form:
    flipped, axes = ints(equation.params["dimensions"]), labels(len(equation.inputs[0].shape))
    serial = [axes[axis] for axis in flipped]
    return move({"x": axes}, [axes], f"np.flip(x, {flipped})", f"lax.rev(x, {flipped})", serial=serial)


def _slice(equation: Equation) -> Form:
    starts, ends = (ints(equation.params[key]) for key in ("start_indices", "limit_indices"))
    strides, axes = ints(equation.params["strides"] or [1] * len(starts)), labels(len(starts), _changed(equation))
    index = ", ".join(":" if axes[axis] else f"{starts[axis]}:{ends[axis]}:{step}" for axis, step in enumerate(strides))
    return move({"x": axes}, [axes], f"x[{index or '...'}]", f"lax.slice(x, {starts}, {sizes(axes, ends)}, {strides})")


def _pad(equation: Equation) -> Form:
    widths = ints(equation.params["padding_config"])
    axes = labels(len(widths), (axis for axis, each in enumerate(widths) if any(each)))
    low, high, interior = (tuple(each[part] for each in widths) for part in range(3))
    numpy = f"blocks_np.pad(x, value, {low}, {high}, {interior})"
    return move({"x": axes, "value": ()}, [axes], numpy, f"lax.pad(x, value, {widths})")


def _concatenate(equation: Equation) -> Form:
    axis, names = int(equation.params["dimension"]), numbered("x", len(equation.inputs))
    axes, arguments = labels(len(equation.outputs[0].shape), [axis]), f"({listed(names)}, {axis})"
    return move(dict.fromkeys(names, axes), [axes], f"np.concatenate{arguments}", f"lax.concatenate{arguments}")


def _stack(equation: Equation) -> Form:
    axis, names = int(equation.params["axis"]), numbered("x", len(equation.inputs))
    out, arguments = labels(len(equation.outputs[0].shape), [axis]), f"({listed(names)}, {axis})"
    return move(dict.fromkeys(names, without(out, [axis])), [out], f"np.stack{arguments}", f"jnp.stack{arguments}")


def _unstack(equation: Equation) -> Form:
    axis = int(equation.params["axis"])
    axes = labels(len(equation.inputs[0].shape), [axis])
    outputs = [without(axes, [axis])] * len(equation.outputs)
    return _in_parts(axes, outputs, f"np.moveaxis(x, {axis}, 0)", f"jnp.unstack(x, axis={axis})")


def _split(equation: Equation) -> Form:
    axis, parts = int(equation.params["axis"]), ints(equation.params["sizes"])
    axes, cuts = labels(len(equation.inputs[0].shape), [axis]), list(itertools.accumulate(parts))[:-1]
    return _in_parts(axes, [axes] * len(parts), f"np.split(x, {cuts}, {axis})", f"lax.split(x, {parts}, {axis})")


def _in_parts(axes: Axes, outputs: list[Axes], numpy: str, jax: str) -> Form:
    template = "tuple({})" if len(outputs) > 1 else "{}[0]"
    return move({"x": axes}, outputs, template.format(numpy), template.format(jax))


def _tile(equation: Equation) -> Form:
    times = ints(equation.params["reps"])
    axes = labels(len(times), _changed(equation))
    return move({"x": axes}, [axes], f"np.tile(x, {times})", f"jnp.tile(x, {times})")


def _iota(equation: Equation) -> Form:
    (result,), axis = equation.outputs, int(equation.params["dimension"])
    out = labels(len(result.shape))
    shape = sizes(out, result.shape)
    counted = f"np.broadcast_to(np.indices({shape}, sparse=True)[{axis}], {shape})"
    widened = f"{counted}.astype(float)" if dtypes.is_float(result.dtype) else None
    jax = f"lax.broadcasted_iota(dtype, {shape}, {axis})"
    return move({}, [out], f"{counted}.astype(dtype)", jax, serial=[out[axis]], widened=widened)


def _bitcast(equation: Equation) -> Form:
    (x,), (result,) = equation.inputs, equation.outputs
    rank, old, new = min(len(x.shape), len(result.shape)), x.dtype.name, result.dtype.name
    axes, out = (labels(len(value.shape), [rank]) for value in (x, result))
    numpy = f"np.array(x, {old!r}, order='C').reshape(-1).view({new!r}).reshape({sizes(out, result.shape)})"
    widened = f"{numpy}.astype(float)" if dtypes.is_float(result.dtype) else None
    return move({"x": axes}, [out], numpy, f"lax.bitcast_convert_type(x, {new!r})", widened=widened)


def _constraint(equation: Equation) -> Form:
    axes = labels(len(equation.inputs[0].shape))
    return move({"x": axes}, [axes], "x", "x")


RULES: dict[str, Rule] = {
    CONSTRAINT: _constraint,
    "broadcast_in_dim": _broadcast,
    "reshape": _reshape,
    "transpose": _transpose,
    "squeeze": _squeeze,
    "rev": _reverse,
    "slice": _slice,
    "pad": _pad,
    "concatenate": _concatenate,
    "stack": _stack,
    "unstack": _unstack,
    "split": _split,
    "tile": _tile,
    "iota": _iota,
    "bitcast_convert_type": _bitcast,
}
