op: solve
aliases: [MatrixSolve]
extends: _invertible.yaml
inputs:
  b: {shape: "*batch n k", min: -1e6, max: 1e6}
dims:
  k: {max: 130}
impl:
  numpy: np.linalg.solve(a, b)
  jax: jnp.linalg.solve(a, b)
