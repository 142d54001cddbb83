op: logical_xor
aliases: [LogicalXor]
extends: _broadcasting.yaml
dtypes: [bool, ints, floats]
impl:
  numpy: (x != 0) ^ (y != 0)
  jax: jnp.logical_xor(x, y)
output:
  dtype: bool
