# Unlike the roots themselves, their power sums have an order and are well conditioned.
op: roots
extends: _polynomial.yaml
imports: [matrices]
inputs:
  p: {shape: "m", min: -10, max: 10}
dims:
  m: {min: 1, max: 9}
impl:
  numpy: np.roots(np.append(1, p)) + 0j
  jax: jnp.roots(jnp.append(1, p), strip_zeros=False)
output:
  error: normwise
  compare: matrices.power_sums(out)
