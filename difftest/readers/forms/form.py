"""What difftest has to know of one equation: its two expressions, and how the axes of its arrays correspond."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from difftest import dtypes
from difftest.dtypes import DType, Shape
from difftest.program.program import TensorType
from difftest.spec import loader
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import listed, substituted

Axes: TypeAlias = tuple[str | None, ...]
"""A label for each axis of an array. Axes that share a label may change their size together. None is a fixed size."""


@dataclass(frozen=True)
class Equation:
    """One use of a primitive."""

    primitive: str
    params: Mapping[str, Any]
    """The parameters that say what it computes, under names that don't depend on JAX's version."""
    inputs: tuple[TensorType, ...]
    outputs: tuple[TensorType, ...]


@dataclass(frozen=True)
class Form:
    """An equation in the terms of a spec. The expressions may name the inputs, the labels and `dtype`."""

    inputs: Mapping[str, Axes]
    outputs: Sequence[Axes]
    numpy: str
    jax: str
    tolerance: Any = "auto"
    output: Mapping[str, str] = field(default_factory=dict)
    mpmath: str | None = None
    serial: Collection[str | None] = ()
    """The labels along which an output depends on the inputs at other positions. It can't be judged in blocks there."""
    least: Mapping[str, int] = field(default_factory=dict)
    """The least size of each label from which an output's size is worked out, as a convolution's is."""
    widened: str | None = None
    """The reference within a run of ops, where floats are held in float64, if `numpy` won't do for that."""
    is_elementwise: bool = False
    rounds: bool = True
    """Whether a result may have to be rounded. It need not where the op only moves or picks values."""
    dtype: DType | None = None
    """The dtype that the op is judged in, if that is not its equation's."""


Rule: TypeAlias = Callable[[Equation], Form | None]


def dtype_of(equation: Equation) -> DType:
    """Returns the dtype that an equation is judged in: that of its first float, or else of its first array."""
    every = [value.dtype for value in (*equation.inputs, *equation.outputs)]
    # The first input of a select is only the predicate.
    every = every[1:] if equation.primitive == "select_n" else every
    return next((dtype for dtype in every if dtypes.is_inexact(dtype)), every[0] if every else dtypes.FLOAT32)


def labels(rank: int, fixed: Iterable[int] = ()) -> Axes:
    """Returns a label for each axis, except for the `fixed` ones."""
    fixed = set(fixed)
    return tuple(None if axis in fixed else f"d{axis}" for axis in range(rank))


def without(axes: Axes, dropped: Collection[int]) -> Axes:
    return tuple(label for axis, label in enumerate(axes) if axis not in dropped)


def sizes(axes: Axes, shape: Shape) -> str:
    """Writes a shape as a tuple, with the label in place of each size that has one."""
    return listed(label or str(size) for label, size in zip(axes, shape, strict=True))


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(count)]


def ints(value: Any) -> Any:
    """Returns a parameter as plain tuples of Python's integers, which print as they are written."""
    return tuple(map(ints, value)) if isinstance(value, tuple | list) else int(value)


def move(inputs: Mapping[str, Axes], outputs: Sequence[Axes], numpy: str, jax: str, **more: Any) -> Form:
    """Returns the form of an op that only moves or picks values."""
    return Form(inputs, outputs, numpy, jax, "exact", rounds=False, **more)


@cache
def catalog_spec(op: str) -> OpSpec:
    return loader.select([op]).specs[0]


def like_the_catalog(op: str, form: Form, **attrs: Any) -> Form:
    """Gives a form the reference and the tolerance of a catalog op, whose inputs have the same names."""
    spec = catalog_spec(op)

    def filled(text: str) -> str:
        return substituted(text, {}, attrs, {"np": np})

    output = {key: filled(text) for key in ("compare", "undefined") if (text := getattr(spec.output, key))}
    # A model may give an op what the catalog never draws, since nothing is promised there.
    undefined = [f"({output['undefined']})"] if "undefined" in output else []
    for name, entry in spec.inputs.items():
        undefined += [
            f"~({name} {sign} {end})" for sign, end in [(">=", entry.min), ("<=", entry.max)] if end is not None
        ]
        undefined += [f"~np.isfinite({name})"] * entry.finite
    return replace(
        form,
        numpy=filled(spec.impl.numpy),
        mpmath=spec.impl.mpmath and filled(spec.impl.mpmath),
        tolerance=spec.data.get("tolerance", "auto"),
        output=output | ({"undefined": " | ".join(undefined)} if undefined else {}),
    )
