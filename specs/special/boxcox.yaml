op: boxcox
dtypes: [floats]
inputs:
  x: {shape: "#*s", min: 0, finite: true, breakpoints: [1]}
  power: {shape: "#*s", finite: true}
impl:
  numpy: scipy.special.boxcox(x, power)
  jax: jax.scipy.special.boxcox(x, power)
  mpmath: mpmath.expm1(power * mpmath.log(x)) / power if power else mpmath.log(x)
output:
  undefined: x == 0  # JAX defines it for x > 0
