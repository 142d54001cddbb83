op: lgamma
imports: []
dtypes: [float32]
inputs:
  x: {shape: '*shape'}
dims:
  shape: {min: 1}
impl:
  numpy: np.where(np.isinf(x), np.inf, scipy.special.gammaln(x))
  jax: lax.lgamma(x)
  mpmath: mpmath.loggamma(x).real
output:
  dtype: [float32]
tolerance:
  floats: {ulp: 16}
  complex: auto
  float16: {ulp: 4}
  bfloat16: {ulp: 4}
examples:
- inputs: {x: 1.0}
  dtype: float32
