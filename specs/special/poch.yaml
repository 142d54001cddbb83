op: poch
extends: _with_parameters.yaml
inputs:
  x: {shape: "#*s", finite: true}
  m: {shape: "#*s", finite: true}
impl:
  numpy: scipy.special.poch(x, m)
  jax: jax.scipy.special.poch(x, m)
  mpmath: mpmath.rf(x, m)
output:
  undefined: (x + m <= 0) & ((x + m) % 1 == 0) & np.isinf(scipy.special.poch(x, m))  # poles, whose sign JAX leaves open
  compare: out + 0  # a zero at a pole of the denominator has no sign
