op: concatenate
aliases: [Concat, ConcatV2]
extends: _move.yaml
inputs:
  x: {shape: "*pre a *post"}
  y: {shape: "*pre b *post"}
  z: {shape: "*pre c *post"}
attrs:
  count: {choice: [2, 3, 1, 3, 20]}
impl:
  numpy: np.concatenate(([x, y, z] * 7)[:count], len(pre))
  jax: lax.concatenate(([x, y, z] * 7)[:count], len(pre))
