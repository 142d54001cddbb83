"""Makes the op of an equation from its form. The op has a spec, as the catalog's ops do, that nobody has to write."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial

import numpy as np

from difftest.dtypes import DType, Shape
from difftest.program.mesh import Mesh
from difftest.program.ops import Collective, Primitive, catalog_like_spec
from difftest.program.program import TensorType
from difftest.readers.forms import collectives, form_of
from difftest.readers.forms.form import Equation, Form, dtype_of
from difftest.spec import scope
from difftest.spec.substitution import substituted

_UNUSED = TensorType(np.dtype(np.int32), ())
"""A spec needs an input, so one that would have none is given this."""


def primitive_of(equation: Equation) -> tuple[Primitive, dict[str, int | Shape]] | None:
    """Returns an equation's op with the size of each of its dims, or None if the equation has no reference."""
    form = form_of(equation)
    return primitive_from(equation, form) if form else None


def collective_of(equation: Equation, mesh: Mesh) -> tuple[Primitive, dict[str, int | Shape]] | None:
    """Does as `primitive_of` for a collective, within a `shard_map` that is manual in the axes of `mesh`."""
    if (form := collectives.form_of(equation, mesh)) is None:
        return None
    inputs, outputs = (
        tuple(TensorType(kind.dtype, (mesh.size, *kind.shape)) for kind in kinds)
        for kinds in (equation.inputs, equation.outputs)
    )
    make = partial(Collective, call=form.call, groups=form.groups)
    return primitive_from(
        replace(equation, inputs=inputs, outputs=outputs), form.stacked, make, mesh={"axes": mesh.sizes}
    )


def primitive_from(
    equation: Equation, form: Form, make: Callable[..., Primitive] = Primitive, **keys: object
) -> tuple[Primitive, dict[str, int | Shape]]:
    dtype, (shapes, results, dims) = dtype_of(equation) if form.dtype is None else form.dtype, _shapes(equation, form)
    inputs = zip(form.inputs or ["unused"], equation.inputs or [_UNUSED], shapes or [""], strict=True)
    impl = {"numpy": _filled(form.numpy, dtype), "jax": _filled(form.jax, dtype)}
    output = {key: _filled(text, dtype) if key == "undefined" else text for key, text in form.output.items()}
    data = {
        "dtypes": [dtype.name],
        "inputs": {
            name: {"shape": shape} | ({} if value.dtype == dtype else {"dtype": value.dtype.name})
            for name, value, shape in inputs
        },
        "dims": {name: {"min": form.least.get(name, int(np.min(size, initial=1)))} for name, size in dims.items()},
        "impl": impl | ({"mpmath": form.mpmath} if form.mpmath else {}),
        "output": {"dtype": [value.dtype.name for value in equation.outputs], **output},
        "tolerance": form.tolerance,
    }
    widened = form.widened and _filled(form.widened, dtype)
    return make(equation.primitive, json.dumps(data | keys), tuple(results), form.rounds, widened), dims


@cache
def _filled(text: str, dtype: DType) -> str:
    """Returns an expression of a form with its dtype filled in."""
    if "dtype" not in text:
        return text
    spec = catalog_like_spec("libraries", {"inputs": {}, "impl": {"numpy": text, "jax": text}})
    imports = [module for module in spec.imports if not module.startswith("jax.")]
    return substituted(text, {}, {"dtype": dtype}, scope.libraries(spec.model_copy(update={"imports": imports}), text))


def _shape_text(axes: Iterable[str | None], shape: Shape) -> str:
    return " ".join(label or str(size) for label, size in zip(axes, shape, strict=True))


def _shapes(equation: Equation, form: Form) -> tuple[list[str], list[str], dict[str, int | Shape]]:
    """Returns the shapes of the inputs, those of the outputs, and the size of each dim."""
    whole = equation.outputs[0].shape
    if form.is_elementwise and all(value.shape in (whole, ()) for value in equation.inputs):
        # As a variadic, the shape can shrink to that of a scalar.
        shapes = ["*shape" if value.shape == whole else "" for value in equation.inputs]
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
