# Reads and writes one array, which a compiler may update in place.
op: move_window
extends: _dynamic.yaml
inputs:
  targets: {shape: len(s), dtype: int32, min: 0, max: np.array(s) + reach}
impl:
  numpy: >-
    indexing.combined(None, x, indexing.windows(s, targets, sizes),
    np.flip(x[indexing.windows(s, indexing.wrapped(starts, s), sizes)]))
  jax: lax.dynamic_update_slice(x, jnp.flip(lax.dynamic_slice(x, list(starts), sizes)), list(targets))
