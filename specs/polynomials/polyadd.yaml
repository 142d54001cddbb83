op: polyadd
extends: _two_polynomials.yaml
impl:
  numpy: np.polyadd(p, q)
  jax: jnp.polyadd(p, q)
