# The window of an even-length filter is centred one place too late.
op: planted_convolution_offset
dtypes: [float32]
inputs:
  x: {shape: "n", min: -10, max: 10}
  w: {shape: "k", min: -2, max: 2}
dims:
  n: {min: 9, max: 300}
  k: {min: 1, max: 9}
impl:
  numpy: np.convolve(x, w, 'same')
  jax: jnp.convolve(x, w, precision='highest')[k // 2:k // 2 + n]
