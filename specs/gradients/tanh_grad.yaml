op: tanh_grad
aliases: [TanhGrad]
dtypes: [floats]
inputs:
  y: {}
  dy: {}
impl:
  numpy: dy * (1 - y * y)
  jax: dy * (1 - y * y)
examples:
  - inputs: {y: [0, 0.5], dy: [1, -8]}
    expected: [1, -6]
