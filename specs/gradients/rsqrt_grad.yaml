op: rsqrt_grad
aliases: [RsqrtGrad]
dtypes: [floats]
inputs:
  y: {}
  dy: {}
impl:
  numpy: y * y * y * (dy / -2)
  jax: y * y * y * (dy / -2)
examples:
  - inputs: {y: [2, 0.5], dy: [1, -8]}
    expected: [-4, 0.5]
