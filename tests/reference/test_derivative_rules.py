"""Each rule against differences, at points where those are good, and forward against reverse."""

from functools import partial

import numpy as np
import pytest
import scipy

from difftest.reference.derivatives import directions, variable
from difftest.reference.derivatives.partials import PARTIALS
from difftest.reference.derivatives.tape import NoDerivativeError
from difftest.spec import scope

RNG = np.random.default_rng(0)


def check(function, x):
    def recorded():
        return directions.record(lambda inputs: function(inputs["x"]), {"x": x}, "x", None)

    def random():
        return RNG.normal(size=x.shape) + (1j * RNG.normal(size=x.shape) if x.dtype.kind == "c" else 0)

    tangent, seed, step = random(), random(), 1e-6
    above, below = (directions.leaves(function(x + side * step * tangent)) for side in (1, -1))
    forward = recorded().forward(tangent)
    for slope, high, low in zip(forward, above, below, strict=True):
        np.testing.assert_allclose(slope, (high - low) / (2 * step), rtol=2e-5, atol=1e-7)
    (gradient,) = recorded().reverse(seed)
    pairing = sum((np.resize(seed, slope.shape) * slope).real.sum() for slope in forward if slope.dtype.kind == "c")
    pairing += sum((np.resize(seed.real, slope.shape) * slope).sum() for slope in forward if slope.dtype.kind != "c")
    assert gradient.shape == x.shape and np.isclose((gradient * tangent).real.sum(), pairing, rtol=1e-9)


@pytest.mark.parametrize(
    ("name", "index"), [(name, i) for name, slopes in PARTIALS.items() for i, slope in enumerate(slopes) if slope]
)
def test_each_partial_derivative(name, index):
    ufunc = scipy.special.zeta if name == "_zeta" else getattr(np, name, None)
    ufunc = ufunc if isinstance(ufunc, np.ufunc) or name == "_zeta" else getattr(scipy.special, name)
    operands = [RNG.uniform(0.1, 0.9, 5) + (name in ("arccosh", "_zeta")) for _ in PARTIALS[name]]
    for position in {"ldexp": [1], "expn": [0]}.get(name, []):
        operands[position] = np.arange(1, 6)
    check(lambda x: ufunc(*operands[:index], x, *operands[index + 1 :]), operands[index])


def scattered(ufunc, x):
    out = x[0] * 1
    ufunc.at(out, [0, 2, 0, 0], x[1])
    return out


def written(x):
    out = np.zeros_like(x, shape=(2, 4))
    out[0][1:] = x[0, :3]
    out[1] += x[1] * out[0]
    return out


REAL = """
    scipy.special.psi(-3 * x); scipy.special.polygamma(2, x); np.sinc(x); np.sinc(x / 100); np.i0(x); np.modf(9 * x)
    scipy.special.sici(x); scipy.special.fresnel(x); np.clip(x, 0.3, 0.6); np.where(x > 0.5, x * x, -x)
    x.max(1); np.min(x, (0, 1), keepdims=True); np.sort(x, 0); np.median(x, 1); np.maximum.accumulate(x, 1)
    np.logaddexp.accumulate(x); scipy.special.softmax(x, -1); scipy.special.log_softmax(x, 0); np.linalg.norm(x, 3, 1)
    scipy.special.logsumexp(x, 1); np.fft.rfft(x, 5); np.fft.rfftn(x); scattered(np.maximum, x); np.abs(x - 0.5)
    np.linalg.slogdet(x).logabsdet; x.astype(complex) * 1j; np.prod(x, 0, where=np.eye(4) == 0); np.fft.rfft2(x)
    scipy.fft.dctn(x, norm="ortho"); scipy.signal.detrend(x); np.linspace(x[0], 7, 5); np.linalg.trace(x[None])
    np.pad(x, ((1, 2), (0, 1)), "maximum"); np.pad(x[0], 2, "median", stat_length=3); x.view(complex)
    np.pad(x, 1, "mean", stat_length=(1, 9)); np.pad(x[0], (0, 3), "minimum", stat_length=2)
    scipy.linalg.fiedler_companion(x.ravel()[:7]); scipy.linalg.companion(x[0]); (x * (1 + 2j)).view(float)
"""
COMPLEX = """
    x.T[::2, None]; x[[0, 0, 3]]; np.pad(x, 2, "reflect"); np.pad(x, 1, constant_values=x[0, 0]); np.split(x, 2)
    np.concatenate([x, np.ones((1, 4)), x * x]); np.tril(x).reshape(2, 8); written(x); x.sum(0) * x; x.prod(1)
    x.mean(); x.var(1, ddof=1); x.std(); x.cumsum(0); x.cumprod(1); np.diff(x, 2); np.trace(x); np.linalg.norm(x)
    x @ x[0]; x[0] @ x; x[None] @ np.stack([x, x]); np.tensordot(x, x, (0, 0)); np.dot(x, x); np.outer(x, x[0])
    np.vdot(x, x * x); np.einsum("ii,...j->...", x, x); np.einsum(x, [0, 1], x, [2, 1], [2]); np.einsum("ij,jk", x, x)
    np.convolve(x[0], x[1, :3], "same"); np.convolve(x[0, :2], x[1], "valid"); np.polyval(x[0], x)
    np.linalg.solve(x, x[0] ** 2); np.linalg.inv(x); np.linalg.det(x); np.linalg.matrix_power(x, -2)
    np.fft.fft(x, 6, 0); np.fft.ifftn(x); np.fft.irfft(x, 5); np.fft.irfftn(x, (3, 6), (0, 1))
    np.abs(x); np.angle(x); x.conj() * x.real - x.imag; np.tan(x); np.tanh(-x); np.arcsin(x * (1 + 3j))
    np.arcsinh(-2 * x); np.arccosh(1j - x); np.arctan(x)
    scattered(np.add, x); scattered(np.subtract, x); scattered(np.multiply, x)
    np.cross(x[0, :3], x[1, :3]); np.kron(x, x[0]); np.correlate(x[0], x[1, :2], "same"); np.gradient(x, axis=0)
    scipy.signal.convolve(x[:2], x, "same"); np.trapezoid(x[0], x[1]); np.polyint(x[0], k=x[1, :1]); np.fft.hfft(x)
    scipy.linalg.expm(x); scipy.linalg.circulant(x[0])
"""


def expressions(text):
    return [expression.strip() for line in text.strip().splitlines() for expression in line.split(";")]


@pytest.mark.parametrize(
    ("text", "is_complex"),
    [*((text, False) for text in expressions(REAL) + expressions(COMPLEX)), *((t, True) for t in expressions(COMPLEX))],
)
def test_each_other_rule(text, is_complex):
    names = globals() | {scope.WATCH: partial(variable.watch, lambda function: function)}
    x = RNG.uniform(0.1, 0.9, (4, 4)) + (1j * RNG.uniform(0.1, 0.9, (4, 4)) if is_complex else 0)
    check(lambda x: eval(scope.compiled(text, watched=True), names | {"x": x}), x)


FACTORIZATIONS = """
    np.linalg.cholesky(x); np.linalg.cholesky(x, upper=True); np.linalg.eigvalsh(x); np.linalg.eigvalsh(x, "U")
    (e := np.linalg.eigh(x))[1] @ (np.sqrt(e[0])[..., None] * e[1].conj().mT); np.linalg.svdvals(x[..., :3, :])
    np.linalg.svd(x, compute_uv=False); polar(x); polar(x[..., :3, :]); polar(x[..., :2])
    np.linalg.pinv(x); np.linalg.pinv(x[..., :2, :]); np.linalg.pinv(x[..., :3])
"""


def polar(x):
    u, values, vh = np.linalg.svd(x, full_matrices=False)
    return u @ vh, (vh.conj().mT * values[..., None, :]) @ vh


@pytest.mark.parametrize("unit", [0, 1j])
@pytest.mark.parametrize("text", expressions(FACTORIZATIONS))
def test_each_factorization_on_matrices_that_are_not_symmetric(text, unit):
    x = RNG.uniform(-0.9, 0.9, (2, 4, 4)) + unit * RNG.uniform(-0.9, 0.9, (2, 4, 4)) + np.diag([4, 6, 8, 10])
    check(lambda x: eval(text, globals() | {"x": x}), x)


@pytest.mark.parametrize(
    ("function", "diagonal", "has_none"),
    [
        (np.linalg.eigvalsh, [1, 1, 3], [True, True, False]),
        (np.linalg.svdvals, [3, 1, 0], [False, False, True]),
        (lambda x: np.linalg.pinv(x)[0], [3, 1, 0], [True, True, True]),
    ],
)
def test_a_factorization_has_no_derivative_at_a_tie_or_where_its_rank_drops(function, diagonal, has_none):
    with scope.quietly():
        recording = directions.record(lambda inputs: function(inputs["x"]), {"x": np.diag(diagonal) * 1.0}, "x", None)
        assert np.isnan(recording.forward(np.ones((3, 3)))[0]).tolist() == has_none


@pytest.mark.parametrize("angles", ["x, 0.7", "0.7, x"])
def test_a_spherical_harmonic_by_each_angle(angles):
    code = scope.compiled(f"scipy.special.sph_harm_y(3, -2, {angles})", watched=True)
    names = globals() | {scope.WATCH: partial(variable.watch, lambda function: function)}
    check(lambda x: eval(code, names | {"x": x}), RNG.uniform(0.1, 3, 5))


def gradient_of(function):
    def gradient(x):
        return directions.record(lambda inputs: function(inputs["x"]), {"x": x}, "x", None).reverse(
            np.cos(np.ones(x.shape).cumsum().reshape(x.shape))
        )

    return gradient


@pytest.mark.parametrize("text", expressions(REAL + COMPLEX.lstrip()))
def test_each_other_rule_can_be_differentiated_again(text):
    watch = partial(variable.watch, partial(variable.watch, lambda function: function))
    gradient = gradient_of(lambda x: eval(scope.compiled(text, watched=True), globals() | {scope.WATCH: watch, "x": x}))
    check(gradient, RNG.uniform(0.1, 0.9, (4, 4)) + 2 * np.eye(4) * ("linalg" in text))


@pytest.mark.parametrize(
    ("ufunc", "x", "right"),
    [(np.tanh, 100, 4 * np.exp(-200.0)), (scipy.special.expit, 100, np.exp(-100.0)), (np.expm1, -100, np.exp(-100.0))],
)
def test_the_tails_keep_their_digits(ufunc, x, right):
    recording = directions.record(lambda inputs: ufunc(inputs["x"]), {"x": np.array(float(x))}, "x", None)
    np.testing.assert_allclose(recording.forward(np.array(1.0)), [right], rtol=1e-14)


def test_a_derivative_is_never_lost_without_a_word():
    def through_another_name(inputs):
        x = inputs["x"]
        x.reshape(-1)[0] = 5 * x[1]
        return x

    with pytest.raises(NoDerivativeError, match="plain array"):
        directions.record(lambda inputs: np.asarray(inputs["x"]) * 2, {"x": np.ones(2)}, "x", None)
    with pytest.raises(NoDerivativeError, match="another name"):
        directions.record(through_another_name, {"x": np.ones(2)}, "x", None).verify(np.array([5.0, 1]))
