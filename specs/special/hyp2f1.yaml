# JAX documents positive inputs only, and no accuracy where the result is large.
op: hyp2f1
extends: _with_parameters.yaml
dtypes: [float32, float64]
inputs:
  a: {shape: "#*s", min: 0.01, max: 5}
  b: {shape: "#*s", min: 0.01, max: 5}
  c: {shape: "#*s", min: 0.01, max: 10}
  x: {shape: "#*s", min: 0, max: 1, breakpoints: [0.9]}
impl:
  numpy: scipy.special.hyp2f1(a, b, c, x)
  jax: jax.scipy.special.hyp2f1(a, b, c, x)
  mpmath: precise.hyp2f1(a, b, c, x)
