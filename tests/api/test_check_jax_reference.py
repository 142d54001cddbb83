import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

import difftest

check = functools.partial(difftest.check, seed=1, programs=1, draws=8)
SMALL = {"shape": "3", "min": 1, "max": 2}


def mild(shape):
    return {"shape": shape, "min": -4, "max": 4}


def plain_attention(q, k, v):
    return jax.nn.softmax(q @ k.T / 4) @ v


def attention(q, k, v, scale=0.25):
    scores = jnp.dot(q, k.T, preferred_element_type=jnp.float32) * scale
    weights = jnp.exp(scores - scores.max(-1, keepdims=True))
    total = jnp.dot(weights.astype(v.dtype), v, preferred_element_type=jnp.float32)
    return (total / weights.sum(-1, keepdims=True)).astype(q.dtype)


def test_attention_passes_in_bfloat16():
    inputs = [mild("4 16"), mild("8 16"), mild("8 16")]
    assert check(plain_attention, attention, inputs, dtypes="bfloat16").elements == 8 * 64


def test_a_reference_that_casts_to_float32_still_shows_a_small_error():
    def reference(params, x):
        return jax.nn.standardize(x.astype(jnp.float32), epsilon=1e-5) * params["scale"]

    def layer_norm(params, x, eps=1e-5):
        centred = x - x.mean()
        return centred * lax.rsqrt((centred * centred).mean() + eps) * params["scale"]

    inputs = [{"scale": np.ones(4, np.float32)}, np.array([0.1, -0.1, 0.05, 0], np.float32)]
    assert check(reference, layer_norm, inputs, programs=0)
    with pytest.raises(difftest.FindingError, match="inaccurate"):
        check(reference, functools.partial(layer_norm, eps=1e-6), inputs, programs=0)


def add_tiny(x):
    return x.astype(jnp.float32) + 2.0**-40


@pytest.mark.parametrize(
    "nudged",
    [
        jax.jit(add_tiny),
        lambda x: lax.scan(lambda _, row: (None, add_tiny(row)), None, x)[1],
        lambda x: lax.fori_loop(0, (x[0] > 0).astype(int), lambda _, y: add_tiny(y), x.astype(jnp.float32)),
        lambda x: lax.cond(x[0] > 0, add_tiny, lambda y: -add_tiny(y), x),
        lambda x: lax.platform_dependent(x, cpu=add_tiny, default=lambda y: -add_tiny(y)),
        lambda x: x.astype(jnp.float32).at[np.arange(2)].add(2.0**-40),
        lambda x: lax.reduce(add_tiny(x)[None], np.float32(0), lambda a, b: b + a + 0, [0]),
        lambda x: jnp.linalg.solve(jnp.eye(2, dtype=jnp.float32), add_tiny(x)),
        lambda x: x.at[:].add(2.0**-40),
        lambda x: x[x > 0] + 2.0**-40,
    ],
)
def test_the_truth_has_the_precision_of_float64_and_the_callers_settings_stay(nudged):
    def reference(x):
        return jnp.sign(nudged(x) - x)

    before = dict(jax.config.values)
    assert check(reference, jnp.ones_like, np.ones(2, np.float32), programs=0)
    assert dict(jax.config.values) == before


def test_a_reference_that_would_stay_in_float32_is_refused():
    def reference(x):
        return x.astype(jnp.float32).at[np.arange(2)].apply(jnp.sin)

    with pytest.raises(difftest.UsageError, match="its scatter works in float32 and can't be widened"):
        check(reference, jnp.sin, np.ones(2, np.float32), programs=0)


def test_a_cast_to_a_coarser_type_is_part_of_the_meaning():
    def quantized(x):
        return x.astype(jnp.float8_e4m3fn).astype(x.dtype)

    assert check(lambda x: quantized(jnp.asarray(x)), quantized, np.float32([1.3]), programs=0)


def test_both_sides_may_close_over_one_numpy_array():
    weights = np.array([0.1, 0.2, 0.3])
    scaled = jax.jit(lambda x: x * weights)
    scaled(np.ones(3, np.float32))
    assert check(scaled, scaled, [SMALL], modes=["jit", "vmap"])
    assert scaled(np.ones(3, np.float32)).dtype == np.float32


def test_what_a_jax_reference_raises_is_no_finding():
    with pytest.raises(difftest.UsageError, match="the reference raised TypeError"):
        check(lambda x: jnp.dot(x, x), jnp.square, (2, 3))


def test_grad_says_why_it_needs_a_numpy_reference():
    with pytest.raises(difftest.JobError, match="its reference is JAX"):
        check(jnp.sin, jnp.sin, (2,), modes="grad")


def test_an_infinite_input_that_meets_an_overflow_may_give_nan_and_one_that_does_not_may_not():
    def kernel(x, y):
        return x + y * y

    assert check(kernel, kernel, [np.float32([-np.inf, 1]), np.float32([1e30, 1])], programs=0)
    with pytest.raises(difftest.FindingError, match="wrong NaN"):
        check(kernel, lambda x, y: kernel(x, y) + 0 * x, [np.float32([-np.inf, 1]), np.float32([2, 1])], programs=0)
