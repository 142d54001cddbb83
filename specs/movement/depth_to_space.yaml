op: depth_to_space
aliases: [DepthToSpace, pixel_shuffle]
extends: _move.yaml
inputs:
  x: {shape: n h w block*block*c}
attrs:
  block: {int: [1, 3]}
impl:
  numpy: x.reshape(n, h, w, block, block, c).swapaxes(2, 3).reshape(n, h * block, w * block, c)
  jax: x.reshape(n, h, w, block, block, c).swapaxes(2, 3).reshape(n, h * block, w * block, c)
