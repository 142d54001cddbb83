op: softsign_grad
aliases: [SoftsignGrad]
dtypes: [floats]
inputs:
  g: {}
  x: {}
impl:
  numpy: g / (1 + np.abs(x)) ** 2
  jax: g / (1 + jnp.abs(x)) ** 2
examples:
  - inputs: {g: [4, 3, 2, 1], x: [5, 6, 7, 8]}
    expected: [0.11111111, 0.06122449, 0.03125, 0.01234568]
