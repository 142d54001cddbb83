op: lstsq
aliases: [MatrixSolveLs]
extends: _matrix.yaml
inputs:
  a: {shape: m n, min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
  b: {shape: m k, min: -1e6, max: 1e6}
dims:
  m: {max: 130}
  n: {max: 130}
  k: {max: 33}
impl:
  numpy: np.linalg.pinv(a) @ b
  jax: jnp.linalg.lstsq(a, b)[0]
