op: cumprod
aliases: [Cumprod]
extends: _cumulative.yaml
impl:
  numpy: scanning.accumulate(np.multiply, x, axis, reverse)
  jax: lax.cumprod(x, axis, reverse)
output: {accumulator: dtype}
