# JAX documents these as SciPy's, and gives no range for their parameters, so those are of our choosing. Several
# iterate until every element has converged, so the arrays are small.
imports: [continuous, discrete]
dtypes: [float32, float64]
dims:
  s: {rank: [0, 2], max: 33}
