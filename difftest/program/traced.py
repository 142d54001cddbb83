"""A traced model as data: JAX's primitives in program order, with every call inlined."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from difftest.dtypes import Array, DType, Shape

CONTROL_FLOW = ("scan", "while", "cond")


@dataclass(frozen=True, eq=False)
class Value:
    """An array that a model is given, or that one of its equations computes."""

    dtype: DType
    shape: Shape
    given: Array | None = field(default=None, repr=False)
    """The array, if it is an argument or a constant."""
    is_literal: bool = False
    """Whether it is a scalar that is written into the program, where a compiler can fold it."""

    def __str__(self) -> str:
        return f"{self.dtype.name}[{','.join(map(str, self.shape))}]"


@dataclass(frozen=True, eq=False)
class Equation:
    """One use of a primitive."""

    primitive: str
    params: Mapping[str, Any]
    """The parameters that say what it computes, under names that don't depend on JAX's version."""
    inputs: tuple[Value, ...]
    outputs: tuple[Value, ...]
    source: str
    """The `file:line` of the user's code that it comes from."""
    in_jax: Callable[..., Sequence[Array]] = field(repr=False)
    """Computes the outputs with this process's JAX, for a primitive that has no reference."""
    bodies: tuple["Body", ...] = ()
    """A scan's body, a while's condition and body, a cond's branches, or the function that a reduction applies."""

    @property
    def is_control_flow(self) -> bool:
        return self.primitive in CONTROL_FLOW


@dataclass(frozen=True, eq=False)
class Body:
    """A function: the whole model, or one that an equation holds."""

    inputs: tuple[Value, ...]
    equations: tuple[Equation, ...]
    outputs: tuple[Value, ...]


class Change(NamedTuple):
    """A way in which the model that is checked differs from what its author wrote, and which can alter its values."""

    op: str
    """The name by which a user accepts the change."""
    source: str
    what: str


@dataclass(frozen=True, eq=False)
class Model(Body):
    """A whole model, with all that could not be kept of it."""

    changes: tuple[Change, ...] = ()


def ops_in(equations: Iterable[Equation]) -> Iterator[Equation]:
    """Yields the equations that compute, in program order. Control flow gives way to the equations within it."""
    for equation in equations:
        if equation.is_control_flow:
            yield from ops_in(inner for body in equation.bodies for inner in body.equations)
        else:
            yield equation


def constant_ops(equations: Iterable[Equation]) -> set[Equation]:
    """Returns the ops that depend on nothing but literals, such as the one that fills an array with NaN."""
    found, values = set[Equation](), set[Value]()
    for op in ops_in(equations):
        if all(value.is_literal or value in values for value in op.inputs):
            found.add(op)
            values.update(op.outputs)
    return found


def free_values(equations: Sequence[Equation]) -> list[Value]:
    """Returns the arrays that some equations use and don't compute, in the order of their first use."""
    computed = {value for equation in equations for value in equation.outputs}
    used: list[Value] = []
    for equation in equations:
        used += equation.inputs
        for body in equation.bodies:
            used += (value for value in (*free_values(body.equations), *body.outputs) if value.given is not None)
    return [value for value in dict.fromkeys(used) if value not in computed and not value.is_literal]
