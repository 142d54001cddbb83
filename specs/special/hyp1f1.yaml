# JAX documents positive inputs only, and no accuracy where the result is large.
op: hyp1f1
extends: _with_parameters.yaml
dtypes: [float32, float64]
inputs:
  a: {shape: "#*s", min: 0.01, max: 10}
  b: {shape: "#*s", min: 0.01, max: 10}
  x: {shape: "#*s", min: 0, max: 30}
impl:
  numpy: scipy.special.hyp1f1(a, b, x)
  jax: jax.scipy.special.hyp1f1(a, b, x)
  mpmath: mpmath.hyp1f1(a, b, x)
