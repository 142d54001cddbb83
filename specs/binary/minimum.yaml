op: minimum
aliases: [Minimum]
extends: _broadcasting.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: np.minimum(x, y)
  jax: jnp.minimum(x, y)
examples:
  - inputs: {x: [1, 3, nan, 1], y: [2, -4, 1, nan]}
    expected: [1, -4, nan, nan]
