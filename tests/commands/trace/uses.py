"""Small functions that between them use every primitive that has a reference, with its less usual parameters."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from tests.versions import IS_RECENT_JAX

RNG = np.random.default_rng(0)


def normal(*shape):
    return RNG.standard_normal(shape, np.float32)


def elementwise(x, i):
    unit, positive = jnp.tanh(x) * 0.9, jnp.abs(x) + 1.5
    of_any = "asinh atan bessel_i0e bessel_i1e cbrt ceil cos cosh erf erfc exp exp2 expm1 floor is_finite logistic neg"
    z = lax.complex(x, unit)
    return (
        [getattr(lax, name)(x) for name in [*of_any.split(), "sign", "sin", "sinh", "square", "tan", "round"]],
        [getattr(lax, name)(unit) for name in ["acos", "asin", "atanh", "erf_inv"]],
        [getattr(lax, name)(positive + 4) for name in ["acosh", "digamma", "lgamma", "log", "log1p", "rsqrt", "sqrt"]],
        [getattr(lax, name)(x, unit) for name in ["atan2", "div", "rem", "max", "min", "nextafter", "sub"]],
        [getattr(lax, name)(x, unit) for name in ["eq", "ne", "lt", "le", "gt", "ge"]],
        [getattr(lax, name)(positive, positive + 1) for name in ["igamma", "igammac", "igamma_grad_a", "pow"]],
        [getattr(lax, f"shift_{name}")(i, i & 3) for name in ["left", "right_arithmetic", "right_logical"]],
        (lax.betainc(positive, positive, unit * unit), lax.polygamma(2.0, positive), lax.zeta(positive + 4, positive)),
        (x**-3, x**i, jnp.rint(x), lax.clamp(-0.5, x, 0.5), lax.select_n(i % 3, x, unit, positive), x + x[:1]),
        (~i | i ^ 5, lax.clz(i), lax.population_count(i), lax.mulhi(i, i << 28), lax.reduce_precision(x, 5, 3)),
        (z.real, z.imag, z.conj(), abs(z), x.astype("bfloat16"), x.astype("float8_e5m2"), x.astype(int), z != 0),
        (lax.lt_to_p.bind(x, unit), lax.le_to_p.bind(x, unit), lax.eq_to_p.bind(x, unit), x.astype("complex64")),
    )


def recent(x):
    """What JAX has from 0.12."""
    unit, whole = jnp.tanh(x), jnp.rint(3 * x) / 2
    return (
        [getattr(lax, f"{name}pi")(y) for name in ("sin", "cos", "tan") for y in (x * 9, whole)],
        [getattr(lax, name)(unit) for name in ("asinpi", "acospi", "atanpi", "log2p1", "one_minus_square")],
        (lax.atan2pi(x, unit - 0.5), lax.exp2m1(x * 3), lax.log2(unit + 2), jnp.searchsorted(jnp.sort(x[0]), x[1])),
        (lax.fma(x, unit, x[:1]), lax.fmuladd(x, unit, x), lax.polynomial(x, [1, unit, -2, 0.5])),
    )


def movement(x):
    return (
        (x.reshape(2, 12), lax.reshape(x, (4, 6), (2, 0, 1)), x.transpose(1, 2, 0), x[:, ::-1], x[:1].squeeze(0)),
        (lax.broadcast_in_dim(x[:1], (5, 2, 3, 4), (0, 2, 3)), lax.slice(x, (0, 1, 0), (2, 3, 4), (1, 1, 3))),
        (lax.pad(x, 7.0, [(1, -1, 0), (0, 0, 0), (-1, 2, 2)]), jnp.concatenate([x, x[:, :1]], 1), jnp.tile(x, 2)),
        (
            jnp.stack([x, -x], 1),
            jnp.unstack(x, axis=1),
            jnp.split(x, [1], 2),
            lax.broadcasted_iota("float32", (2, 3), 1),
        ),
        (
            x.view("int32"),
            lax.bitcast_convert_type(x, "uint8"),
            lax.bitcast_convert_type(x.view("uint8")[..., :2], "int16"),
        ),
    )


def indexing(x, i):
    rows, columns = x[0, :, :1], jnp.stack([i, i % 2], -1)
    window = lax.GatherDimensionNumbers((0, 2), (1,), (1, 2))
    return (
        (x[:, i % 3], jnp.take(x, i, 2, fill_value=9), lax.gather(x, columns, window, (2, 1, 2), mode="clip")),
        (jax.vmap(lambda row, at: row[at % 3, 1:])(x, i[:2]), jnp.take_along_axis(x, (x > 0).astype(int), 1)),
        [getattr(x.at[:, :, i], name)(rows, mode="drop") for name in ["add", "subtract", "multiply", "min", "max"]],
        (x.at[:, i[:2]].set(5.0, mode="clip"), jax.vmap(lambda row, at: row.at[at].add(1.0))(x, i[:2])),
        (lax.dynamic_slice(x, i[:3], (1, 2, 4)), lax.dynamic_update_slice(x, x[:1, :2], i[1:])),
    )


def reductions(x, i):
    def larger(a, b):
        return jnp.maximum(a[0], b[0]), a[1] + b[1]

    def pool(x, start=-np.inf, function=lax.max):
        return lax.reduce_window(x, start, function, (1, 2, 3), (1, 1, 2), "SAME")

    dilated = (2, 1, 2), (1, 2, 1), [(1, 0), (0, 0), (1, 1)], (1, 1, 2), (1, 1, 2)
    return (
        (x.sum((0, 2)), x.prod(1), x.max(0), x.min(), x.argmax(1), x.argmin(2), (x > 0).all(0), (x > 0).any(1)),
        (lax.reduce_xor(i, (0,)), lax.reduce((x, -x), (-np.inf, 0.0), larger, (0, 2))),
        [getattr(lax, f"cum{name}")(x, 1, name == "max") for name in ["sum", "prod", "max", "min", "logsumexp"]],
        (jnp.sort(x, 1), jnp.argsort(x, 0), lax.sort((x > 0, x), is_stable=False), lax.top_k(x, 2)),
        (pool(x, np.inf, lax.min), pool(x, 1.0, lax.mul), lax.reduce_window(x, 0.0, lax.add, *dilated)),
        (jax.grad(lambda x: (pool(x) ** 2).sum())(x), jax.jvp(pool, [x], [x * x])),
    )


def products(x, w, i):
    def conv(x, w, **options):
        numbers = "NHWC", "HWIO", "NCHW"
        return lax.conv_general_dilated(x, w, (2, 1), [(1, 2), (-1, 1)], dimension_numbers=numbers, **options)

    a = x[0].astype("bfloat16")
    return (
        lax.dot_general(x, x, (((3, 1), (3, 1)), ((0,), (0,))), "highest"),
        jnp.matmul(a, a.mT, preferred_element_type="float32"),
        jnp.dot(i.astype("int8") * 20, i.astype("int8"), preferred_element_type="int32"),
        lax.ragged_dot(x[0, 0], w.reshape(3, 4, 4), i[:3] % 3),
        conv(x, w, lhs_dilation=(2, 1), rhs_dilation=(1, 2), feature_group_count=2),
        jax.grad(lambda x, w: (conv(x, w, feature_group_count=2) ** 2).sum(), (0, 1))(x, w),
    )


def linear_algebra(a):
    definite = a @ a.mT + jnp.eye(4)
    return (
        (jnp.linalg.cholesky(definite), jnp.linalg.solve(definite, a), jnp.linalg.qr(a[..., :3])),
        (jnp.linalg.eigh(definite), jnp.linalg.svd(a), jnp.linalg.svdvals(a), jnp.fft.irfft(jnp.fft.rfft(a))),
        (jnp.fft.fft2(a), lax.linalg.householder_product(a, a[:, 0])),
        lax.linalg.tridiagonal_solve(a[0, 0].at[0].set(0), a[0, 1] + 9, a[0, 2].at[-1].set(0), a[1]),
    )


def control_flow(x, key):
    @jax.custom_vjp
    def twice(x):
        return 2 * x

    twice.defvjp(lambda x: (2 * x, None), lambda _, cotangent: (3 * cotangent,))
    keys = jax.random.split(jax.random.fold_in(key, 1), 3)
    return (
        lax.scan(lambda total, row: (total * 0.5 + row, jnp.sin(total)), x[0], x, reverse=True),
        lax.while_loop(lambda y: jnp.abs(y).sum() < 100, lambda y: y * 2 + x, x),
        lax.switch((x[0, 0] > 0) + 1, [jnp.sin, jnp.cos, jnp.exp], x),
        jax.grad(lambda x: jax.checkpoint(twice)(jax.nn.relu(x) * x).sum())(x),
        (jax.vmap(lambda key: jax.random.normal(key, (2,)))(keys[1:]), jnp.diagonal(x)),
    )


INDICES = np.array([2, -1, 7, 2], np.int32)
USES = {
    elementwise: (normal(2, 4), np.arange(8, dtype=np.int32).reshape(2, 4)),
    movement: (normal(2, 3, 4),),
    indexing: (normal(2, 3, 4), INDICES),
    reductions: (normal(2, 3, 4), INDICES),
    products: (normal(2, 5, 6, 4), normal(2, 3, 2, 4), INDICES),
    linear_algebra: (normal(2, 4, 4),),
    control_flow: (normal(3, 4), jax.random.key(3)),
}
RECENT_PRIMITIVES = {"sinpi", "cospi", "tanpi", "asinpi", "acospi", "atanpi", "atan2pi", "exp2m1", "log2p1", "log2"}
RECENT_PRIMITIVES |= {"one_minus_square", "fma", "fmuladd", "polynomial"}
if IS_RECENT_JAX:
    USES[recent] = (normal(2, 8),)
