"""Matrices of a given kind, and the linear algebra that NumPy lacks. Leading axes are batch axes."""

from typing import Any

import numpy as np
import scipy


def most(dtype: Any) -> float:
    """LAPACK's safe maximum. Past it, reciprocals lose digits to flushing, and a float64 reference may overflow."""
    info = np.finfo(np.promote_types(dtype, np.float32))  # It has no 16-bit routines.
    return float(info.eps) / float(info.tiny)


def adjoint(a: Any) -> Any:
    return a.conj().mT


def hermitian(a: Any) -> Any:
    return a / 2 + adjoint(a) / 2


def _norm(a: Any) -> Any:
    return np.sqrt((np.abs(a) ** 2).sum((-2, -1), keepdims=True))


def positive_definite(a: Any) -> Any:
    """With a condition number of at most 1,001."""
    return a @ adjoint(a) + np.eye(a.shape[-1]) * (_norm(a) ** 2 + 1e-6) / 1000


def full_rank(a: Any) -> Any:
    """With the same singular vectors, and a condition number of at most 101."""
    u, s, vh = np.linalg.svd(a, full_matrices=False)
    return (u * (s + (s[..., :1] + 1e-6) / 100)[..., None, :]) @ vh


def dominant(a: Any) -> Any:
    """Scaled, so that either triangle is well conditioned with its own diagonal or with ones."""
    return a / (_norm(a) + 1e-6) * 0.9 + np.eye(a.shape[-1]) * np.where(a.real < 0, -2, 1)


def solve_triangular(a: Any, b: Any, left: bool, lower: bool, transpose: bool, conjugate: bool, unit: bool) -> Any:
    a = np.where(np.eye(a.shape[-1], dtype=bool) & unit, 1, np.tril(a) if lower else np.triu(a))
    a = a.conj() if conjugate else a
    is_transposed = transpose == left
    a, b = (a.mT if is_transposed else a), (b if left else b.mT)
    # Pivoting would swap the rows of a lower triangle and lose digits. Reversed, it is upper, and none are swapped.
    order = slice(None, None, -1 if lower != is_transposed else 1)
    x = np.linalg.solve(a[..., order, order], b[..., order, :])[..., order, :]
    return x if left else x.mT


def determinant(a: Any) -> Any:
    """NumPy goes by way of the logarithm, which loses digits unless the entries are near 1."""
    scale = np.abs(a).max((-2, -1), initial=1e-300)
    return np.linalg.det(a / scale[..., None, None]) * scale ** a.shape[-1]


def tridiagonal(below: Any, diagonal: Any, above: Any) -> Any:
    n = diagonal.shape[-1]
    return below[..., None] * np.eye(n, k=-1) + diagonal[..., None] * np.eye(n) + above[..., None] * np.eye(n, k=1)


def product(u: Any, s: Any, vh: Any) -> Any:
    """Of a singular value or eigenvalue decomposition. Surplus vectors are left out."""
    k = s.shape[-1]
    return (u[..., :k] * s[..., None, :]) @ vh[..., :k, :]


def power_sums(values: Any) -> Any:
    """Unlike the eigenvalues of a general matrix, these have an order and are well conditioned."""
    return np.stack([(values**power).sum(-1) for power in (1, 2, 3)], -1)[..., None, :]


def reflections(a: Any, taus: Any) -> Any:
    """The leading columns of the product of the Householder reflections whose vectors are below the diagonal."""
    q = np.zeros_like(a) + np.eye(*a.shape[-2:])
    vectors = np.tril(a, -1) + q
    for i in reversed(range(taus.shape[-1])):
        v = vectors[..., i : i + 1]
        q = q - taus[..., i, None, None] * v * (adjoint(v) @ q)
    return q


def lu(a: Any) -> tuple[Any, Any, Any]:
    """Both factors in one matrix, the row that each was swapped with, and the order of the rows that results."""
    packed, swaps = np.zeros_like(a), np.zeros((*a.shape[:-2], min(a.shape[-2:])), np.int32)
    order = np.zeros(a.shape[:-1], np.int32) + np.arange(a.shape[-2], dtype=np.int32)
    for at in np.ndindex(a.shape[:-2]):
        packed[at], swaps[at] = scipy.linalg.lu_factor(a[at])
        for row, other in enumerate(swaps[at]):
            order[at][[row, other]] = order[at][[other, row]]
    return packed, swaps, order


def from_lu(packed: Any, order: Any) -> Any:
    (m, n), k = packed.shape[-2:], min(packed.shape[-2:])
    rows = (np.tril(packed[..., :k], -1) + np.eye(m, k)) @ np.triu(packed[..., :k, :n])
    return np.take_along_axis(rows, np.argsort(order)[..., None], -2)


def norm(a: Any, order: Any) -> Any:
    if order == "fro":
        return _norm(a)[..., 0, 0]
    if order in (2, "nuc"):
        values = np.linalg.svdvals(a)
        return values[..., 0] if order == 2 else values.sum(-1)
    sums = np.abs(a).sum(-2 if abs(order) == 1 else -1)
    return sums.max(-1) if order > 0 else sums.min(-1)


def of_eigenvalues(function: Any, a: Any) -> Any:
    """A function of a Hermitian matrix."""
    values, vectors = np.linalg.eigh(a)
    return product(vectors, function(values), adjoint(vectors))
