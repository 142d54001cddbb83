op: fftshift
dtypes: [float32, complex64]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 3], max: 65}
attrs:
  axes: {choice: [null, 0, -1]}
impl:
  numpy: np.fft.fftshift(x, axes)
  jax: jnp.fft.fftshift(x, axes)
tolerance: exact
