# Two index arrays that broadcast, with a slice between them. JAX clamps what is out of range.
op: advanced_indexing
extends: _indexed.yaml
inputs:
  x: {shape: "m c n *post"}
  i: {shape: "#*idx", dtype: int32, min: -m - reach, max: m - 1 + reach, breakpoints: [-m, 0, m]}
  j: {shape: "#*idx", dtype: int32, min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
dims:
  m: {min: 1}
  n: {min: 1}
skip:
  grad: JAX documents that reverse mode drops an index that the lookup clamps
impl:
  numpy: x[indexing.wrapped(i, m).clip(0, m - 1), :, indexing.wrapped(j, n).clip(0, n - 1)]
  jax: x[i, :, j]
