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
  undefined: >-  # poles, whose sign JAX leaves open
    (np.signbit(a) & (a % 1 == 0) | np.signbit(b) & (b % 1 == 0)) & np.isinf(scipy.special.beta(a, b))
  compare: out + 0  # a zero at a pole of the denominator has no sign
