op: kl_div
extends: rel_entr.yaml
impl:
  numpy: np.where((p > 0) & (q > 0), p * np.log(p / q) - p + q, scipy.special.kl_div(p, q))
  jax: jax.scipy.special.kl_div(p, q)
  mpmath: p * mpmath.log(p / q) - p + q if p > 0 and q > 0 else q if p == 0 and q >= 0 else mpmath.inf
output:
  compare: out + 0  # whether q = -0 keeps its sign depends on the order of the sum
