# Padding is left out of the count.
op: avg_pool
aliases: [AvgPool]
extends: _pool.yaml
impl:
  numpy: windows.avg_pool(x, window, stride, padding)
  jax: pooling.avg_pool(x, window, stride, padding)
examples:
  - inputs: {x: [[[1], [4], [2]]]}
    attrs: {window: [2], stride: [1], padding: SAME}
    expected: [[[2.5], [3], [2]]]
