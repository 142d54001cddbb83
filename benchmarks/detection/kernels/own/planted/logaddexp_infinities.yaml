# Two equal infinities give NaN.
op: planted_logaddexp_infinities
dtypes: [float32]
inputs:
  x: {shape: "*s"}
  y: {shape: "*s"}
impl:
  numpy: np.logaddexp(x, y)
  jax: jnp.maximum(x, y) + jnp.log1p(jnp.exp(-jnp.abs(x - y)))
