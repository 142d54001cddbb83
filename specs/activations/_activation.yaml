# JAX documents each as a formula, which sets the standard.
dtypes: [floats]
inputs:
  x: {breakpoints: [-1, 0, 1]}
