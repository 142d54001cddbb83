"""Differentiates functions that only move elements. Running one on numbered elements shows where each went."""

from functools import cache
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.reference.derivatives.tape import Linear, NoDerivativeError
from difftest.reference.derivatives.variable import (
    Variable,
    active_in,
    change_in,
    derived,
    innermost,
    mapped,
    plain,
    rule,
    with_change,
    written_out,
)

_MOVES = """
    getitem setitem copy array asarray asanyarray ascontiguousarray reshape ravel flatten squeeze expand_dims
    transpose matrix_transpose permute_dims swapaxes moveaxis rollaxis atleast_1d atleast_2d flip fliplr flipud rot90
    roll broadcast_to broadcast_arrays tile repeat resize concatenate concat stack hstack vstack dstack column_stack
    block append insert delete split array_split unstack take take_along_axis choose compress extract diag diagonal
    diagflat tril triu sliding_window_view fftshift ifftshift meshgrid block_diag toeplitz
    atleast_3d hsplit vsplit dsplit circulant hankel convolution_matrix leslie
"""
_STATISTICS = {"maximum": np.max, "minimum": np.min, "mean": np.mean, "median": np.median}


@rule(*_MOVES.split())
def move(function: Any, *args: Any, **options: Any) -> Any:
    result = function(*plain(args), **plain(options))
    # Copy the variables, since a later assignment would change them.
    args, options = mapped(lambda variable: Variable(variable.value, variable.node), (args, options))

    def on_stand_ins(numbered: Variable | None) -> list[Any]:
        def stand_in(variable: Variable) -> Any:
            return (
                np.arange(1.0, variable.size + 1).reshape(variable.shape)
                if variable is numbered
                else np.zeros(variable.shape)
            )

        settings = {key: value for key, value in mapped(stand_in, options).items() if key != "dtype"}
        moved = function(*mapped(stand_in, args), **settings)
        return [np.asarray(item).real for item in (moved if isinstance(moved, tuple | list) else [moved])]

    blanks = cache(lambda: on_stand_ins(None))

    def link(operand: Variable, output: int) -> tuple[Any, Linear, Linear]:
        def origins() -> Any:
            """Returns the flat position in the operand that each element has come from, or -1."""
            return np.where(blanks()[output] == 0, on_stand_ins(operand)[output], 0).astype(np.intp) - 1

        def push(tangent: Any) -> Any:
            return np.concatenate([tangent.reshape(-1), np.zeros(1)])[origins()]

        return operand, push, lambda cotangent: scattered(cotangent, origins(), operand.shape)

    items = result if isinstance(result, tuple | list) else [result]
    moved = [
        derived(item, *(link(variable, n) for variable in active_in([args, options]))) for n, item in enumerate(items)
    ]
    return moved if isinstance(result, list) else tuple(moved) if isinstance(result, tuple) else moved[0]


def scattered(values: Any, positions: Any, shape: tuple[int, ...]) -> Any:
    """Adds up `values` at flat positions. Those at -1 are dropped."""
    kept = positions.reshape(-1) >= 0
    values, positions = values.reshape(-1)[kept], positions.reshape(-1)[kept]
    total = np.zeros_like(values, shape=int(np.prod(shape)))
    if np.bincount(positions).max(initial=0) > 1:
        np.add.at(total, positions, values)
    else:
        total[positions] = values
    return total.reshape(shape)


@rule("pad")
def _pad(function: Any, x: Any, pad_width: Any, mode: str = "constant", **options: Any) -> Any:
    if mode in _STATISTICS:
        return _padded_with(_STATISTICS[mode], x, pad_width, options.get("stat_length"))
    if mode not in ("constant", "edge", "reflect", "symmetric", "wrap") or "reflect_type" in options:
        raise NoDerivativeError(f"there is no rule for pad with the mode {mode!r}")
    return move(function, x, pad_width, mode, **options)


def _padded_with(statistic: Any, x: Any, widths: Any, lengths: Any) -> Any:
    widths, lengths = (np.broadcast_to(np.array(pairs), (x.ndim, 2)).tolist() for pairs in (widths, lengths))
    for axis in range(x.ndim):
        rows, (first, last) = np.moveaxis(x, axis, 0), lengths[axis]
        ends = rows[:first], rows[-(last or 0) :]
        before, after = (
            [statistic(end, 0, keepdims=True)] * width if width else []
            for end, width in zip(ends, widths[axis], strict=True)
        )
        x = np.moveaxis(np.concatenate([*before, rows, *after]), 0, axis)
    return x


@rule("view")
def _view(function: Any, x: Variable, dtype: Any) -> Any:
    """Differentiates a view of pairs of floats as complex numbers, or the reverse."""
    out = function(x.value, dtype)
    if not dtypes.is_inexact(out.dtype):
        return out
    if dtypes.real_of(out.dtype) != dtypes.real_of(x.dtype):
        raise NoDerivativeError("a view as floats of another width has no derivative")
    change = change_in(x)
    if out.size < x.size:
        change = change[..., 0::2] + 1j * change[..., 1::2]
    elif out.size > x.size:
        change = np.stack([change.real, change.imag], -1).reshape(out.shape)
    return with_change(out, change)


def mark_ties(x: Variable, tied: Any) -> None:
    if x.node and tied.any():
        x.node.kinks = tied if x.node.kinks is None else x.node.kinks | tied


@rule("argmax", "argmin")
def _arg_extreme(function: Any, x: Any, axis: Any = None, **options: Any) -> Any:
    values = innermost(x)
    places = function(values, axis, keepdims=True)
    winners = values == (values.flat[places] if axis is None else np.take_along_axis(values, places, axis))
    mark_ties(x, winners & (winners.sum(axis, keepdims=True) > 1))
    return function(x.value, axis, **options)


@rule("argsort", "argpartition", "lexsort")
def _order(function: Any, x: Any, *args: Any, **options: Any) -> Any:
    axis = options.get("axis", (*args, -1, -1)[function.__name__ == "argpartition"])
    for key in active_in(x):
        values, along = (innermost(key).reshape(-1), 0) if axis is None else (np.asarray(innermost(key)), axis)
        order = np.asarray(values.argsort(along))
        ranked = np.take_along_axis(np.asarray(values), order, along)
        equal = (ranked == np.roll(ranked, 1, along)) & (values.shape[along] > 1)
        tied = np.zeros(values.shape, bool)
        np.put_along_axis(tied, order, equal | np.roll(equal, -1, along), along)
        mark_ties(key, tied.reshape(key.shape))
    return function(plain(x), *args, **options)


@rule("searchsorted")
def _searchsorted(function: Any, ranked: Any, wanted: Any, *args: Any, **options: Any) -> Any:
    for side, other in [(ranked, wanted), (wanted, ranked)]:
        if isinstance(side, Variable):
            mark_ties(side, np.isin(np.asarray(innermost(side)), np.asarray(innermost(other))))
    return function(plain(ranked), plain(wanted), *args, **options)


@written_out("sort")
def _sort(x: Any, axis: Any = -1, **options: Any) -> Any:
    return np.take_along_axis(x, np.argsort(x, axis), axis)


@written_out("median")
def _median(x: Any, axis: int | None = None, keepdims: bool = False) -> Any:
    ranked = np.sort(x, axis)
    count = ranked.shape[axis or 0]
    return np.take(ranked, sorted({(count - 1) // 2, count // 2}), axis or 0).mean(axis or 0, keepdims=keepdims)


@rule("add.at", "subtract.at", "maximum.at", "minimum.at", "multiply.at")
def _at(function: Any, target: Any, index: Any, updates: Any) -> None:
    if not isinstance(target, Variable):
        raise NoDerivativeError("a scatter writes to an array that is made without np.zeros_like")
    kind, start = function.__self__, Variable(target.value, target.node)
    out = start.value.copy()
    function(out, index, plain(updates))
    places = np.arange(out.size).reshape(out.shape)[index]
    new = np.broadcast_to(plain(updates), places.shape)
    start_slope, update_slopes = _scatter_slopes(kind, start.value, new, places, out)
    target.become(
        derived(
            out,
            (start, lambda tangent: tangent * start_slope, lambda cotangent: cotangent * start_slope),
            (
                updates,
                lambda tangent: scattered(np.broadcast_to(tangent * update_slopes, places.shape), places, out.shape),
                lambda cotangent: cotangent.reshape(-1)[places] * update_slopes,
            ),
        )
    )


def _scatter_slopes(kind: np.ufunc, start: Any, new: Any, places: Any, out: Any) -> tuple[Any, Any]:
    """Returns the slopes of a scatter's result by the target's starting values, and by each update."""
    if kind in (np.add, np.subtract):
        return 1, kind(0, 1)
    if kind is np.multiply:
        factors = np.ones_like(out).reshape(-1)
        np.multiply.at(factors, places, new)
        return factors.reshape(out.shape), out.reshape(-1)[places] / new
    start, new, out = innermost([start, new, out])
    kept, taken = start == out, new == out.reshape(-1)[places]
    tied = kept + np.bincount(places[taken], minlength=out.size).reshape(out.shape) > 1
    return np.where(kept & tied, np.nan, kept), np.where(taken & tied.reshape(-1)[places], np.nan, taken)
