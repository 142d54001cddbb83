op: nansum
extends: _arithmetic.yaml
impl:
  numpy: np.where(np.isnan(x), 0, x).sum(reducing.axes(over))
  jax: jnp.nansum(x, reducing.axes(over))
