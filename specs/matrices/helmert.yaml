op: helmert
extends: _of_a_size.yaml
attrs:
  full: {choice: [false, true]}
impl:
  numpy: scipy.linalg.helmert(n, full)
  jax: jax.scipy.linalg.helmert(n, full)
