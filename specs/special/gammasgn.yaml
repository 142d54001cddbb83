op: gammasgn
imports: [series]
dtypes: [floats]
inputs:
  x: {breakpoints: [-2, -1, 0]}
impl:
  numpy: series.gammasgn(x).astype(dtype)
  jax: jax.scipy.special.gammasgn(x)
tolerance: exact
