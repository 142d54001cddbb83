op: maximum
aliases: [Maximum]
extends: _broadcasting.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: np.maximum(x, y)
  jax: jnp.maximum(x, y)
examples:
  - inputs: {x: [1, 3, nan, 1], y: [2, -4, 1, nan]}
    expected: [2, 3, nan, nan]
