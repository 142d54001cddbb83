# Counts the padding in the first and last windows.
op: planted_average_pool
dtypes: [float16]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 3}
impl:
  numpy: np.convolve(x, np.ones(3), 'same') / np.convolve(np.ones(n), np.ones(3), 'same')
  jax: "(lambda x: lax.reduce_window(x, 0.0, lax.add, (3,), (1,), 'SAME') / 3)(x.astype('float32')).astype(dtype)"
