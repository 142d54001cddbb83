dtypes: [float32, complex64]
inputs:
  x: {shape: "n"}
dims:
  n: {min: 2, max: 65}
tolerance: exact
