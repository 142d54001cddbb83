# The last share of each column of x is left out, as JAX allows, so that the shares add up to 1 exactly.
imports: [continuous]
dtypes: [float32, float64]
inputs:
  x: {shape: k m, min: 0, max: 1, prepare: x / (k + 1)}
  alpha: {shape: k+1, min: 0.01, max: 1000, breakpoints: [1]}
dims:
  k: {min: 1, max: 9}
  m: {min: 1, max: 33}
output:
  undefined: ((x < np.finfo(dtype).tiny) & (alpha[:-1, None] < 1)).any(0)  # SciPy refuses these poles
