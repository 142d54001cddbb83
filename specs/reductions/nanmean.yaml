op: nanmean
extends: _arithmetic.yaml
dtypes: [floats]
impl:
  numpy: np.where(np.isnan(x), 0, x).sum(reducing.axes(over)) / (~np.isnan(x)).sum(reducing.axes(over))
  jax: jnp.nanmean(x, reducing.axes(over))
