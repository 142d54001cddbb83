"""The truth of the ops that have a region, which is read as a program and evaluated.

A region that is nothing but one associative op on its two arguments is evaluated by that op's ufunc, all at once. The
oracle then sees a sum as a sum, and bounds its error in any order of its terms.
"""

from collections.abc import Callable
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from jaxlib.mlir.dialects import stablehlo

from difftest import dtypes
from difftest.program.ops import FUNCTION, Primitive
from difftest.program.program import TensorType
from difftest.readers.forms.form import Form, labels, numbered, without
from difftest.readers.forms.reductions import MONOIDS
from difftest.readers.stablehlo.forms import Meaning, given, like, unlabelled, with_index_vectors_last
from difftest.readers.stablehlo.operation import Operation
from difftest.spec.substitution import listed

_KINDS = {"add": "sum", "mul": "prod", **{name: name for name in ("max", "min", "and", "or", "xor")}}


def _monoid(op: Operation) -> str | None:
    assert op.function
    if len(op.function.nodes) != 1 or len(op.function.operands) != 2:
        return None
    (node,) = op.function.nodes
    is_plain = sorted(node.operands) == sorted(op.function.operands) and op.function.outputs == node.values
    return _KINDS.get(node.op.name) if is_plain else None


def _meaning(name: str, op: Operation, axes: Any, numpy: str, undefined: str = "", **more: Any) -> Meaning:
    """Returns the meaning of an op whose texts give a tuple, with an array for each result."""
    assert op.function
    steps = (node for node in op.function.nodes if dtypes.is_inexact(node.results[0].dtype))
    rounds = any(isinstance(node.op, Primitive) and node.op.rounds for node in steps)
    pick, uses_function = "[0]" * (len(op.outputs) == 1), f"{FUNCTION}," in numpy
    output = {"accumulator": "dtype"} | ({"undefined": undefined + pick} if undefined else {})
    form = Form(axes[0], axes[1], numpy + pick, "", "auto" if rounds else "exact", output, rounds=rounds, **more)
    return _promoted(Meaning(name, form, uses_function=uses_function), op)


def _promoted(meaning: Meaning, op: Operation) -> Meaning:
    """A region may work in a wider type than the operands have. They are converted, and that type is the one judged."""
    wide = {}
    for number, (name, kind) in enumerate(zip(meaning.form.inputs, op.inputs, strict=True)):
        digits = name.lstrip("abcdefghijklmnopqrstuvwxyz")
        result = op.outputs[int(digits or 0) % len(op.outputs)].dtype
        if kind.dtype != result and name != "i" and not (number == 0 and meaning.name == "select_and_scatter"):
            wide[name] = name if dtypes.is_inexact(result) else f"{name}.astype({result.name!r})"
    if not wide:
        return meaning
    return given(meaning._replace(form=replace(meaning.form, dtype=op.outputs[0].dtype)), **wide)


def _arguments(op: Operation, *prefixes: str) -> list[list[str]]:
    return [numbered(prefix, len(op.outputs)) for prefix in prefixes]


def _folded(name: str, op: Operation, axes: Any, arrays: list[str], over: tuple[int, ...]) -> Meaning:
    if kind := _monoid(op):
        ufunc, _, identity = MONOIDS[kind]
        options = f", initial={identity}" if kind in ("max", "min") else ", x0.dtype"
        numpy = f"({ufunc}({ufunc}.reduce({arrays[0]}, {over}{options}), start0),)"
        return _meaning(f"{name}_{kind}", op, axes, numpy)
    arguments = f"({FUNCTION}, {listed(arrays)}, {listed(*_arguments(op, 'start'))}, {over})"
    return _meaning(name, op, axes, f"hlo_regions.fold{arguments}", f"hlo_regions.fold_is_open{arguments}")


def _reduce(op: Operation) -> Meaning:
    (arrays, starts), over, axes = _arguments(op, "x", "start"), op.ints("dimensions"), labels(len(op.inputs[0].shape))
    inputs = dict.fromkeys(arrays, axes) | dict.fromkeys(starts, ())
    return _folded("reduce", op, (inputs, [without(axes, over)] * len(arrays)), arrays, over)


def _reduce_window(op: Operation) -> Meaning:
    (arrays, starts), rank = _arguments(op, "x", "start"), len(op.inputs[0].shape)
    keys = ("window_dimensions", "window_strides", "base_dilations", "window_dilations")
    window, stride, spread, dilation = (op.ints(key, rank) for key in keys)
    geometry = window, stride, op.padding(rank), spread, dilation
    along = enumerate(zip(*geometry[:4], strict=True))
    axes = labels(rank, (axis for axis, each in along if each != (1, 1, (0, 0), 1)))
    seen = [f"windows.contents({x}, {start}, {str(geometry)[1:-1]})" for x, start in zip(arrays, starts, strict=True)]
    inputs = dict.fromkeys(arrays, axes) | dict.fromkeys(starts, ())
    return _folded("reduce_window", op, (inputs, [axes] * len(arrays)), seen, (0,))


def _sort(op: Operation) -> Meaning:
    (arrays,), axes = _arguments(op, "x"), labels(len(op.inputs[0].shape))
    axis = (-1 if op["dimension"] is None else op["dimension"].value) % len(axes)
    arguments = f"{FUNCTION}, {listed(arrays)}, {axis}"
    texts = f"hlo_regions.sort({arguments})", f"hlo_regions.sort_is_open({arguments}, {op.flag('is_stable')})"
    meaning = _meaning("sort", op, (dict.fromkeys(arrays, axes), [axes] * len(arrays)), *texts, serial=[axes[axis]])
    return meaning._replace(form=replace(meaning.form, tolerance="exact", rounds=False))


def _scatter(op: Operation) -> Meaning:
    stated, (arrays, updates) = (
        stablehlo.ScatterDimensionNumbers(op["scatter_dimension_numbers"]),
        _arguments(op, "x", "updates"),
    )
    lists = [stated.update_window_dims, stated.inserted_window_dims, stated.scattered_dims_to_operand_dims]
    lists += [stated.input_batching_dims, stated.scatter_indices_batching_dims]

    def make(inputs: tuple[TensorType, ...], numbers: Any) -> Meaning:
        options = dict.fromkeys(["unique_indices", "indices_are_sorted", "update_jaxpr"])
        one = inputs[0], inputs[len(arrays)], inputs[-1]
        plain = like("scatter", op, one, dimension_numbers=numbers, mode=SimpleNamespace(name="DROP"), **options)
        x, i, update = plain.form.inputs.values()
        axes = {**dict.fromkeys(arrays, x), "i": i, **dict.fromkeys(updates, update)}, [x] * len(arrays)
        undefined = f"hlo_regions.scatter_is_open(x0, i, updates0, {numbers}, {op.flag('unique_indices')})"
        if kind := _monoid(op):
            numpy = f"(indexing.scatter_windows({MONOIDS[kind][0]}, x0, i, updates0, {numbers}, False),)"
            return _meaning(f"scatter-{op.function and op.function.name}", op, axes, numpy, f"({undefined},)")
        arguments = f"({FUNCTION}, {listed(arrays)}, i, {listed(updates)}, {numbers})"
        masks = f"tuple(mask | {undefined} for mask in hlo_regions.scatter_depends_on_order{arguments})"
        return _meaning("scatter", op, axes, f"hlo_regions.scatter{arguments}", masks)

    return with_index_vectors_last(op, len(arrays), stated.index_vector_dim, lists, make)


def _select_and_scatter(op: Operation) -> Meaning:
    rank = len(op.inputs[0].shape)
    geometry = op.ints("window_dimensions", rank), op.ints("window_strides", rank), op.padding(rank)
    along = enumerate(zip(*geometry, strict=True))
    axes = labels(rank, (axis for axis, each in along if each != (1, 1, (0, 0))))
    arguments = f"({FUNCTION}, x, source, start, {str(geometry)[1:-1]})"
    texts = (f"(hlo_regions.{name}{arguments},)" for name in ("select_and_scatter", "selection_depends_on_order"))
    return _meaning("select_and_scatter", op, ({"x": axes, "source": axes, "start": ()}, [axes]), *texts)


def _map(op: Operation) -> Meaning:
    names = numbered("x", len(op.inputs))
    meaning = _meaning("map", replace(op, inputs=op.outputs * len(names)), unlabelled(op, names), "")
    numpy = f"hlo_regions.apply({FUNCTION}, {listed(names)})"
    return meaning._replace(form=replace(meaning.form, numpy=numpy), uses_function=True)


MEANINGS: dict[str, Callable[[Operation], Meaning | None]] = {
    "reduce": _reduce,
    "reduce_window": _reduce_window,
    "sort": _sort,
    "scatter": _scatter,
    "select_and_scatter": _select_and_scatter,
    "map": _map,
}
