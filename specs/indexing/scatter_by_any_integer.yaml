op: scatter_by_any_integer
extends: _by_any_integer.yaml
impl:
  numpy: indexing.combined(np.add, x, i.astype(int).clip(0, n - 1), 1)
  jax: lax.scatter_add(x, i[:, None], np.ones(k, "int32"), lax.ScatterDimensionNumbers((), (0,), (0,)), mode="clip")
