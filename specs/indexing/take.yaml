op: take
aliases: [Gather, GatherV2]
extends: _indexed.yaml
inputs:
  x: {shape: "*pre n *post"}
  i: {shape: "*idx", dtype: int32, min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
dims:
  n: {min: 1}
attrs:
  mode: {choice: [fill, clip, wrap]}
impl:
  numpy: indexing.take(x, i, len(pre), mode)
  jax: jnp.take(x, i, len(pre), mode=mode, fill_value=dtype.type(1).item())
examples:
  - inputs: {x: [5, 6, 7], i: [-4, -1, 0, 3]}
    expected: [1, 7, 5, 1]
