op: custom_linear_solve
extends: _flow.yaml
dtypes: [floats]
inputs:
  diagonal: {shape: "*s", min: 0.01, max: 100}
impl:
  numpy: x / diagonal
  jax: "lax.custom_linear_solve(lambda v: diagonal * v, x, lambda _, b: b / diagonal, symmetric=True)"
