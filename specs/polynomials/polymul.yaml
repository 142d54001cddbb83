op: polymul
extends: _two_polynomials.yaml
impl:
  numpy: np.convolve(p, q)
  jax: jnp.polymul(p, q)
