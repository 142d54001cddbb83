op: allclose
extends: _array.yaml
dtypes: [float32, float64]
inputs:
  y: {shape: "#*s"}
dims:
  s: {rank: [0, 1], max: 3}
attrs:
  rtol: {choice: [1e-5, 0.25]}
  atol: {choice: [1e-8, 0.5]}
impl:
  numpy: np.all((x == y) | np.isfinite(y) & (np.abs(x - y) <= atol + rtol * np.abs(y)))
  jax: jnp.allclose(x, y, rtol, atol)
output:
  dtype: bool
tolerance: auto
