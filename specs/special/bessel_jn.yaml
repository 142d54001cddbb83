# JAX's default of 50 steps is documented to serve only small arguments.
op: bessel_jn
extends: _with_parameters.yaml
dtypes: [float32, float64]
inputs:
  x: {shape: "*s", min: -10, max: 10}
attrs:
  v: {int: [0, 8]}
impl:
  numpy: scipy.special.jv(v, x)
  jax: jax.scipy.special.bessel_jn(x, v=v)[v]
  mpmath: mpmath.besselj(v, x)
