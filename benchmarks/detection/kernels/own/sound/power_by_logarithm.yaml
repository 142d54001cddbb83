# exp(y log x) magnifies the rounding of the exponent by up to 70, as the reference formula does.
op: sound_power_by_logarithm
dtypes: [float32]
inputs:
  x: {shape: "*s", min: 0.001, max: 1000}
  y: {shape: "*s", min: -10, max: 10}
impl:
  numpy: np.exp(y * np.log(x))
  jax: jnp.exp2(y * jnp.log2(x))
