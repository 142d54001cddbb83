op: hilbert
extends: _of_a_size.yaml
impl:
  numpy: scipy.linalg.hilbert(n)
  jax: jax.scipy.linalg.hilbert(n)
