op: matrix_norm
extends: _rectangular.yaml
dims:
  m: {min: 1, max: 33}
  n: {min: 1, max: 33}
attrs:
  order: {choice: [fro, 1, -1, inf, -inf, 2, nuc]}
impl:
  numpy: matrices.norm(a, order)
  jax: jnp.linalg.matrix_norm(a, ord=order)
output:
  error: elementwise
