op: expm1_by_exp
inputs:
  x: {}
impl:
  numpy: np.expm1(x)
  jax: jnp.exp(x) - 1
