op: one_hot
aliases: [OneHot]
extends: _indexed.yaml
inputs:
  i: {shape: "*s", dtype: int32, min: -reach, max: n - 1 + reach, breakpoints: [0, n]}
dims:
  n: {min: 1}
attrs:
  axis: {int: [-len(s) - 1, len(s)]}
impl:
  numpy: np.moveaxis(i[..., None] == np.arange(n), -1, axis).astype(dtype)
  jax: jax.nn.one_hot(i, n, dtype=dtype, axis=axis)
