"""Differentiates reductions, cumulative ops and products of arrays."""

import math
import string
from typing import Any

import numpy as np

from difftest.reference.derivatives.linear import linear_in_each
from difftest.reference.derivatives.moves import scattered
from difftest.reference.derivatives.tape import Linear, NoDerivativeError
from difftest.reference.derivatives.variable import Variable, constant, derived, innermost, plain, rule, written_out


def _axes(x: Any, axis: Any) -> tuple[int, ...]:
    return tuple(range(x.ndim)) if axis is None else tuple(int(position) % x.ndim for position in np.ravel(axis))


def _weighted_sum(x: Variable, out: Any, axes: tuple[int, ...], weights: Any, keepdims: bool) -> Any:
    """Returns `out` as a reduction of `x` whose derivative is a sum with `weights`. `out` is as with keepdims."""

    def weigh(derivative: Any) -> Any:
        return derivative if weights is None else derivative * weights

    kept = derived(out, (x, lambda tangent: weigh(tangent).sum(axes, keepdims=True), weigh))
    return kept if keepdims else kept.squeeze(axes)


@written_out("sum")
def _sum(x: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False, **options: Any) -> Any:
    x, axes = np.where(options.pop("where"), x, 0) if "where" in options else x, _axes(x, axis)
    return _weighted_sum(x, x.value.sum(axes, keepdims=True, **options), axes, None, keepdims)


@written_out("prod")
def _prod(
    x: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False, initial: Any = 1, where: Any = True
) -> Any:
    x = x if where is True else np.where(where, x, 1)
    axes, values = _axes(x, axis), x.value
    is_zero = values == 0
    others = np.where(is_zero, 1, values).prod(axes, keepdims=True, initial=initial) / np.where(is_zero, 1, values)
    weights = np.where(is_zero.sum(axes, keepdims=True) > is_zero, 0, others)
    return _weighted_sum(x, values.prod(axes, keepdims=True, initial=initial), axes, weights, keepdims)


@rule("max", "min", "amax", "amin", "nanmax", "nanmin")
def _extreme(function: Any, x: Any, axis: Any = None, *, keepdims: bool = False, **options: Any) -> Any:
    axes = _axes(x, axis)
    out = function(x.value, axes, keepdims=True, **options)
    x.node.tape.met_an_extreme = True
    if x.node.tape.holds_extremes:
        return constant(out if keepdims else out.squeeze(axes))
    values, extreme = innermost([x, out])
    winners = (values == extreme) & options.get("where", True)
    count = winners.sum(axes, keepdims=True) + (extreme == options.get("initial", np.nan))
    share = 1 / np.maximum(count, 1) if x.node.tape.shares_ties else np.nan
    return _weighted_sum(x, out, axes, np.where(winners & (count > 1), share, winners), keepdims)


@rule("add.reduce", "multiply.reduce", "maximum.reduce", "minimum.reduce", "logaddexp.reduce")
def _ufunc_reduce(function: Any, x: Any, axis: Any = 0, dtype: Any = None, **options: Any) -> Any:
    same: Any = {np.add: np.sum, np.multiply: np.prod, np.maximum: np.max, np.minimum: np.min}
    return same.get(function.__self__, _logsumexp)(x, axis, **options)


@written_out("mean", "nanmean")
def _mean(x: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    return x.sum(axis, keepdims=keepdims) / np.float64(math.prod(x.shape[reduced] for reduced in _axes(x, axis)))


@written_out("var", "nanvar")
def _var(x: Any, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False) -> Any:
    count = math.prod(x.shape[reduced] for reduced in _axes(x, axis))
    return _squared(x - x.mean(axis, keepdims=True)).sum(axis, keepdims=keepdims) / np.float64(max(count - ddof, 0))


def _squared(x: Any) -> Any:
    return (x * x.conj()).real if np.iscomplexobj(x) else x * x


written_out("nansum")(_sum)
written_out("nanprod")(_prod)
written_out("std", "nanstd")(lambda *args, **options: np.sqrt(_var(*args, **options)))
written_out("ptp")(lambda x, *args, **options: x.max(*args, **options) - x.min(*args, **options))


@rule("trace")
def _trace(function: Any, x: Any, *args: Any, **options: Any) -> Any:
    diagonal = np.linalg.diagonal if function is np.linalg.trace else np.diagonal
    return diagonal(x, *args, **options).sum(-1)


@written_out("norm", "vector_norm")
def _norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    if ord not in (None, "fro") and len(_axes(x, axis)) > 1:
        raise NoDerivativeError("there is no rule for this norm of a matrix")
    if ord in (None, "fro", 2):
        return np.sqrt(_squared(x).sum(axis, keepdims=keepdims))
    if math.isinf(ord):
        return (np.max if ord > 0 else np.min)(np.abs(x), axis, keepdims=keepdims)
    return (np.abs(x) ** ord).sum(axis, keepdims=keepdims) ** (1 / ord)


def _shifted(x: Any, axis: Any) -> tuple[Any, Any]:
    """Returns `x` less its maximum, and the maximum. The shift cancels, so it is taken as a constant."""
    top = x.value.real.max(axis, keepdims=True, initial=-np.inf)
    return x - np.where(np.isfinite(top), top, 0), top


@written_out("logsumexp")
def _logsumexp(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    shifted, top = _shifted(a, axis)
    out = top + np.log(np.exp(shifted).sum(axis, keepdims=True))
    return out if keepdims else out.squeeze(axis)


@written_out("softmax")
def _softmax(x: Any, axis: Any = None) -> Any:
    weights = np.exp(_shifted(x, axis)[0])
    return weights / weights.sum(axis, keepdims=True)


@written_out("log_softmax")
def _log_softmax(x: Any, axis: Any = None) -> Any:
    shifted = _shifted(x, axis)[0]
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


@written_out("cumsum", "nancumsum")
def _cumsum(x: Any, axis: Any = None, dtype: Any = None) -> Any:
    x, axis = (x.reshape(-1), 0) if axis is None else (x, axis)

    def pull(cotangent: Any) -> Any:
        return np.flip(np.flip(cotangent, axis).cumsum(axis), axis)

    return derived(x.value.cumsum(axis), (x, lambda tangent: tangent.cumsum(axis), pull))


def _scan(combine: Any, x: Any, axis: Any) -> Any:
    """Returns the cumulative `combine` along an axis, in log2(length) rounds that each double the reach."""
    x, axis = (x.reshape(-1), 0) if axis is None else (x, axis)
    x, reach = np.moveaxis(x, axis, 0), 1
    while reach < len(x):
        x, reach = np.concatenate([x[:reach], combine(x[:-reach], x[reach:])]), 2 * reach
    return np.moveaxis(x, 0, axis)


written_out("cumprod", "nancumprod")(lambda x, axis=None, dtype=None: _scan(np.multiply, x, axis))


@rule(*(f"{name}.accumulate" for name in ("add", "multiply", "maximum", "minimum", "logaddexp")))
def _accumulate(function: Any, x: Any, axis: int = 0, dtype: Any = None) -> Any:
    return _cumsum(x, axis) if function.__self__ is np.add else _scan(function.__self__, x, axis)


@written_out("diff")
def _diff(x: Any, n: int = 1, axis: int = -1) -> Any:
    x = np.moveaxis(x, axis, 0)
    for _ in range(n):
        x = x[1:] - x[:-1]
    return np.moveaxis(x, 0, axis)


@written_out("matmul")
def _matmul(a: Any, b: Any) -> Any:
    if a.ndim == 1:
        return _matmul(a[None], b).squeeze(-2 if b.ndim > 1 else -1)
    if b.ndim == 1:
        return _matmul(a, b[:, None]).squeeze(-1)
    left, right = plain([a, b])
    return derived(
        left @ right,
        (a, lambda tangent: tangent @ right, lambda cotangent: cotangent @ right.mT),
        (b, lambda tangent: left @ tangent, lambda cotangent: left.mT @ cotangent),
    )


@written_out("tensordot")
def _tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    a_axes, b_axes = (range(-axes, 0), range(axes)) if isinstance(axes, int) else (_axes(a, axes[0]), _axes(b, axes[1]))
    a, b = np.moveaxis(a, a_axes, range(-len(a_axes), 0)), np.moveaxis(b, b_axes, range(len(b_axes)))
    rows, inner, columns = a.shape[: a.ndim - len(a_axes)], b.shape[: len(a_axes)], b.shape[len(a_axes) :]
    m, k, n = map(math.prod, (rows, inner, columns))
    return (a.reshape(m, k) @ b.reshape(k, n)).reshape((*rows, *columns))


def _contraction(axis_of_b: int) -> Any:
    return lambda a, b: _tensordot(a, b, (-1, axis_of_b)) if np.ndim(a) and np.ndim(b) else a * b


written_out("dot")(_contraction(-2))
written_out("inner")(_contraction(-1))
written_out("outer")(lambda a, b: a.reshape(-1, 1) * b.reshape(1, -1))
written_out("vdot")(lambda a, b: (a.reshape(-1).conj() * b.reshape(-1)).sum())
written_out("vecdot")(lambda a, b, axis=-1: (a.conj() * b).sum(axis))
written_out("matvec")(lambda a, b: (a @ b[..., None])[..., 0])
written_out("vecmat")(lambda a, b: (a.conj()[..., None, :] @ b)[..., 0, :])


@rule("convolve")
def _convolve(function: Any, a: Any, v: Any, mode: str = "full", **options: Any) -> Any:
    if function is not np.convolve:  # SciPy's takes any number of axes, and has another meaning of "same".
        return linear_in_each(function, a, v, mode, **options)
    a, v = (a, v) if len(a) >= len(v) else (v, a)
    full = np.lib.stride_tricks.sliding_window_view(np.pad(a, len(v) - 1), len(v)) @ v[::-1]
    start, size = {"full": (0, len(full)), "same": ((len(v) - 1) // 2, len(a))}.get(mode, (len(v) - 1, 0))
    return full[start : start + (size or len(a) - len(v) + 1)]


def _subscripts(args: tuple[Any, ...]) -> tuple[list[Any], list[str], str]:
    """Returns the operands of an einsum, the letters of each, and those of the result, with nothing left implicit."""
    if isinstance(args[0], str):
        text, operands = args[0].replace(" ", ""), list(args[1:])
    else:
        words = ["".join("..." if n is ... else string.ascii_letters[n] for n in labels) for labels in args[1::2]]
        result = "".join("..." if n is ... else string.ascii_letters[n] for n in args[-1]) if len(args) % 2 else None
        text, operands = ",".join(words) + ("" if result is None else f"->{result}"), list(args[:-1:2])
    given, arrow, wanted = text.partition("->")
    if not arrow:
        wanted = "..." + "".join(sorted(letter for letter in given if letter.isalpha() and given.count(letter) == 1))
    spans = [np.ndim(x) - len(word.replace("...", "")) for x, word in zip(operands, given.split(","), strict=True)]
    spare = "".join(letter for letter in string.ascii_letters if letter not in text)[: max(spans)]
    words = [
        word.replace("...", spare[len(spare) - span :]) for word, span in zip(given.split(","), spans, strict=True)
    ]
    return operands, words, wanted.replace("...", spare)


@written_out("einsum")
def _einsum(*args: Any, **options: Any) -> Any:
    operands, words, wanted = _subscripts(args)
    values, whole = plain(operands), f"{','.join(words)}->{wanted}"

    def link(index: int) -> tuple[Any, Linear, Linear]:
        before, after, word = values[:index], values[index + 1 :], words[index]

        def pull(cotangent: Any) -> Any:
            others = [*words[:index], *words[index + 1 :], wanted]
            kept = "".join(letter for letter in dict.fromkeys(word) if letter in "".join(others))
            summed = np.einsum(f"{','.join(others)}->{kept}", *before, *after, cotangent, **options)
            spread = summed[tuple(slice(None) if letter in kept else None for letter in dict.fromkeys(word))]
            if len(set(word)) == len(word):
                return spread
            # A repeated letter reads a diagonal.
            shape = values[index].shape
            places = np.einsum(f"{word}->{''.join(dict.fromkeys(word))}", np.arange(math.prod(shape)).reshape(shape))
            return scattered(np.broadcast_to(spread, places.shape), places, shape)

        return operands[index], lambda tangent: np.einsum(whole, *before, tangent, *after, **options), pull

    return derived(np.einsum(whole, *values, **options), *map(link, range(len(operands))))
