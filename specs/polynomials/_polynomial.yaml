imports: [coefficients]
dtypes: [float32, float64, complex64]
inputs:
  p: {shape: "m", finite: true}
dims:
  m: {min: 1, max: 17}
