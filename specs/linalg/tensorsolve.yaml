op: tensorsolve
extends: _matrix.yaml
inputs:
  a: {shape: m*k m*k, min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
  b: {shape: "m k", min: -1e6, max: 1e6}
dims:
  m: {min: 1, max: 5}
  k: {min: 1, max: 5}
impl:
  numpy: np.linalg.solve(a, b.reshape(-1))[None]
  jax: jnp.linalg.tensorsolve(a.reshape(m, k, m * k), b)[None]
