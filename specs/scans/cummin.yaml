op: cummin
extends: _cumulative.yaml
dtypes: [floats, float8, ints]
impl:
  numpy: scanning.accumulate(np.minimum, x, axis, reverse)
  jax: lax.cummin(x, axis, reverse)
tolerance: exact
