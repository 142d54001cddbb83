op: eigvals
extends: _square.yaml
inputs:
  a: {shape: "*batch n n", min: -1e6, max: 1e6}
dims:
  n: {max: 33}
impl:
  numpy: np.linalg.eigvals(a) + 0j
  jax: jnp.linalg.eigvals(a)
output:
  compare: matrices.power_sums(out)
  error: elementwise
