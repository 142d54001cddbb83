"""Differentiates solutions of linear systems, functions of a matrix, and FFTs."""

from functools import partial
from typing import Any

import numpy as np

from difftest.reference.derivatives.variable import as_array, derived, innermost, plain, rule, written_out


@written_out("solve")
def _solve(a: Any, b: Any) -> Any:
    if b.ndim == 1:
        return _solve(a, b[:, None])[..., 0]
    matrix = plain(a)
    out = np.linalg.solve(matrix, plain(b))

    def pull(cotangent: Any) -> Any:
        return np.linalg.solve(matrix.mT, cotangent)

    return derived(
        out,
        (a, lambda tangent: -np.linalg.solve(matrix, tangent @ out), lambda cotangent: -pull(cotangent) @ out.mT),
        (b, lambda tangent: np.linalg.solve(matrix, tangent), pull),
    )


@written_out("inv")
def _inv(a: Any) -> Any:
    return _solve(a, np.eye(a.shape[-1]))


def _log_determinant_link(a: Any, factor: Any) -> Any:
    values = a.value

    def slope() -> Any:
        # A singular matrix gives NaN, and must not stop the others.
        singular = (np.linalg.slogdet(innermost(values)).sign == 0)[..., None, None]
        inverse = np.linalg.inv(np.where(singular, np.eye(values.shape[-1]), values))
        return np.where(singular, np.nan, inverse.mT * as_array(factor)[..., None, None])

    return a, lambda tangent: (tangent * slope()).sum((-2, -1)), lambda cotangent: cotangent[..., None, None] * slope()


@rule("det")
def _det(function: Any, a: Any) -> Any:
    out = function(a.value)
    return derived(out, _log_determinant_link(a, out))


@rule("slogdet")
def _slogdet(function: Any, a: Any) -> Any:
    result = function(a.value)
    logarithm = derived(result.logabsdet + 0j, _log_determinant_link(a, 1))
    turn = logarithm.imag if np.iscomplexobj(a.value) else None
    return type(result)(result.sign if turn is None else result.sign * np.exp(1j * turn), logarithm.real)


@rule("expm")
def _expm(function: Any, a: Any) -> Any:
    values, n = a.value, a.shape[-1]

    def frechet(at: Any, direction: Any) -> Any:
        """The derivative of the exponential is a corner of the exponential of a block matrix."""
        return function(np.block([[at, direction], [np.zeros(at.shape), at]]))[..., :n, n:]

    return derived(function(values), (a, partial(frechet, values), partial(frechet, values.mT)))


@written_out("matrix_power")
def _matrix_power(a: Any, n: int) -> Any:
    factor, result = a if n >= 0 else _inv(a), np.broadcast_to(np.eye(a.shape[-1]), a.shape)
    for _ in range(abs(n)):
        result = result @ factor
    return result


@rule("companion", "fiedler_companion")
def _companion(function: Any, coefficients: Any) -> Any:
    """Each entry is 0, 1 or a coefficient over the first. The matrix of 1, -2, -3, ... shows which."""
    places = function(np.append(1.0, -np.arange(2, len(coefficients) + 1))).astype(int)
    return np.concatenate([[0.0, 1.0], -coefficients[1:] / coefficients[0]])[places]


def _with_length(x: Any, n: int | None, axis: int) -> Any:
    """Returns `x` cut or padded with zeros to the length `n` along an axis."""
    x = np.moveaxis(x, axis, -1)[..., :n]
    return np.moveaxis(np.pad(x, [(0, 0)] * (x.ndim - 1) + [(0, n - x.shape[-1])]) if n else x, -1, axis)


@rule("fft", "ifft")
def _fft(function: Any, x: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> Any:
    """Differentiates an FFT. The transform's matrix is symmetric, so one function serves as push and pull."""

    def transform(values: Any) -> Any:
        return function(values, axis=axis, norm=norm)

    x = _with_length(x, n, axis)
    return derived(transform(x.value), (x, transform, transform))


@written_out("rfft")
def _rfft(x: Any, n: int | None = None, axis: int = -1, norm: Any = None) -> Any:
    whole = np.fft.fft(x, n, axis, norm)
    return _with_length(whole, whole.shape[axis] // 2 + 1, axis)


@written_out("irfft")
def _irfft(x: Any, n: int | None = None, axis: int = -1, norm: Any = None) -> Any:
    n = n or 2 * (x.shape[axis] - 1)
    half = np.moveaxis(_with_length(x, n // 2 + 1, axis), axis, -1)
    whole = np.concatenate([half, half[..., (n - 1) // 2 : 0 : -1].conj()], -1)
    return np.moveaxis(np.fft.ifft(whole, norm=norm).real, -1, axis)


def _along_each(last: Any, others: Any, *, last_goes_first: bool = True) -> Any:
    def transform(x: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Any:
        axes = list(range(-len(s or x.shape), 0) if axes is None else axes)
        steps = list(zip([others] * (len(axes) - 1) + [last], s or [None] * len(axes), axes, strict=True))
        for function, n, axis in reversed(steps) if last_goes_first else steps:
            x = function(x, n, axis, norm)
        return x

    return transform


written_out("fftn")(_along_each(np.fft.fft, np.fft.fft))
written_out("ifftn")(_along_each(np.fft.ifft, np.fft.ifft))
written_out("rfftn")(_along_each(np.fft.rfft, np.fft.fft))
written_out("irfftn")(_along_each(np.fft.irfft, np.fft.ifft, last_goes_first=False))
written_out("fft2")(lambda x, s=None, axes=(-2, -1), norm=None: np.fft.fftn(x, s, axes, norm))
written_out("ifft2")(lambda x, s=None, axes=(-2, -1), norm=None: np.fft.ifftn(x, s, axes, norm))
