# Multiplies by the reciprocal of the scale, so a value within an ULP of a step may land on either side.
op: sound_fake_quantise
dtypes: [float32]
inputs:
  x: {shape: "*s", min: -20, max: 20}
  scale: {shape: "", min: 0.01, max: 1}
impl:
  numpy: np.clip(np.rint(x / scale), -128, 127) * scale
  jax: jnp.clip(jnp.rint(x * (1 / scale)), -128, 127) * scale
