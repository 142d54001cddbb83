op: hadamard
extends: _of_a_size.yaml
impl:
  numpy: scipy.linalg.hadamard(2 ** (n // 2), dtype)
  jax: jax.scipy.linalg.hadamard(2 ** (n // 2), dtype)
