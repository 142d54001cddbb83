# The remainder loop, after the blocks of 4, omits the conjugate.
op: planted_inner_product_conjugate
dtypes: [complex64]
inputs:
  x: {shape: "n", min: -10, max: 10}
  y: {shape: "n", min: -10, max: 10}
impl:
  numpy: (x.conj() * y).sum()
  jax: (jnp.where(jnp.arange(n) < n // 4 * 4, x.conj(), x) * y).sum()
