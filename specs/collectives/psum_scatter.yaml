op: psum_scatter
aliases: [reduce_scatter]
extends: _arithmetic.yaml
inputs:
  x: {shape: "4 *pre 4*n *post"}
impl:
  numpy: np.stack(np.split(x.sum(0, x.dtype), 4, len(pre)))
  jax: "shard_map(lambda x: lax.psum_scatter(x[0], 'i', scatter_dimension=len(pre), tiled=True)[None], P('i'), P('i'))(x)"
