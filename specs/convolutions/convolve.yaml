op: convolve
dtypes: [floats, complex]
inputs:
  x: {shape: n, finite: true}  # either may be the kernel, which padding may or may not multiply
  y: {shape: k, finite: true}
dims:
  n: {min: 1, max: 5000}
  k: {min: 1, max: 130}
attrs:
  mode: {choice: [full, same, valid]}
impl:
  numpy: np.convolve(x, y, mode)
  jax: jnp.convolve(x, y, mode, precision="highest")
