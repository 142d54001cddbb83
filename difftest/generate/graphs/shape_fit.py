"""Finds a program of an op that takes arrays of given shapes."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest.dtypes import Shape
from difftest.errors import SpecError
from difftest.generate.builder import alone
from difftest.program.chooser import Chooser
from difftest.program.program import Axis, Node, Program
from difftest.spec import dim_inference, shapes
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import substituted

_MOST_READINGS = 8
_GUESSES = 1000


class MisfitError(Exception):
    """The op can't be applied to these arguments, or makes nothing useful of them."""


@dataclass(frozen=True)
class _Constrained:
    """A chooser that defers to `inner`, except that it keeps the `given` values and allows only `dtypes`."""

    inner: Chooser
    given: Mapping[str, Any]
    dtypes: Collection[str]
    whole: Collection[str]
    """The inputs that are not to be narrowed, since they have their shapes already."""

    def rank(self, name: str, low: int, high: int) -> int:
        return _within(len(self.given[name]), low, high) if name in self.given else self.inner.rank(name, low, high)

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        if name not in self.given:
            return self.inner.size(name, slot, low, high)
        return _within(self.given[name] if slot is None else self.given[name][slot], low, high)

    def integer(self, name: str, slot: int | None, low: int, high: int) -> Any:
        return self.inner.integer(name, slot, low, high)

    def real(self, name: str, slot: int | None, low: float, high: float) -> Any:
        return self.inner.real(name, slot, low, high)

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        if name in self.given:
            return self.given[name]
        if not (
            allowed := [option for option in options if not isinstance(option, np.dtype) or option.name in self.dtypes]
        ):
            raise MisfitError
        return self.inner.option(name, slot, allowed)

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        return sizes if name in self.whole else self.inner.broadcast(name, sizes, droppable)


def _within(value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise MisfitError
    return value


def _shaping_attrs(spec: OpSpec, chooser: Chooser) -> dict[str, Any]:
    """Chooses the attrs that a shape such as "(m,k)[left]" names. The dims can't be inferred without them."""
    named = {name for terms in shapes.terms_by_input(spec).values() for term in terms for name in term.names}
    attrs = {name: attr for name, attr in spec.attrs.items() if name in named and not attr.per}
    return {name: chooser.option(name, None, attr.choice) for name, attr in attrs.items() if attr.choice}


def _with_plain_shapes(spec: OpSpec, attrs: Mapping[str, Any]) -> OpSpec:
    if not attrs:
        return spec

    def word(term: shapes.Term) -> str:
        prefix = ("#" if term.broadcasts else "") + ("*" if term.variadic else "")
        return prefix + substituted(term.text, {}, attrs, {}).replace(" ", "")

    terms = shapes.terms_by_input(spec)
    inputs = {
        name: entry.model_copy(update={"shape": " ".join(map(word, terms[name]))})
        for name, entry in spec.inputs.items()
    }
    return spec.model_copy(update={"inputs": inputs})


def readings(spec: OpSpec, given: Mapping[str, Shape], chooser: Chooser) -> list[dict[str, Any]]:
    """Returns a few sets of dims, with any attrs that shapes name, under which the op takes the `given` shapes."""
    attrs = _shaping_attrs(spec, chooser)
    found: Iterator[dict[str, Any]] = dim_inference.solutions(_with_plain_shapes(spec, attrs), given, {}, _GUESSES)
    return [attrs | sizes for sizes in itertools.islice(found, _MOST_READINGS)]


def takes(program: Program, given: Mapping[str, Shape]) -> bool:
    return next(dim_inference.solutions(program.spec, given, program.dims | program.attrs, 1), None) is not None


def fitted(
    node: Node,
    given: Mapping[str, Shape],
    reading: Mapping[str, Any],
    chooser: Chooser,
    dtypes: Collection[str],
) -> Program:
    """Returns a program of the node's op for the `given` shapes, with the dims of `reading`. Raises MisfitError."""
    try:
        program = alone(node, _Constrained(chooser, reading, dtypes, given))
    except SpecError:
        raise MisfitError from None
    if not takes(program, given) or any(operand.dtype.name not in dtypes for operand in program.operands.values()):
        raise MisfitError
    operands = {
        name: replace(operand, shape=given.get(name, operand.shape)) for name, operand in program.operands.items()
    }
    return replace(program, operands=operands)
