op: cumsum
aliases: [Cumsum]
extends: _cumulative.yaml
impl:
  numpy: scanning.accumulate(np.add, x, axis, reverse)
  jax: lax.cumsum(x, axis, reverse)
output: {accumulator: dtype}
examples:
  - inputs: {x: [1, 2, 4]}
    attrs: {reverse: true}
    expected: [7, 6, 4]
