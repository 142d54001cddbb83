op: invhilbert
extends: _of_a_size.yaml
impl:
  numpy: scipy.linalg.invhilbert(n)
  jax: jax.scipy.linalg.invhilbert(n)
