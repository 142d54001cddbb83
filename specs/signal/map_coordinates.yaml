op: map_coordinates
imports: [filtering]
dtypes: [float32, float64]
inputs:
  x: {shape: "n", finite: true}
  at: {shape: "k", min: -3 * n, max: 3 * n, breakpoints: [-1, 0, n - 1, n]}
dims:
  n: {min: 1, max: 33}
  k: {max: 130}
attrs:
  order: {choice: [1, 0, 1]}
  mode: {choice: [constant, nearest, wrap, mirror, reflect]}
impl:
  numpy: filtering.sampled(x, at, order, mode, -2.5)
  jax: jax.scipy.ndimage.map_coordinates(x, [at], order, mode, -2.5)
