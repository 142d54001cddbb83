# A long reduction over the leading axis, with the division done first.
op: sound_column_mean
dtypes: [float64]
inputs:
  x: {shape: "n 3", min: -1000, max: 1000}
dims:
  n: {min: 1, max: 200000}
impl:
  numpy: x.mean(0)
  jax: (x / n).sum(0)
