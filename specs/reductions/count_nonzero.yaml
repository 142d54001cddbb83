op: count_nonzero
extends: _over_axes.yaml
dtypes: [floats, float8, complex, ints, bool]
impl:
  numpy: (x != 0).sum(reducing.axes(over))
  jax: jnp.count_nonzero(x, reducing.axes(over))
