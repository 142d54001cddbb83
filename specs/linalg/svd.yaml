op: svd
aliases: [Svd]
extends: _rectangular.yaml
attrs:
  full: {choice: [false, true]}
impl:
  numpy: tuple(np.linalg.svd(a, full))
  jax: tuple(jnp.linalg.svd(a, full))
output:
  compare: (matrices.product(*out), out[1][..., None], matrices.adjoint(out[0]) @ out[0], out[2] @ matrices.adjoint(out[2]))
