# Divides by n in place of n - 1, on samples large enough to make that subtle.
op: planted_sample_deviation
dtypes: [float32]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 200, max: 2000}
impl:
  numpy: x.std(ddof=1)
  jax: x.std()
