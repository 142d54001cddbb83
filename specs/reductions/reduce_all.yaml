op: reduce_all
aliases: [All]
extends: _over_axes.yaml
dtypes: [bool]
impl:
  numpy: np.all(x, reducing.axes(over))
  jax: jnp.all(x, reducing.axes(over))
output: {dtype: bool}
