op: cummax
extends: _cumulative.yaml
dtypes: [floats, float8, ints]
impl:
  numpy: scanning.accumulate(np.maximum, x, axis, reverse)
  jax: lax.cummax(x, axis, reverse)
tolerance: exact
