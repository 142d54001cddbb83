op: rel_entr
dtypes: [floats]
inputs:
  p: {shape: "#*s"}
  q: {shape: "#*s"}
impl:
  numpy: np.where((p > 0) & (q > 0), p * np.log(p / q), scipy.special.rel_entr(p, q))
  jax: jax.scipy.special.rel_entr(p, q)
  mpmath: p * mpmath.log(p / q) if p > 0 and q > 0 else 0 if p == 0 and q >= 0 else mpmath.inf
