imports: [summaries]
dtypes: [float32, float64]
inputs:
  edges: {shape: k, min: 0, max: 0.5, prepare: edges + np.arange(k) - k // 2}  # increasing
  x: {shape: n, breakpoints: [edges]}
  weights: {shape: n, min: -1000, max: 1000}
dims:
  k: {min: 2, max: 9}
  n: {min: 1, max: 300}
