op: avg_pool_grad
aliases: [AvgPoolGrad]
extends: _pool_grad.yaml
impl:
  numpy: windows.avg_pool_grad(x, dy, window, stride, padding)
  jax: "jax.vjp(lambda x: pooling.avg_pool(x, window, stride, padding), x)[1](dy)[0]"
examples:
  - inputs: {x: [[[1], [4], [2]]], dy: [[[2], [4], [8]]]}
    attrs: {window: [2], stride: [1], padding: SAME}
    expected: [[[1], [3], [10]]]
