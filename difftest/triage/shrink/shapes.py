"""Passes that change shapes: fewer elements and lower rank. Each try costs a compile."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from difftest.dtypes import Array, Shape
from difftest.generate.cases import assemble
from difftest.generate.domain import Domain
from difftest.program.program import Axis, Case, Operand, Program
from difftest.triage.shrink.search import Search, layout_of

LIKELY_SIZES = (0, 1, 2, 3, *(2**power + step for power in range(2, 24) for step in (0, 1)))


class _Cut(NamedTuple):
    """The indexes to keep of the axes that had one size, and are being shortened."""

    size: int
    kept: Array


def with_slot(whole: Any, slot: int | None, value: Any) -> Any:
    """Returns a dim or attr with a new value, which for a tuple goes in one slot."""
    return value if slot is None else (*whole[:slot], value, *whole[slot + 1 :])


def _complexity(program: Program) -> tuple[int, int, int]:
    sizes = [size for value in program.dims.values() for size in np.ravel(value)]
    return program.size, sum(len(operand.shape) for operand in program.operands.values()), sum(sizes)


def _carried(values: Array, shape: Shape, cut: _Cut | None) -> Array:
    """Returns as much of `values` as fits in `shape`: the indexes that `cut` keeps, or else the first ones."""
    for number, (old, new) in enumerate(zip(values.shape, shape, strict=True)) if values.ndim == len(shape) else ():
        if new < old:
            values = values.take(
                cut.kept if cut and (cut.size, len(cut.kept)) == (old, new) else np.arange(new), number
            )
    return np.resize(values, shape) if values.size else np.zeros(shape, values.dtype)


def attempt(search: Search, program: Program, cut: _Cut | None = None) -> bool:
    """Tries another program on the values that the best case has."""
    if program.operands.keys() != search.values.keys():
        return False
    values = {name: _carried(search.values[name], operand.shape, cut) for name, operand in program.operands.items()}
    return search.attempt(values, program)


def carried_over(search: Search, program: Program, *, from_the_end: bool = False) -> Case:
    """Returns a case of another program, whose inputs begin or end with those of the best case. Raises SpecError."""

    def values(name: str, operand: Operand, domain: Domain) -> Array:
        old = search.values[name]
        if old.ndim != len(operand.shape) or not old.size:
            return _carried(old, operand.shape, None)
        places = [
            np.arange(new) + (size - new if from_the_end else 0)
            for size, new in zip(old.shape, operand.shape, strict=True)
        ]
        return np.asarray(old[np.ix_(*(along % size for along, size in zip(places, old.shape, strict=True)))])

    return replace(assemble(program, values), example=search.case.example)


def size_of(program: Program, axis: Axis) -> int:
    return dict(_axes(program)).get(axis, 0)


def one_element(search: Search) -> bool:
    """For an elementwise op, goes straight to the inputs of the worst element."""
    if (element := search.evidence.element) is None or not element.inputs:
        return False
    program = search.rebuilt({name: 1 if isinstance(size, int) else () for name, size in search.program.dims.items()})
    if program is None or _complexity(program) >= _complexity(search.program):
        return False

    def at_worst(values: Array) -> Any:
        if values.ndim > len(element.index) or not values.size:
            return 0
        pairs = zip(element.index[len(element.index) - values.ndim :], values.shape, strict=True)
        return values[tuple(min(index, size - 1) for index, size in pairs)]

    values = {
        name: np.full(operand.shape, at_worst(search.values[name]), operand.dtype)
        for name, operand in program.operands.items()
    }
    return search.attempt(values, program)


def _axes(program: Program) -> Iterator[tuple[Axis, int]]:
    for name, value in program.dims.items():
        if isinstance(value, int):
            yield (name, None), value
        else:
            yield from (((name, slot), size) for slot, size in enumerate(value))


def _choices(search: Search, axis: Axis, old: int, size: int) -> list[Array]:
    """Returns sets of indexes to keep: at either end, at the wrong output's place, or where values are not zero."""
    used = np.zeros(old, bool)
    for name, operand in search.program.operands.items():
        # The operands of a graph don't say which of its nodes' dims they have.
        for number in range(len(operand.axes)) if search.values[name].shape == operand.shape else ():
            if operand.shape[number] == old and (search.program.is_graph or operand.axes[number] == axis):
                used[np.nonzero(search.values[name])[number]] = True
    starts = [0, old - size, *(np.flatnonzero(used)[-1:] + 1 - size)]
    if search.evidence.element and size <= 2:
        starts = [*search.evidence.element.index, *starts]
    windows = [start + np.arange(size) for start in dict.fromkeys(np.clip(starts, 0, old - size).tolist())]
    return windows + ([np.sort(np.argsort(~used, kind="stable")[:size])] if used.sum() <= size else [])


def _resize(search: Search, axes: Sequence[Axis], size: int) -> bool:
    changes: dict[str, Any] = {}
    for name, slot in axes:
        changes[name] = with_slot(changes.get(name, search.program.dims[name]), slot, size)
    program = search.rebuilt(changes)
    if program is None or _complexity(program) >= _complexity(search.program):
        return False
    old, new = (size_of(version, axes[0]) for version in (search.program, program))
    return any(attempt(search, program, _Cut(old, kept)) for kept in _choices(search, axes[0], old, min(new, old)))


def _least_size(program: Program, axes: Sequence[Axis]) -> int:
    sizes = dict(_axes(program))
    return min(sizes.get(axis, 0) for axis in axes)


def _shorten(search: Search, axes: Sequence[Axis]) -> None:
    """Tries the sizes at which code paths change, from the least up, and then bisects below the first to fail.

    Bisection alone won't do: a kernel with a bad tail fails at 129 and 300, but not at 256.
    """

    passing = -1
    for size in LIKELY_SIZES:
        if size >= _least_size(search.program, axes) or _resize(search, axes, size):
            break
        passing = size
    while (failing := _least_size(search.program, axes)) - passing > 1:
        if not _resize(search, axes, middle := (passing + failing) // 2):
            passing = middle


def _groups_of_axes(program: Program) -> list[list[Axis]]:
    """Returns each axis, the longest first. In a graph, equal ones come first together, as they may have to match."""
    longest_first = sorted(_axes(program), key=lambda pair: -pair[1])
    equal = itertools.groupby(longest_first, lambda pair: pair[1]) if program.is_graph else ()
    return [*([axis for axis, _ in group] for _, group in equal), *([axis] for axis, _ in longest_first)]


def unit_axes(search: Search) -> bool:
    """Tries each axis at the size 1."""
    before = search.case
    for axes in _groups_of_axes(search.program):
        if _least_size(search.program, axes) > 1:
            _resize(search, axes, 1)
    return search.case is not before


def shorter_axes(search: Search) -> bool:
    before = search.case
    for axes in _groups_of_axes(search.program):
        _shorten(search, axes)
    return search.case is not before


def _without_axis(search: Search, name: str, slot: int) -> Iterator[Program | None]:
    """Yields programs in which one axis of a variadic is folded into a neighbour, or dropped if it is 1."""
    old = search.program
    sizes: Any = old.dims[name]
    into = slot + 1 if slot + 1 < len(sizes) else slot - 1
    if into < 0 and sizes[slot] != 1:
        return

    def folded(values: Any) -> tuple[Any, ...]:
        return tuple(
            size * values[slot] if position == into else size
            for position, size in enumerate(values)
            if position != slot
        )

    layouts = {}
    for owner, operand in old.operands.items():
        layout = layout_of(operand)
        removed = [layout.pop((name, index), 1) for index in range(len(sizes))]
        layouts[owner] = layout | {(name, index): size for index, size in enumerate(folded(removed))}
    changes: dict[str, Any] = {name: folded(sizes)}
    for key, attr in old.attr_entries.items():
        if attr.per == name:
            changes[key] = old.attrs[key][:slot] + old.attrs[key][slot + 1 :]
    # An attr that counts axes may have to follow.
    counters = {
        key: value
        for key, value in old.attrs.items()
        if type(value) is int and (old.attr_entries[key].axis or "axis" in key)
    }
    yield search.rebuilt(counters | changes, layouts)
    if counters:
        yield search.rebuilt(
            {key: value - int(math.copysign(1, value)) for key, value in counters.items()} | changes, layouts
        )


def lower_rank(search: Search) -> bool:
    before = search.case
    for (name, slot), _ in reversed(list(_axes(search.program))):
        if slot is not None and (name, slot) in dict(_axes(search.program)):
            for program in _without_axis(search, name, slot):
                if program and _complexity(program)[:2] < _complexity(search.program)[:2] and attempt(search, program):
                    break
    return search.case is not before
