op: dynamic_index
extends: _indexed.yaml
inputs:
  x: {shape: "*pre n *post"}
  i: {shape: "", dtype: int32, min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
dims:
  n: {min: 1}
impl:
  numpy: np.take(x, indexing.wrapped(i, n).clip(0, n - 1), len(pre))
  jax: lax.dynamic_index_in_dim(x, i, len(pre), keepdims=False)
