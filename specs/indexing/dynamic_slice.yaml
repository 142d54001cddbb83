op: dynamic_slice
extends: _dynamic.yaml
impl:
  numpy: x[indexing.windows(s, indexing.wrapped(starts, s), sizes)]
  jax: lax.dynamic_slice(x, list(starts), sizes)
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]], starts: [-1, 2]}
    attrs: {sizes: [1, 2]}
    expected: [[5, 6]]
