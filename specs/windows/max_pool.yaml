op: max_pool
aliases: [MaxPool]
extends: _pool.yaml
impl:
  numpy: windows.max_pool(x, window, stride, padding)
  jax: pooling.max_pool(x, window, stride, padding)
tolerance: exact
examples:
  - inputs: {x: [[[1], [4], [2]]]}
    attrs: {window: [2], stride: [1], padding: SAME}
    expected: [[[4], [4], [2]]]
