dtypes: [float32, float64, complex64]
inputs:
  x: {shape: "n"}
dims:
  n: {min: 2, max: 300}
