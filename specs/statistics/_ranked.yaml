imports: [summaries]
dtypes: [float32, float64]
inputs:
  x: {shape: "*batch n"}
dims:
  batch: {rank: [0, 2], max: 9}
  n: {min: 1, max: 300}
