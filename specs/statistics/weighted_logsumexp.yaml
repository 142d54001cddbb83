op: weighted_logsumexp
extends: _ranked.yaml
inputs:
  b: {shape: "*batch n", min: -1000, max: 1000}
  mask: {shape: "*batch n", dtype: bool}
impl:
  numpy: summaries.log_sum(x, b, mask)
  jax: jax.scipy.special.logsumexp(x, -1, b, return_sign=True, where=mask)
