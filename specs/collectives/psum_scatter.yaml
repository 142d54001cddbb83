op: psum_scatter
aliases: [reduce_scatter]
extends: _arithmetic.yaml
inputs:
  x: {shape: "4 *pre 4*n *post"}
impl:
  numpy: np.stack(np.split(x.sum(0, x.dtype), 4, len(pre)))
  jax: "sharded.each(lambda x: lax.psum_scatter(x, 'i', scatter_dimension=len(pre), tiled=True), x)"
