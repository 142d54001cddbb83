op: dynamic_update_slice
extends: _dynamic.yaml
inputs:
  update: {shape: "*sizes"}
impl:
  numpy: indexing.combined(None, x, indexing.windows(s, indexing.wrapped(starts, s), sizes), update)
  jax: lax.dynamic_update_slice(x, update, list(starts))
