op: beta
extends: _with_parameters.yaml
inputs:
  a: {shape: "#*s", finite: true}
  b: {shape: "#*s", finite: true}
impl:
  numpy: scipy.special.beta(a, b)
  jax: jax.scipy.special.beta(a, b)
  mpmath: precise.beta(a, b)
output:
  undefined: (a < 0) & (a % 1 == 0) | (b < 0) & (b % 1 == 0)  # JAX documents gamma as NaN at these poles
  compare: out + 0  # a zero at a pole of the denominator has no sign
