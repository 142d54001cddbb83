# A full convolution accumulated in float32, with few terms at the ends and cancellation between.
op: sound_convolution_1d
dtypes: [float16]
inputs:
  x: {shape: "n", min: -10, max: 10}
  w: {shape: "k", min: -2, max: 2}
dims:
  n: {min: 1, max: 1000}
  k: {min: 1, max: 33}
impl:
  numpy: np.convolve(x, w)
  jax: "(lambda x, w: jnp.convolve(x, w, precision='highest'))(x.astype('float32'), w.astype('float32')).astype(dtype)"
