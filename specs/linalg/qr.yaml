op: qr
aliases: [Qr]
extends: _rectangular.yaml
attrs:
  mode: {choice: [reduced, complete]}
impl:
  numpy: tuple(np.linalg.qr(a, mode))
  jax: tuple(jnp.linalg.qr(a, mode))
output:
  compare: (out[0] @ out[1], matrices.adjoint(out[0]) @ out[0], np.tril(out[1], -1))
