op: tensorinv
extends: _matrix.yaml
inputs:
  a: {shape: m*k m*k, min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
dims:
  m: {min: 1, max: 5}
  k: {min: 1, max: 5}
impl:
  numpy: np.linalg.inv(a)
  jax: jnp.linalg.tensorinv(a.reshape(m, k, m * k)).reshape(a.shape)
