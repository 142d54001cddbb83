# The order on either side of the pivot is open.
op: partition
extends: _last_axis.yaml
dtypes: [floats, ints]
impl:
  # The docstring of jnp.partition puts a NaN first if its sign bit is set, and otherwise follows NumPy.
  numpy: ranking.with_negative_nans_first(x)
  jax: jnp.partition(x, k - 1)
output:
  compare: (ranking.sort(out[..., :k - 1], -1), out[..., k - 1], ranking.sort(out[..., k:], -1))
