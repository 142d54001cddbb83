# At a recall of 1 it is exact. The order of ties is open, so the indices are judged by what they pick.
op: approx_max_k
aliases: [ApproxTopK]
extends: _last_axis.yaml
dtypes: [floats]
inputs:
  x: {shape: "*batch n", finite: true}  # it compares with >, which gives NaN no place
impl:
  numpy: (ranking.sort(x, -1, True)[..., :k], ranking.argsort([x], -1, True)[..., :k])
  jax: lax.approx_max_k(x, k, recall_target=1.0)
output:
  compare: (out[0], np.take_along_axis(x, out[1], -1))
