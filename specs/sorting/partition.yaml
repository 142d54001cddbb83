# The order on either side of the pivot is open.
op: partition
extends: _last_axis.yaml
dtypes: [floats, ints]
impl:
  numpy: ordering.sort(x, -1)
  jax: jnp.partition(x, k - 1)
output:
  compare: (ordering.sort(out[..., :k - 1], -1), out[..., k - 1], ordering.sort(out[..., k:], -1))
