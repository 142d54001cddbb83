"""Makes the program of one equation, or of a run of them, by way of a spec that is never written by hand."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, DType, Shape
from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program import source
from difftest.program.program import Case, Program
from difftest.program.source import Source
from difftest.program.traced import Equation, Value, free_values, ops_in
from difftest.readers.expressions import Writer, can_be_written, filled, imports_of, in_steps, traced_spec
from difftest.readers.forms import form_of
from difftest.readers.forms.form import Axes, Form, dtype_of, listed
from difftest.spec import expressions
from difftest.spec.schema import OpSpec

_UNUSED = Value(np.dtype(np.int32), (), np.zeros((), np.int32))
"""A spec needs an input, so one that would have none is given this."""
_PINNED = None


def case_of(program: Program, arrays: Sequence[Array]) -> Case:
    inputs = dict(zip(program.operands, arrays or [np.asarray(_UNUSED.given)], strict=True))
    return Case(program, inputs, inputs)


@lru_cache(maxsize=4096)
def _spec(op: str, data: str, result_shapes: tuple[str, ...]) -> OpSpec:
    return traced_spec(op, json.loads(data), result_shapes)


def _program(
    op: str, dtype: DType, data: dict[str, Any], dims: Mapping[str, Any], results: Iterable[str] = ()
) -> Program:
    spec = _spec(op, json.dumps({"dtypes": [dtype.name]} | data), tuple(results))
    return build(spec, dtype.name, "jit", Preferred(dims))


def _shape_text(axes: Iterable[str | None], shape: Shape) -> str:
    return " ".join(label or str(size) for label, size in zip(axes, shape, strict=True))


def _input(value: Value, shape: str, dtype: DType) -> dict[str, str]:
    return {"shape": shape} | ({} if value.dtype == dtype else {"dtype": value.dtype.name})


def op_program(equation: Equation) -> Program | None:
    """Returns the program that runs an equation alone, or None if it has no reference."""
    form, dtype = form_of(equation), dtype_of(equation)
    if form is None or not can_be_written(equation):
        return None
    shapes, results, dims = _shapes(equation, form)
    inputs = zip(form.inputs or ["unused"], equation.inputs or [_UNUSED], shapes or [""], strict=True)
    impl = {"numpy": filled(form.numpy, equation, "numpy"), "jax": filled(form.jax, equation, "jax")}
    output = {key: filled(text, equation, "numpy") if key == "undefined" else text for key, text in form.output.items()}
    data = {
        "inputs": {name: _input(value, shape, dtype) for name, value, shape in inputs},
        "dims": {name: {"min": form.least.get(name, int(np.min(size, initial=1)))} for name, size in dims.items()},
        "impl": impl | ({"mpmath": form.mpmath} if form.mpmath else {}),
        "output": {"dtype": [value.dtype.name for value in equation.outputs], **output},
        "tolerance": form.tolerance,
    }
    return _program(equation.primitive, dtype, data, dims, results)


def _shapes(equation: Equation, form: Form) -> tuple[list[str], list[str], dict[str, int | Shape]]:
    """Returns the shapes of the inputs, those of the outputs, and the size of each dim."""
    whole = equation.outputs[0].shape
    if form.is_elementwise and all(value.shape in (whole, ()) for value in equation.inputs):
        # As a variadic, the shape can shrink to that of a scalar.
        shapes = ["*shape" * (value.shape == whole) for value in equation.inputs]
        return shapes, ["*shape"] * len(equation.outputs), {"shape": whole}
    inputs = list(zip(form.inputs.values(), equation.inputs, strict=True))
    outputs = list(zip(form.outputs, equation.outputs, strict=True))
    pairs = (pair for axes, value in inputs + outputs for pair in zip(axes, value.shape, strict=True))
    results = [
        _shape_text((None if label in form.serial else label for label in axes), value.shape) for axes, value in outputs
    ]
    return (
        [_shape_text(axes, value.shape) for axes, value in inputs],
        results,
        {label: size for label, size in pairs if label},
    )


def run_source(equations: Sequence[Equation], outputs: Sequence[Value]) -> Source:
    """Returns the source that compiles any number of equations together. It takes their free values."""
    inputs = {value: f"x{number}" for number, value in enumerate(free_values(equations) or [_UNUSED])}
    writer = Writer("jax", inputs)
    steps = writer.steps(equations)
    modules = imports_of(*(text for _, text in steps))
    return source.of_steps(inputs.values(), steps, writer.tuple_of(outputs), modules, x64=_needs_x64(equations))


def run_inputs(equations: Sequence[Equation], values: Mapping[Value, Array]) -> list[Array]:
    return [values[value] if value.given is None else value.given for value in free_values(equations) or [_UNUSED]]


def run_program(equations: Sequence[Equation], outputs: Sequence[Value]) -> Program | None:
    """Returns the program of a run of equations, or None if its expressions would be too long for a spec."""
    ops, dims = list(ops_in(equations)), _free_axes(equations)
    inputs = {value: f"x{number}" for number, value in enumerate(free_values(equations) or [_UNUSED])}
    # A float in a wider type is only as good as the narrowest that went into it.
    computed = [value.dtype for op in ops for value in op.outputs if dtypes.is_inexact(value.dtype)]
    dtype = max(computed, key=lambda each: dtypes.precision(each).eps, default=dtype_of(ops[-1]))
    narrowed = [
        dtypes.real_of(dtype) if computed and dtypes.is_float(value.dtype) else value.dtype for value in outputs
    ]
    numpy, jax = Writer("numpy", inputs, dims=dims), Writer("jax", inputs, dims=dims)
    numpy_steps, jax_steps = numpy.steps(equations), jax.steps(equations)
    returned = (
        jax.name(value) + f".astype({to.name!r})" * (to != value.dtype)
        for value, to in zip(outputs, narrowed, strict=True)
    )
    impl = {"numpy": in_steps(numpy_steps, numpy.tuple_of(outputs)), "jax": in_steps(jax_steps, listed(returned))}
    is_narrow = any(form and "accumulator" in form.output for form in map(form_of, ops))
    output = {"error": "compound"} | ({"accumulator": "dtype"} if is_narrow else {})
    output |= {"undefined": in_steps(numpy_steps, " or ".join(numpy.faults))} if numpy.faults else {}
    try:
        for text in (*impl.values(), *output.values()):
            expressions.parse(text)
    except ValueError:
        return None

    def axes(value: Value) -> Axes:
        return tuple(dims.get((value, axis)) for axis in range(len(value.shape)))

    sizes = {name: value.shape[axis] for (value, axis), name in dims.items()}
    data = {
        "inputs": {name: _input(value, _shape_text(axes(value), value.shape), dtype) for value, name in inputs.items()},
        "dims": {name: {"min": min(size, 1)} for name, size in sizes.items()},
        # JAX's x64 is on only in a program that names a 64-bit type.
        "attrs": {"widest": {"dtype": ["int64"]}} if _needs_x64(equations) else {},
        "impl": impl,
        "output": {"dtype": [each.name for each in narrowed], **output},
    }
    return _program(ops[-1].primitive, dtype, data, sizes)


def _needs_x64(equations: Sequence[Equation]) -> bool:
    every = (*equations, *ops_in(equations))
    return any(value.dtype.name in dtypes.NEED_X64 for each in every for value in (*each.inputs, *each.outputs))


def _free_axes(equations: Sequence[Equation]) -> dict[tuple[Value, int], str]:
    """Returns a dim for each axis whose size every equation can follow. Axes that must be equal share one."""
    # Importing this takes a third of a second, which only `trace` should pay.
    from scipy.cluster.hierarchy import DisjointSet

    equal = DisjointSet([_PINNED])
    for equation in equations:
        form = None if equation.is_control_flow else form_of(equation)
        values = (*equation.inputs, *equation.outputs) if form else (*free_values([equation]), *equation.outputs)
        labelled = (*form.inputs.values(), *form.outputs) if form else [(None,) * len(value.shape) for value in values]
        for value, axes in zip(values, labelled, strict=True):
            for axis, label in enumerate(axes):
                other = (equation, label) if form and label and label not in form.least else _PINNED
                equal.add(other)
                equal.add((value, axis))
                equal.merge(other, (value, axis))
    free = [item for item in equal if not equal.connected(item, _PINNED) and isinstance(item[0], Value)]
    numbers = {root: number for number, root in enumerate(dict.fromkeys(equal[item] for item in free))}
    return {item: f"n{numbers[equal[item]]}" for item in free}
