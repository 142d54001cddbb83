# A five-point stencil summed in two orders; on smooth data nearly everything cancels.
op: sound_laplacian
dtypes: [float32]
inputs:
  x: {shape: "m n", min: -1000, max: 1000}
dims:
  m: {min: 3, max: 130}
  n: {min: 3, max: 130}
impl:
  numpy: x[:-2, 1:-1] + x[2:, 1:-1] + x[1:-1, :-2] + x[1:-1, 2:] - 4 * x[1:-1, 1:-1]
  jax: lax.conv(x[None, None], jnp.array([[[[0, 1, 0], [1, -4, 1], [0, 1, 0]]]], dtype), (1, 1), 'VALID', precision='highest')[0, 0]
