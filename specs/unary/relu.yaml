op: relu
aliases: [Relu]
dtypes: [floats, float8, ints]
inputs:
  x: {}
impl:
  numpy: np.maximum(x, 0)
  jax: jax.nn.relu(x)
tolerance: exact
examples:
  - inputs: {x: [-1, 2, nan]}
    expected: [0, 2, nan]
