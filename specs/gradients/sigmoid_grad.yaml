op: sigmoid_grad
aliases: [SigmoidGrad]
dtypes: [floats]
inputs:
  y: {}
  dy: {}
impl:
  numpy: dy * y * (1 - y)
  jax: dy * y * (1 - y)
examples:
  - inputs: {y: [0.5, 0.25], dy: [1, -8]}
    expected: [0.25, -1.5]
