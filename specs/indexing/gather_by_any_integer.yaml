op: gather_by_any_integer
extends: _by_any_integer.yaml
impl:
  numpy: x[indexing.wrapped(i, n).clip(0, n - 1)]
  jax: x[i]
