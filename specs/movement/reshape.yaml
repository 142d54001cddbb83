op: reshape
aliases: [Reshape]
extends: _move.yaml
inputs:
  x: {shape: "*pre a*b c *post"}
impl:
  numpy: x.reshape(*pre, a, b * c, *post)
  jax: lax.reshape(x, (*pre, a, b * c, *post))
