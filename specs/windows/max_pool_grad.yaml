# Of equal maxima, the first gets the gradient.
op: max_pool_grad
aliases: [MaxPoolGrad]
extends: _pool_grad.yaml
inputs:
  x: {shape: "n *s c", finite: true}  # no element is the maximum beside a NaN, and padding ties with -inf
impl:
  numpy: windows.max_pool_grad(x, dy, window, stride, padding)
  jax: "jax.vjp(lambda x: pooling.max_pool(x, window, stride, padding), x)[1](dy)[0]"
examples:
  - inputs: {x: [[[1], [4], [2]]], dy: [[[2], [4], [8]]]}
    attrs: {window: [2], stride: [1], padding: SAME}
    expected: [[[0], [6], [8]]]
