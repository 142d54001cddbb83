op: take_along_axis
extends: _indexed.yaml
inputs:
  x: {shape: "*pre n *post"}
  i: {shape: "*pre k *post", dtype: int32, min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
dims:
  n: {min: 1}
impl:
  numpy: np.take_along_axis(x, indexing.wrapped(i, n).clip(0, n - 1), len(pre))
  jax: jnp.take_along_axis(x, i, len(pre), mode="clip")
