op: round_decimals
dtypes: [floats]
inputs:
  x: {}
attrs:
  decimals: {int: [1, 4]}
impl:
  numpy: np.rint(x * 10**decimals) / 10**decimals
  jax: jnp.round(x, decimals)
