op: squeeze
aliases: [Squeeze]
extends: _move.yaml
inputs:
  x: {shape: "*pre 1 *post 1"}
impl:
  numpy: x.reshape((*pre, *post))
  jax: lax.squeeze(x, (len(pre), -1))
