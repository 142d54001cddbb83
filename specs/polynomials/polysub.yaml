op: polysub
extends: _two_polynomials.yaml
impl:
  numpy: np.polysub(p, q)
  jax: jnp.polysub(p, q)
