op: softsign
aliases: [Softsign]
dtypes: [floats, complex]
inputs:
  x: {}
impl:
  numpy: x / (1 + np.abs(x))
  jax: jax.nn.soft_sign(x)
examples:
  - inputs: {x: [-2, -1, 0, 1, 2]}
    expected: [-0.66666667, -0.5, 0, 0.5, 0.66666667]
