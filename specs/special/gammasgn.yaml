op: gammasgn
dtypes: [floats]
inputs:
  x: {breakpoints: [-2, -1, 0]}
impl:
  numpy: scipy.special.gammasgn(x).astype(dtype)
  jax: jax.scipy.special.gammasgn(x)
tolerance: exact
