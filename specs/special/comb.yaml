op: comb
extends: _with_parameters.yaml
inputs:
  n: {shape: "#*s", finite: true}
  k: {shape: "#*s", finite: true}
impl:
  numpy: np.where((0 <= k) & (k <= n), scipy.special.binom(n, k), 0)
  jax: jax.scipy.special.comb(n, k)
  mpmath: mpmath.binomial(n, k) if 0 <= k <= n else 0
