"""Checks that relate one part of a spec to another. None of the spec's code is run."""

import keyword
import math
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np

from difftest import dtypes
from difftest.errors import closest, did_you_mean
from difftest.spec import dim_inference, expressions, literals, shapes
from difftest.spec.captured import Captured
from difftest.spec.schema import Bound, Example, OpSpec
from difftest.spec.yaml_reader import Where

Faults: TypeAlias = Iterator[tuple[Where, str]]


def faults(spec: OpSpec, damaged: set[Where]) -> Faults:
    """Yields every fault, except those that would only echo an error already reported at `damaged`."""
    yield from _bad_names(spec)
    yield from _bad_ranges(spec)
    yield from _bad_shardings(spec) if ("mesh",) not in damaged else ()
    bad_shapes = list(_bad_shapes(spec))
    yield from bad_shapes
    lost = [where for where in damaged if where[2:] in ((), ("shape",))]
    if bad_shapes or any(where[:1] == ("inputs",) or where in [("dims",), ("attrs",), ("imports",)] for where in lost):
        return
    yield from _bad_expressions(spec)
    bad_dims = list(_bad_dims(spec))
    yield from bad_dims
    yield from _too_large(spec)
    if not spec.inputs:
        yield ("inputs",), "a spec needs at least one input."
    for index, example in enumerate(spec.examples):
        if not bad_dims and not {("examples", index), ("dtypes",)} & damaged:
            yield from _bad_example(spec, example, ("examples", index))


def _bad_names(spec: OpSpec) -> Faults:
    sections: dict[str, Iterable[str]] = {"inputs": spec.inputs, "dims": spec.dims, "attrs": spec.attrs}
    seen: dict[str, str] = {}
    for section, names in sections.items():
        for name in names:
            if not name.isidentifier() or keyword.iskeyword(name):
                yield (section, name), f"{name!r} can't be used in an expression: choose a Python name."
            elif name in expressions.RESERVED or (spec.mesh and name in expressions.ON_A_MESH):
                yield (section, name), f"the name {name!r} is taken: expressions have it in scope already."
            elif seen.setdefault(name, section) != section:
                yield (section, name), f"the name {name!r} is already used under {seen[name]!r}."
    for index, module in enumerate(spec.imports):
        if not all(part.isidentifier() for part in module.split(".")) or module.endswith(".py"):
            yield ("imports", index), f"{module!r} is not the name of a module, such as my_kernels."


def _bad_shardings(spec: OpSpec) -> Faults:
    for name, entry in spec.inputs.items():
        where, named = ("inputs", name, "sharding"), [axis for axes in entry.sharding or () for axis in axes]
        if entry.sharding is not None and not spec.mesh:
            yield where, "a sharding needs a mesh, such as mesh: {a: 2, b: 4}."
        elif spec.mesh and (unknown := [axis for axis in named if axis not in spec.mesh.axes]):
            yield where, f"the mesh has no axis {unknown[0]!r}. Its axes are {', '.join(spec.mesh.axes)}."
        elif len(set(named)) < len(named):
            yield where, "an axis of the mesh can split an input only once."


def _bad_range(where: Where, low: Bound | None, high: Bound | None, *, whole: bool, sizes: bool) -> Faults:
    for bound in (low, high):
        if isinstance(bound, float) and whole and not bound.is_integer() and not (sizes and bound == math.inf):
            yield where, f"{where[1]!r} takes whole numbers, not {bound}."
        elif isinstance(bound, int | float) and sizes and bound < 0:
            yield where, f"{where[1]!r} can't be negative, as {bound} is."
    if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
        yield where, f"{where[1]!r} has min {low} above max {high}."


def _bad_ranges(spec: OpSpec) -> Faults:
    for name, entry in spec.inputs.items():
        yield from _bad_range(("inputs", name, "min"), entry.min, entry.max, whole=False, sizes=False)
    for name, dim in spec.dims.items():
        yield from _bad_range(("dims", name, "min"), dim.min, dim.max, whole=True, sizes=True)
        if dim.rank:
            yield from _bad_range(("dims", name, "rank"), *dim.rank, whole=True, sizes=True)
    for name, attr in spec.attrs.items():
        if bounds := attr.int or attr.float:
            yield from _bad_range(("attrs", name), *bounds, whole=bool(attr.int), sizes=False)


def _bad_shapes(spec: OpSpec) -> Faults:
    is_variadic: dict[str, bool] = {}
    for name, entry in spec.inputs.items():
        where = ("inputs", name, "shape")
        try:
            terms = shapes.parse(entry.shape, name)
        except ValueError as error:
            yield where, str(error)
            continue
        for term in terms:
            if term.is_name and is_variadic.setdefault(term.text, term.variadic) != term.variadic:
                yield where, f"{term.text!r} is used both as one axis and as '*{term.text}'."
            for size in set(term.names) & {*spec.inputs, *expressions.RESERVED}:
                yield where, f"the name {size!r} is taken, and can't also be a size."


def _bad_dims(spec: OpSpec) -> Faults:
    terms = [term for terms in shapes.terms_by_input(spec).values() for term in terms]
    in_shapes = {name for term in terms for name in term.names}
    for name, dim in spec.dims.items():
        if name not in in_shapes and not any(name in _names_in(text) for _, text, _ in _expressions(spec)):
            yield ("dims", name), f"no shape or expression names {name!r}.{did_you_mean(name, in_shapes)}"
        elif dim.rank and any(term.text == name and not term.variadic for term in terms):
            yield ("dims", name, "rank"), f"only a variadic has a rank, and shapes use {name!r} without '*'."
    variadics = shapes.variadics(spec)
    for name, attr in spec.attrs.items():
        if attr.per and attr.per.lstrip("*") not in variadics:
            hint = did_you_mean(attr.per, variadics)
            yield ("attrs", name, "per"), f"'per' names a variadic dim, and {attr.per!r} is none.{hint}"
        if attr.axis and attr.axis not in spec.inputs:
            hint = did_you_mean(attr.axis, spec.inputs)
            yield ("attrs", name, "axis"), f"'axis' names an input, and {attr.axis!r} is none.{hint}"
        elif attr.axis and not shapes.parse(spec.inputs[attr.axis].shape, attr.axis):
            yield ("attrs", name, "axis"), f"{attr.axis!r} is a scalar, and has no axis."


def _too_large(spec: OpSpec) -> Faults:
    least = {name: dim.min for name, dim in spec.dims.items() if not isinstance(dim.min, str)}
    for name, terms in shapes.terms_by_input(spec).items():
        sizes = [int(term.text) if term.text.isdigit() else least.get(term.text, 0) for term in terms]
        fixed = [size for size, term in zip(sizes, terms, strict=True) if not term.variadic and size]
        if math.prod(fixed) > shapes.MAX_ELEMENTS:
            yield (("inputs", name, "shape"), f"{name!r} is over the limit of {shapes.MAX_ELEMENTS:,} elements.")


def _names_in(text: str) -> frozenset[str]:
    try:
        return expressions.free_names(text)
    except ValueError:
        return frozenset()


def _expressions(spec: OpSpec) -> Iterator[tuple[Where, str, set[str]]]:
    """Yields the place and text of each expression, with the names that are in scope when it is evaluated."""
    modules = {module.partition(".")[0] for module in spec.imports}
    scope = {*expressions.NUMPY_SIDE, *modules, *spec.functions}

    def found(where: Where, *values: object, extra: Iterable[str] = ()) -> list[tuple[Where, str, set[str]]]:
        return [(where, value, scope | set(extra)) for value in values if isinstance(value, str)]

    def unless_a_dtype(text: str | None) -> str | None:
        return None if text and dtypes.canonical(text) in dtypes.NAMES else text

    for name, dim in shapes.all_dims(spec).items():
        yield from found(("dims", name, "min"), dim.min) + found(("dims", name, "max"), dim.max)
        yield from found(("dims", name, "rank"), *dim.rank or ())
        scope.add(name)
    for name, attr in spec.attrs.items():
        yield from found(("attrs", name), *attr.int or attr.float or ())
        scope.add(name)
    for name, entry in spec.inputs.items():
        yield from found(("inputs", name, "dtype"), unless_a_dtype(entry.dtype))
    for text in spec.output.dtype:
        yield from found(("output", "dtype"), unless_a_dtype(text))
    for name, entry in spec.inputs.items():
        yield from found(("inputs", name, "min"), entry.min) + found(("inputs", name, "max"), entry.max)
        yield from found(("inputs", name, "breakpoints"), *entry.breakpoints)
        scope.add(name)
        yield from found(("inputs", name, "prepare"), entry.prepare)
    jax_side = expressions.JAX_SIDE | (expressions.ON_A_MESH if spec.mesh else set())
    yield from found(("impl", "numpy"), None if spec.impl.reference else spec.impl.numpy)
    yield from found(("impl", "reference"), spec.impl.reference, extra=expressions.JAX_SIDE)
    yield from found(("impl", "jax"), spec.impl.jax, extra=jax_side)
    yield from found(("impl", "mpmath"), spec.impl.mpmath, extra=["mpmath"])
    yield from found(("output", "undefined"), spec.output.undefined)
    yield from found(("output", "compare"), spec.output.compare, extra=["out"])


def _bad_expressions(spec: OpSpec) -> Faults:
    declared = {*shapes.all_dims(spec), *spec.attrs, *spec.inputs}
    for where, text, scope in _expressions(spec):
        try:
            unknown = expressions.free_names(text) - scope - (expressions.BUILTINS - declared)
        except ValueError as error:
            yield where, str(error)
            continue
        for name in sorted(unknown):
            if name in declared:
                yield where, f"{name!r} is drawn later. The order is dims, attrs, inputs, each as written."
            elif name in expressions.JAX_SIDE:
                yield where, f"unknown name {name!r}: it is in scope only in impl.jax."
            elif where[-1] == "dtype" and name == text:
                yield where, f"unknown dtype {name!r}.{did_you_mean(name, [*dtypes.NAMES, *scope])}"
            else:
                hint = did_you_mean(name, scope) or f" In scope: {', '.join(sorted(scope))}."
                yield where, f"unknown name {name!r} in the expression.{hint}"


def _bad_example(spec: OpSpec, example: Example, where: Where) -> Faults:
    if spec.dtype_of(example) not in spec.dtypes:
        yield (*where, "dtype"), f"the example's dtype {example.dtype} is not among the spec's dtypes."
    sections: list[tuple[str, Iterable[str], Iterable[str]]] = [
        ("inputs", example.inputs, spec.inputs),
        ("attrs", example.attrs, spec.attrs),
        ("dims", example.dims, shapes.all_dims(spec)),
    ]
    for section, names, known in sections:
        for name in set(names) - set(known):
            yield ((*where, section, name), f"the spec has no {section[:-1]} {name!r}.{did_you_mean(name, known)}")
    mistyped = {closest(name, spec.inputs) for name in set(example.inputs) - set(spec.inputs)}
    given = {}
    for name, entry in spec.inputs.items():
        if name not in example.inputs:
            if name not in mistyped:
                yield (*where, "inputs"), f"the example has no value for the input {name!r}."
            continue
        input_dtype = dtypes.canonical(entry.dtype) if entry.dtype else spec.dtype_of(example)
        try:
            dtype = np.dtype(input_dtype if input_dtype in dtypes.NAMES else "complex128")
            literal = example.inputs[name]
            given[name] = literal.shape if isinstance(literal, Captured) else literals.to_array(literal, dtype).shape
        except ValueError as error:
            yield (*where, "inputs", name), f"the example's input {name!r} is not valid: {error}"
    fixed = example.attrs | example.dims
    if len(given) == len(spec.inputs) and next(dim_inference.solutions(spec, given, fixed), None) is None:
        yield (*where, "inputs"), dim_inference.misfit(spec, given)
