# JAX documents positive inputs only, but takes a negative x without a word. The series converges from -1 to 1.
op: hyp2f1
extends: _with_parameters.yaml
dtypes: [float32, float64]
inputs:
  a: {shape: "#*s", min: 0.01, max: 1000}
  b: {shape: "#*s", min: 0.01, max: 1000}
  c: {shape: "#*s", min: 0.01, max: 1000}
  x: {shape: "#*s", min: -1, max: 1}
impl:
  numpy: scipy.special.hyp2f1(a, b, c, x)
  jax: jax.scipy.special.hyp2f1(a, b, c, x)
  mpmath: precise.hyp2f1(a, b, c, x)
