imports: [summaries]
dtypes: [float32, float64]
inputs:
  x: {shape: "m n", finite: true}
dims:
  m: {min: 2, max: 9}
  n: {min: 3, max: 300}
