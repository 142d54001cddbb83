op: circulant
extends: _from_a_vector.yaml
impl:
  numpy: scipy.linalg.circulant(x)
  jax: jax.scipy.linalg.circulant(x)
