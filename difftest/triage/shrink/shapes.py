"""Passes that change shapes: fewer elements and lower rank. Each try costs a compile."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from difftest.dtypes import Array, Shape
from difftest.program.program import Axis, Operand, Program
from difftest.triage.shrink.search import Search, layout_of

LIKELY_SIZES = (0, 1, 2, 3, *(2**power + step for power in range(2, 24) for step in (0, 1)))


def with_slot(whole: Any, slot: int | None, value: Any) -> Any:
    """Returns a dim or attr with a new value, which for a tuple goes in one slot."""
    return value if slot is None else (*whole[:slot], value, *whole[slot + 1 :])


def _complexity(program: Program) -> tuple[int, int, int]:
    sizes = [size for value in program.dims.values() for size in np.ravel(value)]
    return program.size, sum(len(operand.shape) for operand in program.operands.values()), sum(sizes)


def _carried(values: Array, old: Operand, shape: Shape, kept: Mapping[Axis, Array]) -> Array:
    """Returns as much of `values` as fits in `shape`: the `kept` indexes of an axis, or else its first ones."""
    if values.ndim == len(shape) == len(old.axes):
        for number, (axis, need) in enumerate(zip(old.axes, shape, strict=True)):
            if need < values.shape[number]:
                indexes = kept.get(axis, np.arange(0))
                fits = len(indexes) == need and (indexes < values.shape[number]).all()
                values = values.take(indexes if fits else np.arange(need), number)
    return np.resize(values, shape) if values.size else np.zeros(shape, values.dtype)


def attempt(search: Search, program: Program, kept: Mapping[Axis, Array] | None = None) -> bool:
    """Tries another program on the values that the best case has."""
    values = {
        name: _carried(search.values[name], search.program.operands[name], operand.shape, kept or {})
        for name, operand in program.operands.items()
    }
    return search.attempt(values, program)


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
        if axis in operand.axes and search.values[name].ndim == len(operand.axes):
            indexes = np.nonzero(search.values[name])[operand.axes.index(axis)]
            used[indexes[indexes < old]] = True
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
    old, new = (dict(_axes(version)).get(axes[0], 0) for version in (search.program, program))
    return any(attempt(search, program, {axes[0]: kept}) for kept in _choices(search, axes[0], old, min(new, old)))


def _shorten(search: Search, axes: Sequence[Axis]) -> None:
    """Tries the sizes at which code paths change, from the least up, and then bisects below the first to fail.

    Bisection alone won't do: a kernel with a bad tail fails at 129 and 300, but not at 256.
    """

    def current() -> int:
        return min(dict(_axes(search.program)).get(axis, 0) for axis in axes)

    passing = -1
    for size in LIKELY_SIZES:
        if size >= current() or _resize(search, axes, size):
            break
        passing = size
    while (failing := current()) - passing > 1:
        if not _resize(search, axes, middle := (passing + failing) // 2):
            passing = middle


def unit_axes(search: Search) -> bool:
    """Tries each axis at the size 1, the longest first."""
    longest_first = sorted(_axes(search.program), key=lambda pair: -pair[1])
    return sum(_resize(search, [axis], 1) for axis, size in longest_first if size > 1) > 0


def shorter_axes(search: Search) -> bool:
    """Shortens each axis. In a graph, equal sizes change together first, since they may have to match."""
    before, longest_first = search.case, sorted(_axes(search.program), key=lambda pair: -pair[1])
    for _, equal in itertools.groupby(longest_first, lambda pair: pair[1]) if search.program.is_graph else ():
        _shorten(search, [axis for axis, _ in equal])
    for axis, _ in longest_first:
        _shorten(search, [axis])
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
