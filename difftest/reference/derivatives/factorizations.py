"""Differentiates matrix factorizations and the pseudoinverse.

Each rule is the derivative of what NumPy computes, so the triangle that NumPy doesn't read has a derivative of zero.
"""

from typing import Any

import numpy as np

from difftest.reference.derivatives.tape import NoDerivativeError
from difftest.reference.derivatives.variable import Variable, change_in, rule, with_change, written_out

_LEAST_GAP = 1e-3
"""Eigenvalues that are equal have no derivative. Within this share of the largest, their vectors are not known well."""


def _adjoint(a: Any) -> Any:
    return a.conj().mT


def _diagonal(a: Any) -> Any:
    return np.diagonal(a, axis1=-2, axis2=-1)


def _change_in(a: Variable, name: str) -> Any:
    if a.is_nested:
        raise NoDerivativeError(f"there is no rule for the second derivative of {name}")
    return change_in(a)


def _refuse_scipys(function: Any) -> None:
    """SciPy's functions of the same names have other arguments and defaults."""
    if function.__module__.startswith("scipy"):
        raise NoDerivativeError(f"there is no rule for SciPy's {function.__name__}")


def _from_a_triangle(a: Any, *, is_upper: bool) -> Any:
    """Returns the Hermitian matrix that one triangle stands for."""
    strict = np.triu(a, 1) if is_upper else np.tril(a, -1)
    return strict + _adjoint(strict) + a.real * np.eye(a.shape[-1])


def _where_apart(values: Any, *, from_zero: bool = False) -> Any:
    """Returns 1 for each value that is well apart from the others in its row, and NaN for the rest."""
    values = np.asarray(values)
    gaps = np.abs(values[..., None] - values[..., None, :]) + np.diag(np.full(values.shape[-1], np.inf))
    least = np.minimum(gaps.min(-1, initial=np.inf), np.abs(values) if from_zero else np.inf)
    return np.where(least > _LEAST_GAP * np.abs(values).max(-1, keepdims=True, initial=0), 1, np.nan)


def _reciprocal_gaps(values: Any) -> Any:
    """Returns the matrix of 1 / (values[j] - values[i]), with zeros on its diagonal."""
    identity = np.eye(values.shape[-1])
    return (1 - identity) / (values[..., None, :] - values[..., None] + identity)


@rule("cholesky")
def _cholesky(function: Any, a: Variable, upper: bool = False) -> Any:
    _refuse_scipys(function)
    change, factor = _from_a_triangle(_change_in(a, "cholesky"), is_upper=upper), function(a.value, upper=upper)
    lower, n = _adjoint(factor) if upper else factor, a.shape[-1]
    whitened = np.linalg.solve(lower, _adjoint(np.linalg.solve(lower, change)))
    slope = np.tril(lower @ (whitened * (np.tri(n) - np.eye(n) / 2)))
    return with_change(factor, _adjoint(slope) if upper else slope)


@written_out("eigvalsh")
def _eigvalsh(a: Any, UPLO: Any = "L") -> Any:
    return np.linalg.eigh(a, UPLO)[0]


@rule("eigh")
def _eigh(function: Any, a: Variable, UPLO: str = "L") -> Any:
    """The phase of a complex eigenvector is arbitrary, so only what doesn't depend on it has a derivative."""
    _refuse_scipys(function)
    change = _from_a_triangle(_change_in(a, "eigh"), is_upper=UPLO.upper() == "U")
    values, vectors = result = function(a.value, UPLO)
    rotated, apart = _adjoint(vectors) @ change @ vectors, _where_apart(values)
    turn = vectors @ (_reciprocal_gaps(values) * rotated) * apart[..., None, :]
    return type(result)(with_change(values, _diagonal(rotated).real * apart), with_change(vectors, turn))


@written_out("svdvals")
def _svdvals(a: Variable) -> Any:
    return np.linalg.svd(a, compute_uv=False)


@rule("svd")
def _svd(function: Any, a: Variable, full_matrices: bool = True, compute_uv: bool = True) -> Any:
    if compute_uv and full_matrices and a.shape[-2] != a.shape[-1]:
        raise NoDerivativeError("the singular vectors that complete a basis are not unique")
    change = _change_in(a, "svd")
    u, values, vh = result = function(a.value, full_matrices=False)
    v, apart = _adjoint(vh), _where_apart(values, from_zero=True)
    rotated = _adjoint(u) @ change @ v
    singular_values = with_change(values, _diagonal(rotated).real * apart)
    if not compute_uv:
        return singular_values
    row, gaps = values[..., None, :], _reciprocal_gaps(values * values)
    left, right = rotated * row, values[..., None] * rotated
    phase = (rotated - _adjoint(rotated)) * np.eye(values.shape[-1]) / (2 * row)
    turn_u, turn_v = u @ (gaps * (left + _adjoint(left)) + phase), v @ (gaps * (right + _adjoint(right)))
    if a.shape[-2] > a.shape[-1]:
        turn_u = turn_u + (change @ v - u @ rotated) / row
    if a.shape[-2] < a.shape[-1]:
        turn_v = turn_v + (_adjoint(change) @ u - v @ _adjoint(rotated)) / row
    u, vh = with_change(u, turn_u * apart[..., None, :]), with_change(vh, _adjoint(turn_v * apart[..., None, :]))
    return getattr(result, "_make", tuple)([u, singular_values, vh])


@rule("pinv")
def _pinv(function: Any, a: Variable) -> Any:
    """The pseudoinverse jumps where the rank changes, so it has a derivative only at full rank."""
    change, matrix = _change_in(a, "pinv"), a.value
    inverse, (rows, columns) = function(matrix), a.shape[-2:]
    slope = -inverse @ change @ inverse
    if rows > columns:
        slope = slope + inverse @ _adjoint(inverse) @ _adjoint(change) @ (np.eye(rows) - matrix @ inverse)
    if rows < columns:
        slope = slope + (np.eye(columns) - inverse @ matrix) @ _adjoint(change) @ _adjoint(inverse) @ inverse
    values = np.linalg.svdvals(np.asarray(matrix))
    is_full = (values > _LEAST_GAP * values[..., :1]).all(-1)
    return with_change(inverse, slope * np.where(is_full, 1, np.nan)[..., None, None])
