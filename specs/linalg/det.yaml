op: det
aliases: [MatrixDeterminant]
extends: _square.yaml
dims:
  n: {max: 9}
impl:
  numpy: np.linalg.det(a)
  jax: jnp.linalg.det(a)
output: {error: elementwise}
