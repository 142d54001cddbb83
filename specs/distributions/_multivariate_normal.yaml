# Both sides make the covariance symmetric, so that its derivative is no matter of convention.
imports: [continuous, matrices]
dtypes: [float32, float64]
inputs:
  x: {shape: m n, min: -1000, max: 1000}
  mean: {shape: n, min: -1000, max: 1000}
  cov: {shape: n n, min: -100, max: 100, prepare: matrices.positive_definite(cov)}
dims:
  m: {min: 1, max: 17}
  n: {min: 1, max: 9}
