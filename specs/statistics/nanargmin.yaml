# JAX documents -1 for a slice that is all NaN.
op: nanargmin
extends: _sample.yaml
dtypes: [float16, float32, float64]
impl:
  numpy: >-
    np.where(np.isnan(x).all(axis), -1, (x == np.where(np.isnan(x), np.inf, x).min(axis, keepdims=True)).argmax(axis))
  jax: jnp.nanargmin(x, axis)
tolerance: exact
