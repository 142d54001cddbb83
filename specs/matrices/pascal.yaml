op: pascal
extends: _of_a_size.yaml
attrs:
  kind: {choice: [symmetric, lower, upper]}
impl:
  numpy: scipy.linalg.pascal(n, kind) * 1.0
  jax: jax.scipy.linalg.pascal(n, kind)
