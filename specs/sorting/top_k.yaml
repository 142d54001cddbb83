# Of equal values, the first comes first.
op: top_k
aliases: [TopK, TopKV2]
extends: _last_axis.yaml
inputs:
  x: {shape: "*batch n", prepare: "np.where(np.isnan(x), np.nan, x)"}  # in XLA's total order, a negative NaN is least
impl:
  numpy: (ranking.sort(x, -1, True)[..., :k], ranking.argsort([x], -1, True)[..., :k])
  jax: lax.top_k(x, k)
output: {dtype: [dtype, int32]}
