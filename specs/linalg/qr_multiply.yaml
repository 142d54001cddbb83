# Q is unique only up to signs, so it is taken out of both results.
op: qr_multiply
extends: _single.yaml
inputs:
  a: {shape: n n, min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
  b: {shape: "n k", min: -1e6, max: 1e6}
dims:
  k: {min: 1, max: 17}
impl:
  numpy: ((q := np.linalg.qr(a))[0] @ b, q[1], q[0])
  jax: (*jax.scipy.linalg.qr_multiply(a, b, "left"), jnp.linalg.qr(a)[0])
output:
  compare: (matrices.adjoint(out[2]) @ out[0], out[2] @ out[1])
