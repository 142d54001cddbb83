# Truncates where it should round.
op: planted_quantise_truncates
dtypes: [bfloat16]
inputs:
  x: {min: -7, max: 7}
impl:
  numpy: np.rint(x * 16) / 16
  jax: jnp.trunc(x * 16) / 16
