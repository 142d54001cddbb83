op: array_equal
extends: _array.yaml
dtypes: [float32, complex64, int32]
inputs:
  y: {shape: "#*s"}
dims:
  s: {rank: [0, 2], max: 3}
attrs:
  equal_nan: {choice: [false, true]}
impl:
  numpy: np.asarray(np.array_equal(x, y, equal_nan))
  jax: jnp.array_equal(x, y, equal_nan)
output:
  dtype: bool
