op: group_norm
aliases: [GroupNorm]
extends: _norm.yaml
inputs:
  x: {shape: b pixels groups*n}
  gain: {shape: groups*n, finite: true}
dims:
  b: {max: 3}
  pixels: {max: 300}
  n: {min: 1, max: 33}
attrs:
  groups: {int: [1, 4]}
impl:
  numpy: layers_np.standardized(x.reshape(b, pixels, groups, n), (1, 3), eps).reshape(x.shape) * gain
  jax: layers_jax.standardized(x.reshape(b, pixels, groups, n), (1, 3), eps).reshape(x.shape) * gain
