"""Says how each of StableHLO's ops is written in JAX."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import jax
import numpy as np
from jax import lax
from jax.extend.mlir import ir
from jax.extend.mlir.dialects import stablehlo

from difftest.dtypes import Array, DType
from difftest.spec.op_names import STABLEHLO_FUNCTIONS, STABLEHLO_MONOIDS

CPU_KERNELS = {f"cpu_{name}_ffi": name for name in ("lgamma", "digamma")}
"""The custom calls that JAX lowers a function to on CPU, each with that function."""

_OF_BOOLEANS = {"add": "bitwise_or", "multiply": "bitwise_and"}
_ACCUMULATING = ("reduce", "reduce_window", "scatter", "select_and_scatter")
_IDENTITIES = ("optimization_barrier", "Sharding", "sharding_constraint", "annotate_device_placement")


@dataclass(frozen=True)
class Op:
    """An op of the module, with JAX's values for its operands and a JAX function for each of its regions."""

    operation: Any
    operands: list[Any]
    regions: Sequence[Callable[..., list[Any]]]
    types: Sequence[Any]
    resource: Callable[[str], str]
    """Gives the text of a constant that is kept at the end of the module, as PyTorch's weights are."""

    def __getitem__(self, name: str) -> Any:
        """Returns an attribute, or None if it is absent. A custom call holds those of its op in a dictionary."""
        attributes = self.operation.attributes
        if "mhlo.attributes" in attributes:
            attributes = attributes["mhlo.attributes"]
        return attributes[name] if name in attributes else None  # noqa: SIM401

    def ints(self, name: str, count: int = 0) -> tuple[int, ...]:
        """Returns a list of integers, which are `count` ones if it is absent."""
        return (1,) * count if self[name] is None else tuple(map(int, self[name]))

    def flag(self, name: str) -> bool:
        return self[name] is not None and bool(self[name].value)

    def words(self, name: str) -> list[str]:
        """Returns the values of an enumeration, or of a list of them."""
        return re.findall(r"(\w+)>", str(self[name]))

    def padding(self, count: int) -> list[tuple[int, int]]:
        widths = np.zeros((count, 2), int) if self["padding"] is None else np.array(self["padding"])
        return [(low, high) for low, high in np.broadcast_to(widths, (count, 2)).tolist()]

    def combiner(self, region: int = 0) -> str | None:
        """Returns the name of the one op that a region applies to its two arguments, or "" if it returns the second."""
        block = self.operation.regions[region].blocks[0]
        first, *others = (view.operation for view in block.operations)
        if not others and list(first.operands) == list(block.arguments)[1:]:
            return ""
        collected = list if first.name.endswith(".subtract") else set
        is_plain = len(others) == 1 and list(others[0].operands) == list(first.results) and len(block.arguments) == 2
        is_plain = is_plain and collected(first.operands) == collected(block.arguments)
        return str(first.name.partition(".")[2]) if is_plain else None


def translated(name: str, op: Op) -> Any:
    """Returns the op's result, or a list of them. Returns None if JAX has no way to write it."""
    # The body of such an op may work in a wider type than its operand has, which JAX's never does.
    if name in _ACCUMULATING and op.types[0].dtype != op.operands[0].dtype:
        return None
    if name in STABLEHLO_FUNCTIONS:
        return _function(name, op.operands[0].dtype)(*op.operands)
    return op.operands if name in _IDENTITIES else _RULES[name](op, *op.operands) if name in _RULES else None


def _function(name: str, dtype: Any) -> Any:
    return getattr(lax, (STABLEHLO_FUNCTIONS | _OF_BOOLEANS if dtype.kind == "b" else STABLEHLO_FUNCTIONS)[name])


def _from_text(text: str, tensor: Any) -> Array:
    """Returns the elements of a constant, or the one that they all equal, from hexadecimal bytes or a few numbers."""
    dtype: DType = tensor.dtype
    if text.startswith('"0x'):
        raw = np.frombuffer(bytes.fromhex(text[3:-1]), np.uint8)
        is_packed = dtype.kind == "b" and raw.size < tensor.size
        return np.unpackbits(raw, count=tensor.size, bitorder="little") != 0 if is_packed else raw.view(dtype)
    part = np.finfo(dtype).dtype if dtype.kind == "c" else dtype
    return np.array([_number(word, part) for word in re.findall(r"[^\s,()\[\]]+", text)], part).view(dtype)


def _number(word: str, dtype: Any) -> Any:
    if word.startswith("0x"):
        return np.array(int(word, 16), f"u{dtype.itemsize}").view(dtype)
    return word == "true" if dtype.kind == "b" else int(word) if dtype.kind in "iu" else float(word)


def _constant(op: Op) -> Any:
    (result,) = op.types
    # Python's buffers have no format for the other dtypes.
    if result.dtype.kind in "fiu" and result.dtype.itemsize > 1 and isinstance(op["value"], ir.DenseElementsAttr):
        values = np.array(op["value"]).view(result.dtype)
        values = values.flat[:1] if op["value"].is_splat else values
    else:
        (is_resource, text), *_ = re.findall(r"dense(_resource)?<([^>]*)>", op.operation.get_asm(use_local_scope=True))
        values = _from_text(op.resource(text) if is_resource else text, result)
    return lax.full(result.shape, values.flat[0]) if result.shape and values.size == 1 else values.reshape(result.shape)


def _compare(op: Op, x: Any, y: Any) -> Any:
    name = op.words("comparison_direction")[0].lower()
    if op.words("compare_type") != ["TOTALORDER"]:
        return getattr(lax, name)(x, y)
    if name in ("gt", "ge"):
        name, x, y = name.replace("g", "l"), y, x
    result = getattr(lax, f"{'eq' if name == 'ne' else name}_to_p").bind(x, y)
    return ~result if name == "ne" else result


def _options(op: Op) -> dict[str, Any]:
    precision = tuple(word.lower() for word in op.words("precision_config"))
    is_default = set(precision) <= {"default"}
    return {"precision": None if is_default else precision, "preferred_element_type": op.types[0].dtype}


def _dot_general(op: Op, a: Any, b: Any) -> Any:
    if op["algorithm"] is not None:
        return None
    numbers = stablehlo.DotDimensionNumbers(op["dot_dimension_numbers"])
    summed = numbers.lhs_contracting_dimensions, numbers.rhs_contracting_dimensions
    return lax.dot_general(
        a, b, (summed, (numbers.lhs_batching_dimensions, numbers.rhs_batching_dimensions)), **_options(op)
    )


def _convolution(op: Op, x: Any, w: Any) -> Any:
    numbers, count = stablehlo.ConvDimensionNumbers(op["dimension_numbers"]), x.ndim - 2
    orders = lax.ConvDimensionNumbers(
        (numbers.input_batch_dimension, numbers.input_feature_dimension, *numbers.input_spatial_dimensions),
        (
            numbers.kernel_output_feature_dimension,
            numbers.kernel_input_feature_dimension,
            *numbers.kernel_spatial_dimensions,
        ),
        (numbers.output_batch_dimension, numbers.output_feature_dimension, *numbers.output_spatial_dimensions),
    )
    if flipped := [axis for axis, flag in zip(orders.rhs_spec[2:], op.ints("window_reversal"), strict=False) if flag]:
        w = lax.rev(w, flipped)
    stride, spread, dilation = (op.ints(key, count) for key in ("window_strides", "lhs_dilation", "rhs_dilation"))
    groups = op["feature_group_count"].value, op["batch_group_count"].value
    return lax.conv_general_dilated(x, w, stride, op.padding(count), spread, dilation, orders, *groups, **_options(op))


def _reduction(op: Op, reduce: Callable[..., Any], *arguments: Any) -> Any:
    count = len(op.types)
    if (name := op.combiner()) in STABLEHLO_MONOIDS:
        return reduce(*op.operands, _function(str(name), op.types[0].dtype), *arguments)
    return reduce(op.operands[:count], op.operands[count:], lambda a, b: op.regions[0](*a, *b), *arguments)


def _reduce_window(op: Op, x: Any, *_: Any) -> Any:
    window, stride, spread, dilation = (
        op.ints(key, x.ndim) for key in ("window_dimensions", "window_strides", "base_dilations", "window_dilations")
    )
    return _reduction(op, lax.reduce_window, window, stride, op.padding(x.ndim), spread, dilation)


def _select_and_scatter(op: Op, x: Any, source: Any, initial: Any) -> Any:
    selects = re.findall(r"compare +(\w+), %(\w+), %(\w+)", str(op.operation.regions[0].blocks[0].operations[0]))
    if op.combiner(1) != "add" or not selects or selects[0][0] not in ("GE", "LE"):
        return None
    start, function = (-np.inf, lax.max) if selects[0][0] == "GE" else (np.inf, lax.min)
    geometry = op.ints("window_dimensions"), op.ints("window_strides", x.ndim), op.padding(x.ndim)
    return jax.vjp(lambda x: lax.reduce_window(x, start, function, *geometry), x)[1](source)[0] + initial


def _index_vectors_last(indices: Any, axis: int, batches: Sequence[int]) -> tuple[Any, tuple[int, ...]]:
    """Returns the indices as JAX takes them, and where their batch axes then are."""
    moved = lax.expand_dims(indices, [axis]) if axis == indices.ndim else jax.numpy.moveaxis(indices, axis, -1)
    return moved, tuple(batch - (batch > axis) for batch in batches)


def _gather(op: Op, x: Any, indices: Any) -> Any:
    given = stablehlo.GatherDimensionNumbers(op["dimension_numbers"])
    indices, batches = _index_vectors_last(indices, given.index_vector_dim, given.start_indices_batching_dims)
    lists = given.offset_dims, given.collapsed_slice_dims, given.start_index_map, given.operand_batching_dims, batches
    return lax.gather(x, indices, lax.GatherDimensionNumbers(*map(tuple, lists)), op.ints("slice_sizes"), mode="clip")


def _scatter(op: Op, x: Any, indices: Any, updates: Any, *others: Any) -> Any:
    kinds = {"": "", "add": "_add", "subtract": "_sub", "multiply": "_mul", "minimum": "_min", "maximum": "_max"}
    if others or (name := op.combiner()) not in kinds:
        return None
    given = stablehlo.ScatterDimensionNumbers(op["scatter_dimension_numbers"])
    indices, batches = _index_vectors_last(indices, given.index_vector_dim, given.scatter_indices_batching_dims)
    lists = given.update_window_dims, given.inserted_window_dims, given.scattered_dims_to_operand_dims
    numbers = lax.ScatterDimensionNumbers(*map(tuple, (*lists, given.input_batching_dims, batches)))
    hints = {key: op.flag(key) for key in ("indices_are_sorted", "unique_indices")}
    return getattr(lax, f"scatter{kinds[str(name)]}")(x, indices, updates, numbers, mode="drop", **hints)


def _sort(op: Op, *arrays: Any) -> Any:
    """JAX sorts only upwards, by its first few operands. So the comparator is tried to learn which it looks at."""
    axis = (-1 if op["dimension"] is None else op["dimension"].value) % arrays[0].ndim

    def comes_first(key: int, *pair: int) -> bool:
        values = (np.array(pair[side] * (n == key), x.dtype) for n, x in enumerate(arrays) for side in (0, 1))
        with jax.ensure_compile_time_eval():
            return bool(op.regions[0](*values)[0])

    directions = [comes_first(key, 0, 1) - comes_first(key, 1, 0) for key in range(len(arrays))]
    keys = np.count_nonzero(directions)
    if not directions[0] or set(directions[:keys]) != {directions[0]}:
        return None
    for key, array in enumerate(arrays[:keys]):
        # A comparator of magnitudes or of remainders agrees with the plain order on 0 and 1.
        pairs = {"b": [], "u": [(1, 2), (3, 4)]}.get(array.dtype.kind, [(1, 2), (3, 4), (-2, 1), (-2, -1)])
        if not all(comes_first(key, *pair[:: directions[0]]) for pair in pairs):
            return None
    flip = (lambda x: lax.rev(x, [axis])) if directions[0] < 0 else lambda x: x
    return list(map(flip, lax.sort(list(map(flip, arrays)), axis, op.flag("is_stable"), int(keys))))


def _triangular_solve(op: Op, a: Any, b: Any) -> Any:
    (how,), flags = op.words("transpose_a"), {key: op.flag(key) for key in ("left_side", "lower", "unit_diagonal")}
    return lax.linalg.triangular_solve(a, b, transpose_a=how != "NO_TRANSPOSE", conjugate_a=how == "ADJOINT", **flags)


def _cholesky(op: Op, a: Any) -> Any:
    turned: Callable[[Any], Any] = (lambda x: x) if op.flag("lower") else lambda x: x.mT.conj()
    return turned(lax.linalg.cholesky(turned(a), symmetrize_input=False))


def _batch_norm(op: Op, x: Any, scale: Any, offset: Any, mean: Any, variance: Any) -> Any:
    def spread(values: Any) -> Any:
        return lax.broadcast_in_dim(values, x.shape, [op["feature_index"].value])

    deviation = lax.sqrt(variance + np.array(op["epsilon"].value, x.dtype))
    return spread(scale) * ((x - spread(mean)) / spread(deviation)) + spread(offset)


def _batch_norm_training(op: Op, x: Any, scale: Any, offset: Any) -> Any:
    others = tuple(axis for axis in range(x.ndim) if axis != op["feature_index"].value)
    mean, variance = jax.numpy.mean(x, others), jax.numpy.var(x, others)
    return [_batch_norm(op, x, scale, offset, mean, variance), mean, variance]


def _pad(op: Op, x: Any, value: Any) -> Any:
    widths = map(op.ints, ("edge_padding_low", "edge_padding_high", "interior_padding"))
    return lax.pad(x, value, list(zip(*widths, strict=True)))


def _broadcast_in_dim(op: Op, x: Any) -> Any:
    kept = op.ints("broadcast_dimensions")
    return lax.broadcast_in_dim(lax.transpose(x, np.argsort(kept).tolist()), op.types[0].shape, sorted(kept))


def _recent(name: str, op: Op, *operands: Any) -> Any:
    """Applies a function that only the newer versions of JAX have, or lower to this op."""
    return getattr(lax, name)(*operands) if hasattr(lax, name) else None


_RULES: dict[str, Callable[..., Any]] = {
    "constant": _constant,
    "compare": _compare,
    **{name: partial(_recent, name) for name in ("exp2", "log2", "fma")},
    **{call: partial(_recent, name) for call, name in CPU_KERNELS.items()},
    "convert": lambda op, x: lax.convert_element_type(x, op.types[0].dtype),
    "bitcast_convert": lambda op, x: lax.bitcast_convert_type(x, op.types[0].dtype),
    "round_nearest_afz": lambda op, x: lax.round(x, lax.RoundingMethod.AWAY_FROM_ZERO),
    "round_nearest_even": lambda op, x: lax.round(x, lax.RoundingMethod.TO_NEAREST_EVEN),
    "reduce_precision": lambda op, x: lax.reduce_precision(x, op["exponent_bits"].value, op["mantissa_bits"].value),
    "iota": lambda op: lax.broadcasted_iota(op.types[0].dtype, op.types[0].shape, op["iota_dimension"].value),
    "broadcast": lambda op, x: lax.broadcast(x, op.ints("broadcast_sizes")),
    "broadcast_in_dim": _broadcast_in_dim,
    "reshape": lambda op, x: lax.reshape(x, op.types[0].shape),
    "transpose": lambda op, x: lax.transpose(x, op.ints("permutation")),
    "reverse": lambda op, x: lax.rev(x, op.ints("dimensions")),
    "slice": lambda op, x: lax.slice(x, *map(op.ints, ("start_indices", "limit_indices", "strides"))),
    "pad": _pad,
    "concatenate": lambda op, *arrays: lax.concatenate(arrays, op["dimension"].value),
    "dynamic_slice": lambda op, *operands: lax.dynamic_slice_p.bind(*operands, slice_sizes=op.ints("slice_sizes")),
    "dynamic_update_slice": lambda op, *operands: lax.dynamic_update_slice_p.bind(*operands),
    "gather": _gather,
    "scatter": _scatter,
    "dot": lambda op, a, b: lax.dot(a, b, **_options(op)),
    "dot_general": _dot_general,
    "convolution": _convolution,
    "reduce": lambda op, *_: _reduction(op, lax.reduce, op.ints("dimensions")),
    "reduce_window": _reduce_window,
    "select_and_scatter": _select_and_scatter,
    "sort": _sort,
    **dict.fromkeys(["top_k", "topk"], lambda op, x: lax.top_k(x, op["k"].value)),
    "fft": lambda op, x: lax.fft(x, op.words("fft_type")[0].lower(), op.ints("fft_length")),
    "cholesky": _cholesky,
    "triangular_solve": _triangular_solve,
    "batch_norm_inference": _batch_norm,
    "batch_norm_training": _batch_norm_training,
}
