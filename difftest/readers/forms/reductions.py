"""The forms of the primitives that combine the elements along axes or within windows."""

from functools import partial
from typing import Any

from difftest import dtypes
from difftest.program.ops import FUNCTION
from difftest.readers.forms.form import Axes, Equation, Form, Rule, ints, labels, move, numbered, without
from difftest.spec.substitution import listed

_LEAST, _GREATEST = "reducing.limits(dtype)[0]", "reducing.limits(dtype)[1]"
MONOIDS = {
    "sum": ("np.add", "lax.add", "0"),
    "prod": ("np.multiply", "lax.mul", "1"),
    "max": ("np.maximum", "lax.max", f"{_LEAST}.item()"),
    "min": ("np.minimum", "lax.min", f"{_GREATEST}.item()"),
    "and": ("np.bitwise_and", "lax.bitwise_and", "(~np.zeros((), dtype)).item()"),
    "or": ("np.bitwise_or", "lax.bitwise_or", "0"),
    "xor": ("np.bitwise_xor", "lax.bitwise_xor", "0"),
}
"""For each way of combining: NumPy's ufunc, JAX's function and the identity."""
_WINDOW_KEYS = ("window_dimensions", "window_strides", "padding", "base_dilation", "window_dilation")


def _combining(kind: str, equation: Equation, inputs: dict[str, Axes], out: Axes, *texts: str, **more: Any) -> Form:
    """Unlike jnp.sum, the primitives are free to keep their partial results in the operand's own dtype."""
    rounds = kind not in ("max", "min") and dtypes.is_inexact(equation.outputs[0].dtype)
    numpy, jax = texts
    tolerance, outputs = "auto" if rounds else "exact", [out] * len(equation.outputs)
    return Form(inputs, outputs, numpy, jax, tolerance, {"accumulator": "dtype"}, rounds=rounds, **more)


def _reduce(kind: str, equation: Equation) -> Form:
    (ufunc, function, identity), over = MONOIDS[kind], ints(equation.params["axes"])
    axes = labels(len(equation.inputs[0].shape))
    initial = f", initial={identity}" * (kind in ("max", "min"))
    numpy = f"{ufunc}.reduce(x, {over}, x.dtype{initial})"
    jax = f"lax.reduce(x, np.array({identity}, dtype), {function}, {over})"
    return _combining(kind, equation, {"x": axes}, without(axes, over), numpy, jax)


def _with_initial_values(equation: Equation, axes: Axes) -> tuple[dict[str, Axes], str, str]:
    """Returns the inputs of a reduction that has a body, and its first arguments for NumPy and for JAX."""
    arrays, initial = (numbered(name, len(equation.outputs)) for name in ("x", "start"))
    # JAX hands the function two tuples.
    joined = f"lambda a, b: {FUNCTION}(*a, *b)"
    inputs = dict.fromkeys(arrays, axes) | dict.fromkeys(initial, ())
    return inputs, f"{FUNCTION}, {listed(arrays)}, {listed(initial)}", f"{listed(arrays)}, {listed(initial)}, {joined}"


def _reduce_by_function(equation: Equation) -> Form:
    over, axes = ints(equation.params["dimensions"]), labels(len(equation.inputs[0].shape))
    inputs, numpy, jax = _with_initial_values(equation, axes)
    pick = "[0]" * (len(equation.outputs) == 1)
    texts = f"reducing.fold({numpy}, {over}){pick}", f"lax.reduce({jax}, {over}){pick}"
    return _combining("", equation, inputs, without(axes, over), *texts)


def _arg_extreme(equation: Equation) -> Form:
    (axis,), axes = ints(equation.params["axes"]), labels(len(equation.inputs[0].shape))
    name, index = equation.primitive, equation.outputs[0].dtype.name
    numpy = f"np.{name}(ranking.comparable(x), {axis}).astype({index!r})"
    return move({"x": axes}, [without(axes, [axis])], numpy, f"lax.{name}(x, {axis}, {index!r})")


def _cumulative(kind: str, equation: Equation) -> Form:
    axis, axes = int(equation.params["axis"]), labels(len(equation.inputs[0].shape))
    ufunc, arguments = MONOIDS.get(kind, ["np.logaddexp"])[0], f"x, {axis}, {equation.params['reverse']}"
    texts = f"scanning.accumulate({ufunc}, {arguments})", f"lax.cum{kind}({arguments})"
    return _combining(kind, equation, {"x": axes}, axes, *texts, serial=[axes[axis]])


def _sort(equation: Equation) -> Form:
    params, names = equation.params, numbered("x", len(equation.inputs))
    axis, count, axes = int(params["dimension"]), int(params["num_keys"]), labels(len(equation.inputs[0].shape))
    keys, pick = f"[{', '.join(names[:count])}], {axis}", "[0]" * (len(names) == 1)
    is_open = not params["is_stable"] and len(names) > count
    return move(
        dict.fromkeys(names, axes),
        [axes] * len(names),
        f"ranking.sort_by({keys}, {listed(names)}){pick}",
        f"lax.sort({listed(names)}, {axis}, {params['is_stable']}, {count}){pick}",
        output={"undefined": f"ranking.ties({keys})"} if is_open else {},
        serial=[axes[axis]],
    )


def _top_k(equation: Equation) -> Form | None:
    if not equation.params["is_stable"]:
        return None
    rank, count = len(equation.inputs[0].shape), int(equation.params["k"])
    axis, axes = int(equation.params["axis"]) % rank, labels(rank)
    return move(
        {"x": axes},
        [labels(rank, [axis])] * 2,
        f"ranking.top(x, {count}, {axis})",
        f"tuple(lax.top_k(x, {count}{f', axis={axis}' * (axis != rank - 1)}))",
        least={str(axes[axis]): max(count, 1)},
    )


def _windows(equation: Equation) -> tuple[Axes, dict[str, int], tuple[Any, ...]]:
    """Returns the labels of the axes that the window leaves alone, the least sizes of the others, and its geometry."""
    shape = equation.inputs[-1 if equation.primitive.startswith("select") else 0].shape
    geometry = tuple(ints(equation.params.get(key, [1] * len(shape))) for key in _WINDOW_KEYS)
    least = {
        axis: min(max((window - 1) * dilation + 1 - sum(padding), 1), shape[axis])
        for axis, (window, stride, padding, spread, dilation) in enumerate(zip(*geometry, strict=True))
        if (window, stride, padding, spread) != (1, 1, (0, 0), 1)
    }
    return labels(len(shape), least), {f"d{axis}": size for axis, size in least.items()}, geometry


def _reduce_window(kind: str, equation: Equation) -> Form:
    (ufunc, function, identity), (out, least, geometry) = MONOIDS[kind], _windows(equation)
    numpy = f"windows.reduce({ufunc}, x, {identity}, {str(geometry)[1:-1]})"
    jax = f"lax.reduce_window(x, np.array({identity}, dtype), {function}, {str(geometry)[1:-1]})"
    return _combining(kind, equation, {"x": labels(len(out))}, out, numpy, jax, least=least)


def _reduce_window_by_function(equation: Equation) -> Form:
    (out, least, geometry), count = _windows(equation), len(equation.outputs)
    inputs, _, jax = _with_initial_values(equation, labels(len(out)))
    arguments, pick = str(geometry)[1:-1], "[0]" * (count == 1)
    seen = listed(f"windows.contents(x{n}, start{n}, {arguments})" for n in range(count))
    numpy = f"reducing.fold({FUNCTION}, {seen}, {listed(numbered('start', count))}, (0,)){pick}"
    return _combining("", equation, inputs, out, numpy, f"lax.reduce_window({jax}, {arguments}){pick}", least=least)


def _at_extremes(equation: Equation) -> Form | None:
    """The derivatives of a max or a min over windows: forward it gathers tangents, and in reverse it scatters."""
    (axes, _, geometry), is_max = _windows(equation), equation.params["select_prim"].name == "ge"
    if any(size != 1 for sizes in geometry[3:] for size in sizes):
        return None
    arguments, key = str(geometry[:3])[1:-1], "x" if is_max else "-x"
    pool = f"lambda x: lax.reduce_window(x, {'-np.inf, lax.max' if is_max else 'np.inf, lax.min'}, {arguments})"
    inputs = {"values": axes, "x": axes}
    if equation.primitive == "select_and_gather_add":
        return move(
            inputs, [axes], f"windows.first_maxima({key}, values, {arguments})", f"jax.jvp({pool}, [x], [values])[1]"
        )
    texts = f"windows.add_to_maxima({key}, values, {arguments})", f"jax.vjp({pool}, x)[1](values)[0]"
    return _combining("sum", equation, inputs, axes, *texts)


RULES: dict[str, Rule] = {
    **{f"reduce_{kind}": partial(_reduce, kind) for kind in MONOIDS},
    **{f"cum{kind}": partial(_cumulative, kind) for kind in ("sum", "prod", "max", "min", "logsumexp")},
    **{f"reduce_window_{kind}": partial(_reduce_window, kind) for kind in ("sum", "max", "min")},
    "reduce": _reduce_by_function,
    "reduce_window": _reduce_window_by_function,
    "argmax": _arg_extreme,
    "argmin": _arg_extreme,
    "sort": _sort,
    "top_k": _top_k,
    "select_and_scatter_add": _at_extremes,
    "select_and_gather_add": _at_extremes,
}
