op: det
aliases: [MatrixDeterminant]
extends: _square.yaml
inputs:
  a: {shape: "*batch n n", min: -1e30, max: 1e30}  # so that the reference does not overflow
dims:
  n: {max: 9}
impl:
  numpy: matrices.determinant(a)
  jax: jnp.linalg.det(a)
output: {error: elementwise}
