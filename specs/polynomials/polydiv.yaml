op: polydiv
extends: _two_polynomials.yaml
dims:
  m: {min: 1, max: 9}
  n: {min: 1, max: m}
impl:
  numpy: coefficients.divided(p, q)
  jax: jnp.polydiv(p, q)
