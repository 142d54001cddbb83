op: matrix_transpose
extends: _planes.yaml
impl:
  numpy: np.matrix_transpose(x)
  jax: jnp.matrix_transpose(x)
