op: histogram_bin_edges
dtypes: [float32, float64]
inputs:
  x: {shape: "n", finite: true}
dims:
  n: {min: 1, max: 300}
attrs:
  bins: {int: [1, 20]}
impl:
  numpy: >-
    (x.min() - (margin := (x.min() == x.max()) / 2)) * (1 - (t := np.arange(bins + 1) / bins)) + (x.max() + margin) *
    t
  jax: jnp.histogram_bin_edges(x, bins)
