op: scatter_add_batched
extends: _indexed.yaml
dtypes: [floats, complex, ints]
inputs:
  x: {shape: b n}
  i: {shape: b k, dtype: int32, min: -reach, max: n - 1 + reach, breakpoints: [0, n]}
  updates: {shape: b k}
dims:
  n: {min: 1}
impl:
  numpy: indexing.combined(np.add, x, (np.arange(b)[:, None], i.astype(int).clip(0, n - 1)), updates)
  jax: lax.scatter_add(x, i[..., None], updates, lax.ScatterDimensionNumbers((), (1,), (1,), (0,), (0,)), mode="clip")
output: {accumulator: dtype}
tolerance: auto
