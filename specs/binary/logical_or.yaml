op: logical_or
aliases: [LogicalOr]
extends: _broadcasting.yaml
dtypes: [bool, ints, floats]
impl:
  numpy: np.logical_or(x, y)
  jax: jnp.logical_or(x, y)
output:
  dtype: bool
examples:
  - inputs: {x: [false, false, true, true], y: [false, true, false, true]}
    dtype: bool
    expected: [false, true, true, true]
