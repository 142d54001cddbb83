"""The forms of matrix products and convolutions."""

from difftest import dtypes
from difftest.readers.forms.form import Axes, Equation, Form, Rule, ints, numbered


def _options(equation: Equation) -> str | None:
    """Writes the precision and the result's dtype. Returns None for an algorithm that rounds in a way of its own."""
    precision, result = equation.params["precision"], equation.outputs[0].dtype
    is_widening = any(value.dtype != result for value in equation.inputs[:2])
    options = f", preferred_element_type={result.name!r}" * is_widening
    if precision is None:
        return options
    if isinstance(precision, tuple) and len(precision) == 2:
        return f", precision={tuple(each.name.lower() for each in precision)}{options}"
    name = getattr(precision, "name", "")
    return f", precision={name!r}{options}" if name in ("F32_F32_F32", "F64_F64_F64") else None


def _operands(equation: Equation, *names: str) -> str:
    """Integers wrap around in the dtype of the result."""
    result = equation.outputs[0].dtype
    cast = "" if dtypes.is_inexact(result) else f".astype({result.name!r})"
    return ", ".join(
        name + (cast or ".astype(float)" * (value.dtype.kind in "biu"))
        for name, value in zip(names, equation.inputs, strict=False)
    )


def _dot(equation: Equation) -> Form | None:
    if (options := _options(equation)) is None:
        return None
    summed, batched = numbers = ints(equation.params["dimension_numbers"])
    sides: list[Axes] = []
    for side, (value, free) in enumerate(zip(equation.inputs, "mn", strict=True)):
        shared = {
            axis: f"{kind}{n}" for kind, axes in [("k", summed), ("b", batched)] for n, axis in enumerate(axes[side])
        }
        sides.append(tuple(shared.get(axis, f"{free}{axis}") for axis in range(len(value.shape))))
    out = (*numbered("b", len(batched[0])), *(label for axes in sides for label in axes if str(label)[0] in "mn"))
    numpy = f"contracting.dot({_operands(equation, 'a', 'b')}, {numbers})"
    return Form(dict(zip("ab", sides, strict=True)), [out], numpy, f"lax.dot_general(a, b, {numbers}{options})")


def _ragged_dot(equation: Equation) -> Form | None:
    numbers, options = equation.params["ragged_dot_dimension_numbers"], _options(equation)
    is_plain = ints(numbers.dot_dimension_numbers) == (((1,), (1,)), ((), ())) and numbers.lhs_ragged_dimensions == (0,)
    if options is None or not is_plain or equation.params["group_offset"] is not None:
        return None
    inputs: dict[str, Axes] = {"a": (None, "k"), "b": (None, "k", "n"), "sizes": (None,)}
    numpy = f"contracting.ragged({_operands(equation, 'a', 'b')}, sizes)"
    return Form(inputs, [(None, "n")], numpy, f"lax.ragged_dot(a, b, sizes{options})")


def _conv(equation: Equation) -> Form | None:
    if (options := _options(equation)) is None:
        return None
    params, (x, w) = equation.params, equation.inputs
    keys = ("window_strides", "padding", "lhs_dilation", "rhs_dilation", "dimension_numbers")
    stride, padding, spread, dilation, orders = (ints(params[key]) for key in keys)
    groups = int(params["feature_group_count"]), int(params["batch_group_count"])
    batch = "batch" if groups[1] == 1 else None
    channels, features = ("channels", "features") if groups == (1, 1) else (None, None)
    space, unlabelled = numbered("s", len(stride)), [None] * len(stride)
    in_order = [(batch, channels, *space), (features, channels, *unlabelled), (batch, features, *unlabelled)]
    left, right, out = (
        tuple(axes[order.index(axis)] for axis in range(len(order)))
        for axes, order in zip(in_order, orders, strict=True)
    )
    least = {
        label: min(
            max((w.shape[orders[1][2 + n]] - 1) * dilation[n] + 1 - sum(padding[n]), 1), x.shape[orders[0][2 + n]]
        )
        for n, label in enumerate(space)
    }
    geometry, numbers = f"{stride}, {padding}, {spread}, {dilation}", f"lax.ConvDimensionNumbers{orders}"
    return Form(
        {"x": left, "w": right},
        [out],
        f"convolving.general({_operands(equation, 'x', 'w')}, {geometry}, {orders}, {groups[1]})",
        f"lax.conv_general_dilated(x, w, {geometry}, {numbers}, {groups[0]}, {groups[1]}{options})",
        least=least,
    )


RULES: dict[str, Rule] = {"dot_general": _dot, "ragged_dot_general": _ragged_dot, "conv_general_dilated": _conv}
