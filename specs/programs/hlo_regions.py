"""StableHLO's ops that apply a region, in NumPy. `function` evaluates the region on many elements at once."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import indexing
import numpy as np
import reducing
import windows

Arrays = tuple[Any, ...]
Function = Callable[..., Arrays]


def _wide(x: Any) -> Any:
    """A region is evaluated as a graph is, with its floats in double precision."""
    is_whole = x.dtype.kind in "biu" or "int" in x.dtype.name
    return x if is_whole or x.dtype.char in "dDgG" else x.astype(complex if x.dtype.kind == "c" else float)


def _spread(function: Function) -> Function:
    """Gives each result the shape of the operands, which one that is a constant lacks."""
    return lambda *xs: tuple(
        np.broadcast_to(y, xs[0].shape) if np.shape(y) != xs[0].shape else y for y in function(*xs)
    )


def _differ(first: Arrays, second: Arrays) -> Arrays:
    """Masks of where two evaluations differ by more than their own rounding."""

    def mask(a: Any, b: Any) -> Any:
        a, b = _wide(np.asarray(a)), _wide(np.asarray(b))
        if a.dtype.kind not in "fc":
            return a != b
        return ~np.isclose(a, b, 1e-9, 1e-12 * np.abs(a[np.isfinite(a)]).max(initial=0), equal_nan=True)

    return tuple(map(mask, first, second))


def apply(function: Function, arrays: Arrays) -> Any:
    return _spread(function)(*map(_wide, arrays))[0]


def fold(function: Function, arrays: Arrays, starts: Arrays, over: tuple[int, ...]) -> Arrays:
    return tuple(reducing.fold(_spread(function), list(map(_wide, arrays)), list(map(_wide, starts)), over))


def fold_is_open(function: Function, arrays: Arrays, starts: Arrays, over: tuple[int, ...]) -> Arrays:
    """Where the result depends on the order of the elements or of the operands, both of which are left open."""
    count, forward = len(arrays), fold(function, arrays, starts, over)
    backward = fold(function, tuple(np.flip(x, over) for x in arrays), starts, over)
    swapped = fold(lambda *xs: function(*xs[count:], *xs[:count]), arrays, starts, over)
    return tuple(map(np.logical_or, _differ(forward, backward), _differ(forward, swapped)))


def _exchanges(n: int) -> Iterator[tuple[Any, Any]]:
    """The stages of Batcher's merge exchange, which sorts by comparisons that don't depend on the values."""
    places, top = np.arange(n), 1 << max((n - 1).bit_length() - 1, 0)
    for p in (top >> shift for shift in range(top.bit_length())):
        q, r, d = top, 0, p
        while d:
            low = places[(places < n - d) & (places & p == r)]
            yield low, low + d
            q, r, d = q // 2, p, q - p


def _less(function: Function, rows: Sequence[Any], left: Any, right: Any) -> Any:
    return _spread(function)(*(x[side] for x in rows for side in (left, right)))[0]


def _order(function: Function, arrays: Arrays, axis: int) -> tuple[list[Any], Any]:
    """The arrays sorted along their first axis, and where each element came from. Ties keep their order."""
    rows = [np.array(np.moveaxis(_wide(np.asarray(x)), axis, 0)) for x in arrays]
    order = (np.zeros(rows[0].shape, int).T + np.arange(len(rows[0]))).T
    for low, high in _exchanges(len(order)):
        forward, backward = _less(function, rows, low, high), _less(function, rows, high, low)
        swaps = np.where(forward == backward, order[high] < order[low], backward)
        for x in (*rows, order):
            x[low], x[high] = np.where(swaps, x[high], x[low]), np.where(swaps, x[low], x[high])
    return rows, order


def sort(function: Function, arrays: Arrays, axis: int) -> Arrays:
    order = np.moveaxis(_order(function, arrays, axis)[1], 0, axis)
    return tuple(np.take_along_axis(x, order, axis) for x in arrays)


def sort_is_open(function: Function, arrays: Arrays, axis: int, is_stable: bool) -> Arrays:
    """The ties of an unstable sort that can be told apart, and the rows on which the comparator is no order."""
    rows, order = _order(function, arrays, axis)
    places = np.arange(len(order))

    def rises(left: Any, right: Any) -> Any:
        return _less(function, rows, left, right) & ~_less(function, rows, right, left)

    ranks = np.concatenate([np.zeros_like(order[:1]), np.cumsum(rises(places[:-1], places[1:]), 0)])
    pairs = [(places[: -(1 << n)], places[1 << n :]) for n in range(len(places).bit_length())]
    pairs += [(0 * places, places), (places, 0 * places + len(places) - 1)]
    is_no_order = np.any([((rises(a, b) != (ranks[a] < ranks[b])) | rises(b, a)).any(0) for a, b in pairs], 0)
    # A comparator that puts an element before itself says nothing of the order of ties.
    ties_are_open = _less(function, rows, places, places).any(0) | (not is_stable)
    runs = ranks + len(order) * np.arange(order[0].size).reshape(order.shape[1:])

    def mask(x: Any) -> Any:
        is_same = (x[1:] == x[:-1]) | ((x[1:] != x[1:]) & (x[:-1] != x[:-1]))
        is_same &= np.signbit(x[1:]) == np.signbit(x[:-1]) if x.dtype.kind == "f" else True
        mixed = runs[1:][(ranks[1:] == ranks[:-1]) & ~is_same]
        return np.moveaxis((np.isin(runs, mixed) & ties_are_open) | is_no_order, 0, axis)

    return tuple(map(mask, rows))


def _accumulated(function: Function, arrays: Arrays, places: Any, updates: Arrays) -> Arrays:
    """Combines each update with the element at its flat place, in order. Each round takes one for every place."""
    results, order = [_wide(x).reshape(-1).copy() for x in arrays], np.argsort(places, kind="stable")
    turns = np.arange(len(places)) - np.searchsorted(places[order], places[order])
    by_turn = np.split(order[np.argsort(turns, kind="stable")], np.cumsum(np.bincount(turns))[:-1])
    for chosen in by_turn:
        where = places[chosen]
        combined = _spread(function)(*(x[where] for x in results), *(_wide(x)[chosen] for x in updates))
        for result, values in zip(results, combined, strict=True):
            result[where] = values
    return tuple(result.reshape(arrays[0].shape) for result in results)


def scatter(function: Function, arrays: Arrays, indices: Any, updates: Arrays, numbers: Any, step: int = 1) -> Arrays:
    places, is_inside, _ = indexing.scatter_places(arrays[0].shape, indices, updates[0].shape, numbers)
    return _accumulated(function, arrays, places[is_inside][::step], tuple(x[is_inside][::step] for x in updates))


def scatter_is_open(x: Any, indices: Any, updates: Any, numbers: Any, is_unique: bool) -> Any:
    """Where indices that are said to be unique are not, and where a window lies partly outside.

    StableHLO's specification applies the part of such a window that is inside, and XLA's drops all of it.
    """
    places, is_inside, fits = indexing.scatter_places(x.shape, indices, updates.shape, numbers)
    counts, strays = (np.bincount(places[mask], minlength=x.size) for mask in (is_inside, is_inside & ~fits))
    return (((counts > 1) & is_unique) | (strays > 0)).reshape(x.shape)


def scatter_depends_on_order(function: Function, arrays: Arrays, indices: Any, updates: Arrays, numbers: Any) -> Arrays:
    return _differ(*(scatter(function, arrays, indices, updates, numbers, step) for step in (1, -1)))


def select_and_scatter(function: Function, x: Any, source: Any, start: Any, *geometry: Any, step: int = 1) -> Any:
    """`function` has both regions: it takes two pairs, and selects from the first and combines the second."""
    values, everywhere = _wide(np.asarray(x)).reshape(-1), np.arange(x.size).reshape(x.shape)
    chosen, *others = windows.contents(everywhere, -1, *geometry).reshape(-1, source.size)
    for other in others:
        pair, idle = (values[chosen], values[other]), np.zeros(source.size, _wide(start).dtype)
        keeps = _spread(function)(*pair, idle, idle)[0]
        chosen = np.where((other < 0) | ((chosen >= 0) & keeps), chosen, other)

    def combined(current: Any, update: Any) -> Arrays:
        return function(*[np.zeros(current.shape, values.dtype)] * 2, current, update)[1:]

    updates = (source.reshape(-1)[chosen >= 0][::step],)
    return _accumulated(combined, (np.broadcast_to(start, x.shape),), chosen[chosen >= 0][::step], updates)[0]


def selection_depends_on_order(*arguments: Any) -> Any:
    return _differ((select_and_scatter(*arguments),), (select_and_scatter(*arguments, step=-1),))[0]
