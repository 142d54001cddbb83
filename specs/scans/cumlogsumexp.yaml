op: cumlogsumexp
aliases: [CumulativeLogsumexp]
extends: _cumulative.yaml
dtypes: [floats]
impl:
  numpy: scanning.accumulate(np.logaddexp, x, axis, reverse)
  jax: lax.cumlogsumexp(x, axis, reverse)
output: {accumulator: dtype}
