op: entr
dtypes: [floats]
inputs:
  x:
    breakpoints: [0, 1]
tolerance:
  floats: {ulp: 16}
  complex: auto
  float16: {ulp: 4}
  bfloat16: {ulp: 4}
impl:
  numpy: scipy.special.entr(x)
  jax: jax.scipy.special.entr(x)
  mpmath: -x * mpmath.log(x) if x > 0 else 0 if x == 0 else -mpmath.inf
