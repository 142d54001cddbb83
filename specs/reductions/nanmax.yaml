op: nanmax
extends: _along_axis.yaml
dtypes: [floats]
impl:
  numpy: np.where(np.isnan(x).all(axis), np.nan, np.where(np.isnan(x), -np.inf, x).max(axis))
  jax: jnp.nanmax(x, axis)
