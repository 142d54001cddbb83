op: reciprocal_grad
aliases: [ReciprocalGrad]
dtypes: [floats]
inputs:
  y: {}
  dy: {}
impl:
  numpy: -dy * y * y
  jax: -dy * y * y
examples:
  - inputs: {y: [4, -3, -2, 1], dy: [5, -6, 7, -8]}
    expected: [-80, 54, -28, 8]
