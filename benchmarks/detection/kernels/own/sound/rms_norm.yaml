# The squares would overflow in float16, so they are taken in float32.
op: sound_rms_norm
dtypes: [float16]
inputs:
  x: {shape: "*batch n", min: -1000, max: 1000}
  gain: {shape: "n", min: -4, max: 4}
dims:
  n: {min: 1}
impl:
  numpy: gain * x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6)
  jax: "(lambda x, gain: x * lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-6) * gain)(x.astype('float32'), gain.astype('float32')).astype(dtype)"
