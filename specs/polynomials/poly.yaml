op: poly
extends: _polynomial.yaml
dims:
  m: {min: 1, max: 9}
impl:
  numpy: coefficients.from_roots(p)
  jax: jnp.poly(p)
