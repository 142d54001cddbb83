op: dynamic_slice_by_any_integer
extends: _by_any_integer.yaml
inputs:
  i: {shape: "1", min: -n - reach, max: n - 1 + reach, breakpoints: [-n, 0, n]}
attrs:
  size: {int: [1, "min(n, 9)"]}
impl:
  numpy: x[indexing.windows((n,), indexing.wrapped(i, n), (size,))]
  jax: lax.dynamic_slice_in_dim(x, i[0], size)
