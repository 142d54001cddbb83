# JAX gives -1 where all are NaN.
op: nanargmax
extends: _along_axis.yaml
dtypes: [floats]
impl:
  numpy: np.where(np.isnan(x).all(axis), -1, np.argmax(np.where(np.isnan(x), -np.inf, x), axis))
  jax: jnp.nanargmax(x, axis)
