op: logmeanexp
extends: _ranked.yaml
inputs:
  mask: {shape: "*batch n", dtype: bool}
impl:
  numpy: summaries.log_sum(x, 1, mask)[0] - np.log(mask.sum(-1))
  jax: jax.nn.logmeanexp(x, -1, mask)
