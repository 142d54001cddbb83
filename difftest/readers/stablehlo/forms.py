"""Gives each of StableHLO's ops its truth. Most have that of the primitive that JAX lowers to them, and its name."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from jaxlib.mlir.dialects import stablehlo

from difftest import dtypes
from difftest.program.program import TensorType
from difftest.readers.forms import RULES, elementwise
from difftest.readers.forms.form import Axes, Equation, Form, labels, move, numbered, sizes
from difftest.readers.stablehlo.operation import Operation
from difftest.spec.op_names import STABLEHLO_FUNCTIONS
from difftest.spec.substitution import listed, substituted


class Meaning(NamedTuple):
    name: str
    form: Form
    lists: dict[str, str] = {}  # noqa: RUF012
    """The attributes that hold sizes, as expressions on the form's labels."""
    uses_function: bool = False


def like(primitive: str, op: Operation, inputs: tuple[TensorType, ...] = (), /, **params: Any) -> Meaning:
    form = RULES[primitive](Equation(primitive, params, inputs or op.inputs, op.outputs))
    assert form
    return Meaning(primitive, form)


def given(meaning: Meaning, **inputs: str) -> Meaning:
    """Returns the meaning with these expressions in place of the truth's inputs."""
    numpy = substituted(meaning.form.numpy, inputs, {}, {})
    output = {key: substituted(text, inputs, {}, {}) for key, text in meaning.form.output.items() if key == "undefined"}
    return meaning._replace(form=replace(meaning.form, numpy=numpy, output={**meaning.form.output, **output}))


def unlabelled(op: Operation, names: list[str]) -> tuple[dict[str, Axes], list[Axes]]:
    inputs, outputs = ([(None,) * len(kind.shape) for kind in kinds] for kinds in (op.inputs, op.outputs))
    return dict(zip(names, inputs, strict=True)), list(outputs)


def _named(name: str) -> SimpleNamespace:
    """Stands in for a member of one of JAX's enumerations."""
    return SimpleNamespace(name=name)


def _of_elements(name: str, op: Operation, names: str, numpy: str, **more: Any) -> Meaning:
    form = elementwise.plain_form(Equation(name, {}, op.inputs, op.outputs), names.split(), "", numpy)
    return Meaning(name, replace(form, rounds=False, **more))


def _function(primitive: str, op: Operation) -> Meaning:
    equation = Equation(primitive, {}, op.inputs, op.outputs)
    # JAX's pow takes an integer exponent of a float, and StableHLO's takes two integers.
    meaning = Meaning("pow", elementwise.catalog_form("pow", equation)) if primitive == "pow" else like(primitive, op)
    asked = {key: float(text) for key, text in re.findall(r"(atol|rtol|ulps) = ([^,>]+)", str(op["result_accuracy"]))}
    if not any(asked.values()):
        return meaning
    rtol = asked.get("rtol", 0) + asked.get("ulps", 0) * float(dtypes.precision(op.outputs[0].dtype).eps)
    return meaning._replace(form=replace(meaning.form, tolerance={"rtol": rtol, "atol": asked.get("atol", 0)}))


def _compare(op: Operation) -> Meaning:
    name = op.word("comparison_direction").lower()
    if op.word("compare_type") != "TOTALORDER":
        return like(name, op)
    sign = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}[name]
    numpy, undefined = f"ordering.rank(x) {sign} ordering.rank(y)", "np.isnan(x) & np.isnan(y)"
    return _of_elements(f"{name}_to", op, "x y", numpy, output={"undefined": undefined})


def _slice(op: Operation) -> Meaning:
    meaning = like("slice", op, **{key: op.ints(key) for key in ("start_indices", "limit_indices", "strides")})
    return meaning._replace(lists={"limit_indices": sizes(meaning.form.outputs[0], op.ints("limit_indices"))})


def _dynamic_slice(op: Operation) -> Meaning:
    meaning = like("dynamic_slice", op)
    return meaning._replace(lists={"slice_sizes": sizes(meaning.form.outputs[0], op.outputs[0].shape)})


def _pad(op: Operation) -> Meaning:
    widths = map(op.ints, ("edge_padding_low", "edge_padding_high", "interior_padding"))
    return like("pad", op, padding_config=tuple(zip(*widths, strict=True)))


def with_index_vectors_last(
    op: Operation, count: int, axis: int, lists: list[Any], make: Callable[[tuple[TensorType, ...], Any], Meaning]
) -> Meaning:
    """`make` takes the inputs and the dimension numbers as JAX has them. The indices are the input after `count`."""
    indices, (*others, batches) = op.inputs[count], lists
    shape = (*indices.shape[:axis], *indices.shape[axis + 1 :], (*indices.shape, 1)[axis])
    inputs = (*op.inputs[:count], TensorType(indices.dtype, shape), *op.inputs[count + 1 :])
    meaning = make(inputs, (*map(tuple, others), tuple(batch - (batch > axis) for batch in batches)))
    *axes, vector = meaning.form.inputs["i"]
    has_vectors = axis < len(indices.shape)
    restored = {**meaning.form.inputs, "i": (*axes[:axis], *[vector] * has_vectors, *axes[axis:])}
    meaning = meaning._replace(form=replace(meaning.form, inputs=restored))
    return given(meaning, i=f"np.moveaxis(i, {axis}, -1)" if has_vectors else "i[..., None]")


def _gather(op: Operation) -> Meaning:
    stated, window = stablehlo.GatherDimensionNumbers(op["dimension_numbers"]), op.ints("slice_sizes")
    lists = [stated.offset_dims, stated.collapsed_slice_dims, stated.start_index_map]
    lists += [stated.operand_batching_dims, stated.start_indices_batching_dims]
    options = {"mode": _named("CLIP"), "slice_sizes": window, "unique_indices": False, "indices_are_sorted": False}

    def make(inputs: tuple[TensorType, ...], numbers: Any) -> Meaning:
        return like("gather", op, inputs, dimension_numbers=numbers, **options)

    meaning = with_index_vectors_last(op, 1, stated.index_vector_dim, lists, make)
    whole = tuple(label if str(label).startswith("d") else None for label in meaning.form.inputs["x"])
    return meaning._replace(lists={"slice_sizes": sizes(whole, window)})


def _dot_general(op: Operation) -> Meaning | None:
    # Any other algorithm rounds in a way of its own.
    if op["algorithm"] is not None and set(re.findall(r"type = (\w+)", str(op["algorithm"]))) - {"f32", "f64"}:
        return None
    stated = stablehlo.DotDimensionNumbers(op["dot_dimension_numbers"])
    summed = stated.lhs_contracting_dimensions, stated.rhs_contracting_dimensions
    numbers = summed, (stated.lhs_batching_dimensions, stated.rhs_batching_dimensions)
    return like("dot_general", op, dimension_numbers=numbers, precision=None)


def _dot(op: Operation) -> Meaning:
    numbers: Any = ([len(op.inputs[0].shape) - 1], [0]), ([], [])
    return like("dot_general", op, dimension_numbers=numbers, precision=None)


def _convolution(op: Operation) -> Meaning:
    stated, count = stablehlo.ConvDimensionNumbers(op["dimension_numbers"]), len(op.inputs[0].shape) - 2
    features = stated.kernel_output_feature_dimension, stated.kernel_input_feature_dimension
    orders = (
        (stated.input_batch_dimension, stated.input_feature_dimension, *stated.input_spatial_dimensions),
        (*features, *stated.kernel_spatial_dimensions),
        (stated.output_batch_dimension, stated.output_feature_dimension, *stated.output_spatial_dimensions),
    )
    params: dict[str, Any] = {key: op.ints(key, count) for key in ("window_strides", "lhs_dilation", "rhs_dilation")}
    params |= {key: op[key].value for key in ("feature_group_count", "batch_group_count")}
    meaning = like(
        "conv_general_dilated", op, dimension_numbers=orders, padding=op.padding(count), precision=None, **params
    )
    flipped = tuple(axis for axis, flag in zip(orders[1][2:], op.ints("window_reversal"), strict=False) if flag)
    return given(meaning, w=f"np.flip(w, {flipped})") if flipped else meaning


def _cholesky(op: Operation) -> Meaning:
    meaning, is_lower = like("cholesky", op), op.flag("lower")
    numpy = "np.linalg.cholesky(a)" if is_lower else "matrices.adjoint(np.linalg.cholesky(matrices.adjoint(a)))"
    # What the other triangle holds is left to the implementation.
    other = f"np.tri{'lu'[is_lower]}(np.ones(a.shape, bool), {1 if is_lower else -1})"
    return meaning._replace(form=replace(meaning.form, numpy=numpy, output={"error": "normwise", "undefined": other}))


def _triangular_solve(op: Operation) -> Meaning:
    how, flags = op.word("transpose_a"), {key: op.flag(key) for key in ("left_side", "lower", "unit_diagonal")}
    return like("triangular_solve", op, transpose_a=how != "NO_TRANSPOSE", conjugate_a=how == "ADJOINT", **flags)


def _batch_norm(kind: str, op: Operation) -> Meaning:
    names = numbered("x", len(op.inputs))
    numpy = f"batch_norms.{kind}({', '.join(names)}, {op['epsilon'].value}, {op['feature_index'].value})"
    return Meaning(f"batch_norm_{kind}", Form(*unlabelled(op, names), numpy, ""))


def _top_k(op: Operation) -> Meaning | None:
    is_largest = op["largest"] is None or op.flag("largest")
    return like("top_k", op, k=op["k"].value, axis=-1, is_stable=True) if is_largest else None


def of_nothing(name: str, op: Operation) -> Meaning:
    """Returns the meaning of an op whose results have no elements."""
    zeros = [f"np.zeros({kind.shape}, {kind.dtype.name!r})" for kind in op.outputs]
    numpy = zeros[0] if len(zeros) == 1 else listed(zeros)
    return Meaning(name, move(*unlabelled(op, numbered("x", len(op.inputs))), numpy, ""))


def _broadcast(op: Operation) -> Meaning:
    added = len(op.ints("broadcast_sizes"))
    meaning = like("broadcast_in_dim", op, broadcast_dimensions=tuple(range(added, len(op.outputs[0].shape))))
    return meaning._replace(lists={"broadcast_sizes": sizes(labels(added), op.ints("broadcast_sizes"))})


_PRIMITIVES = {name: function.removeprefix("bitwise_") for name, function in STABLEHLO_FUNCTIONS.items()}
_PRIMITIVES |= {f"cpu_{name}_ffi": name for name in ("lgamma", "digamma")} | {name: name for name in ("exp2", "log2")}

MEANINGS: dict[str, Callable[[Operation], Meaning | None]] = {
    **{name: partial(_function, primitive) for name, primitive in _PRIMITIVES.items()},
    "fma": partial(like, "fma"),
    "select": lambda op: _of_elements("select_n", op, "which x y", "np.where(which, x, y)"),
    "is_inf": lambda op: _of_elements("is_inf", op, "x", "np.isinf(x)"),
    "compare": _compare,
    "convert": partial(like, "convert_element_type"),
    "bitcast_convert": partial(like, "bitcast_convert_type"),
    "round_nearest_afz": partial(like, "round", rounding_method=_named("AWAY_FROM_ZERO")),
    "round_nearest_even": partial(like, "round", rounding_method=_named("TO_NEAREST_EVEN")),
    "reduce_precision": lambda op: like(
        "reduce_precision", op, **{key: op[key].value for key in ("exponent_bits", "mantissa_bits")}
    ),
    "iota": lambda op: like("iota", op, dimension=op["iota_dimension"].value),
    "broadcast": _broadcast,
    "broadcast_in_dim": lambda op: like("broadcast_in_dim", op, broadcast_dimensions=op.ints("broadcast_dimensions")),
    "reshape": partial(like, "reshape", dimensions=None),
    "transpose": lambda op: like("transpose", op, permutation=op.ints("permutation")),
    "reverse": lambda op: like("rev", op, dimensions=op.ints("dimensions")),
    "slice": _slice,
    "pad": _pad,
    "concatenate": lambda op: like("concatenate", op, dimension=op["dimension"].value),
    "dynamic_slice": _dynamic_slice,
    "dynamic_update_slice": partial(like, "dynamic_update_slice"),
    "gather": _gather,
    "dot": _dot,
    "dot_general": _dot_general,
    "convolution": _convolution,
    **dict.fromkeys(["top_k", "topk"], _top_k),
    "fft": lambda op: like("fft", op, fft_type=_named(op.word("fft_type")), fft_lengths=op.ints("fft_length")),
    "cholesky": _cholesky,
    "triangular_solve": _triangular_solve,
    **{f"batch_norm_{kind}": partial(_batch_norm, kind) for kind in ("inference", "training", "grad")},
}
