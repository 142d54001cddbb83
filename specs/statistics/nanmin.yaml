op: nanmin
extends: _sample.yaml
dtypes: [float16, float32, float64]
impl:
  numpy: np.nanmin(x, axis)
  jax: jnp.nanmin(x, axis)
tolerance: exact
