op: softplus_grad
aliases: [SoftplusGrad]
dtypes: [floats]
inputs:
  g: {}
  x: {}
impl:
  numpy: g / (1 + np.exp(-x))
  jax: g * jax.nn.sigmoid(x)
examples:
  - inputs: {g: [1, 2], x: [0, 1]}
    expected: [0.5, 1.46211716]
