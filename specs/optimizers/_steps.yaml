imports: [optim_np, optim_jax]
dtypes: [float32, float64]
inputs:
  g: {min: -1000, max: 1000}
  a: {min: 0.001, max: 1000}
  lr: {shape: "", min: 0.001, max: 10}
attrs:
  steps: {int: [1, 10]}
