"""The forms of factorizations, solvers and FFTs. They are judged normwise, as the catalog's are."""

from collections.abc import Iterable

from difftest.readers.forms.form import Equation, Form, Rule, catalog_spec, ints, labels


def _form(equation: Equation, names: Iterable[str], numpy: str, jax: str, compare: str = "", core: int = 2) -> Form:
    """All but the last `core` axes of the last input are batch axes, which every array has."""
    batch = len(equation.inputs[-1].shape) - core
    inputs, outputs = (
        [labels(len(value.shape), range(batch, len(value.shape))) for value in values]
        for values in (equation.inputs, equation.outputs)
    )
    output = {"error": "normwise"} | ({"compare": compare} if compare else {})
    return Form(dict(zip(names, inputs, strict=True)), outputs, numpy, jax, output=output)


def _compare(op: str, order: str = "out") -> str:
    """Returns the catalog's way to compare a factorization, whose parts it has in `order`."""
    return f"(lambda out: {catalog_spec(op).output.compare})({order})"


def _fft(equation: Equation) -> Form:
    kind, lengths = equation.params["fft_type"].name, ints(equation.params["fft_lengths"])
    numpy = f"np.fft.{kind.lower()}n(x, {lengths}, {tuple(range(-len(lengths), 0))})"
    numpy = f"np.fft.{kind.lower()}(x, {lengths[0]})" if len(lengths) == 1 else numpy
    return _form(equation, "x", numpy, f"lax.fft(x, {kind.lower()!r}, {lengths})", core=len(lengths))


def _cholesky(equation: Equation) -> Form:
    return _form(equation, "a", "np.linalg.cholesky(a)", "lax.linalg.cholesky(a, symmetrize_input=False)")


def _triangular_solve(equation: Equation) -> Form:
    flags = {key: equation.params[key] for key in ("left_side", "lower", "transpose_a", "conjugate_a", "unit_diagonal")}
    numpy = f"matrices.solve_triangular(a, b, {', '.join(map(str, flags.values()))})"
    jax = f"lax.linalg.triangular_solve(a, b, {', '.join(f'{key}={flag}' for key, flag in flags.items())})"
    return _form(equation, "ab", numpy, jax)


def _tridiagonal_solve(equation: Equation) -> Form | None:
    if equation.params["perturb_singular"]:
        return None
    numpy = "np.linalg.solve(matrices.tridiagonal(below, diagonal, above), b)"
    jax = "lax.linalg.tridiagonal_solve(below, diagonal, above, b)"
    return _form(equation, ["below", "diagonal", "above", "b"], numpy, jax)


def _householder_product(equation: Equation) -> Form:
    return _form(
        equation, ["a", "taus"], "matrices.reflections(a, taus)", "lax.linalg.householder_product(a, taus)", core=1
    )


def _lu(equation: Equation) -> Form:
    return _form(equation, "a", "matrices.lu(a)", "tuple(lax.linalg.lu(a))", "matrices.from_lu(out[0], out[2])")


def _qr(equation: Equation) -> Form | None:
    if equation.params["pivoting"]:
        return None
    is_full = equation.params["full_matrices"]
    numpy = f"tuple(np.linalg.qr(a, {'complete' if is_full else 'reduced'!r}))"
    return _form(equation, "a", numpy, f"tuple(lax.linalg.qr(a, full_matrices={is_full}))", _compare("qr"))


def _eigh(equation: Equation) -> Form | None:
    if equation.params["subset_by_index"] or equation.params["algorithm"] or not equation.params["sort_eigenvalues"]:
        return None
    is_lower = equation.params["lower"]
    numpy = f"tuple(np.linalg.eigh(a, {'L' if is_lower else 'U'!r}))[::-1]"
    jax = f"tuple(lax.linalg.eigh(a, lower={is_lower}, symmetrize_input=False))"
    return _form(equation, "a", numpy, jax, _compare("eigh", "out[::-1]"))


def _svd(equation: Equation) -> Form | None:
    if equation.params["subset_by_index"] or equation.params["algorithm"]:
        return None
    if not equation.params["compute_uv"]:
        return _form(
            equation, "a", "np.linalg.svd(a, compute_uv=False)", "lax.linalg.svd(a, compute_uv=False)", "out[..., None]"
        )
    # The primitive gives the singular values first, and the functions give them second.
    reordered, options = "(lambda u, s, vh: (s, u, vh))", f"a, full_matrices={equation.params['full_matrices']}"
    texts = f"{reordered}(*np.linalg.svd({options}))", f"{reordered}(*lax.linalg.svd({options}))"
    return _form(equation, "a", *texts, _compare("svd", "(out[1], out[0], out[2])"))


RULES: dict[str, Rule] = {
    "fft": _fft,
    "cholesky": _cholesky,
    "triangular_solve": _triangular_solve,
    "tridiagonal_solve": _tridiagonal_solve,
    "householder_product": _householder_product,
    "lu": _lu,
    "qr": _qr,
    "eigh": _eigh,
    "svd": _svd,
}
