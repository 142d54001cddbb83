op: boxcox1p
extends: boxcox.yaml
inputs:
  x: {shape: "#*s", min: -1, finite: true, breakpoints: [0]}
impl:
  numpy: scipy.special.boxcox1p(x, power)
  jax: jax.scipy.special.boxcox1p(x, power)
  mpmath: mpmath.expm1(power * mpmath.log1p(x)) / power if power else mpmath.log1p(x)
output:
  undefined: x == -1  # JAX defines it for x > -1
