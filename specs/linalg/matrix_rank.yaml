op: matrix_rank
extends: _rectangular.yaml
inputs:
  a: {shape: "*batch m n", min: -1e6, max: 1e6, prepare: "matrices.full_rank(a) * (np.arange(n) < rank) if m >= n else matrices.full_rank(a) * (np.arange(m) < rank)[:, None]"}
dims:
  m: {min: 1, max: 33}
  n: {min: 1, max: 33}
attrs:
  rank: {int: [0, 33]}
impl:
  numpy: np.full(batch, min(m, n, rank))
  jax: jnp.linalg.matrix_rank(a)
