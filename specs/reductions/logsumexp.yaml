op: logsumexp
aliases: [ReduceLogSumExp]
extends: _arithmetic.yaml
dtypes: [floats]
dims:
  s: {rank: [1, 8], min: 1}
impl:
  numpy: scipy.special.logsumexp(x, reducing.axes(over))
  jax: jax.nn.logsumexp(x, reducing.axes(over))
