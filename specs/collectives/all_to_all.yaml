op: all_to_all
extends: _collective.yaml
inputs:
  x: {shape: "4 *pre 4*n *post"}
attrs:
  axis: {int: [0, len(pre) + len(post)]}
impl:
  numpy: np.stack([np.concatenate(list(share), axis) for share in np.split(x, 4, len(pre) + 1)])
  jax: "shard_map(lambda x: lax.all_to_all(x[0], 'i', len(pre), axis, tiled=True)[None], P('i'), P('i'))(x)"
