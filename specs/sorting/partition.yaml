# The order on either side of the pivot is open.
op: partition
extends: _last_axis.yaml
dtypes: [floats, ints]
impl:
  numpy: ranking.sort(x, -1)
  jax: jnp.partition(x, k - 1)
output:
  compare: (ranking.sort(out[..., :k - 1], -1), out[..., k - 1], ranking.sort(out[..., k:], -1))
