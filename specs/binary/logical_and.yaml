op: logical_and
aliases: [LogicalAnd]
extends: _broadcasting.yaml
dtypes: [bool, ints, floats]
impl:
  numpy: np.logical_and(x, y)
  jax: jnp.logical_and(x, y)
output:
  dtype: bool
examples:
  - inputs: {x: [false, false, true, true], y: [false, true, false, true]}
    dtype: bool
    expected: [false, false, false, true]
