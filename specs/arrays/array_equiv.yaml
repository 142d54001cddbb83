op: array_equiv
extends: _array.yaml
dtypes: [float32, complex64, int32]
inputs:
  y: {shape: "#*s"}
dims:
  s: {rank: [0, 2], max: 3}
impl:
  numpy: np.asarray(np.array_equiv(x, y))
  jax: jnp.array_equiv(x, y)
output:
  dtype: bool
