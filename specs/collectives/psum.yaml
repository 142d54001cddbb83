op: psum
aliases: [all_reduce]
extends: _arithmetic.yaml
impl:
  numpy: np.stack([x.sum(0, x.dtype)] * 4)
  jax: "shard_map(lambda x: lax.psum(x, 'i'), P('i'), P('i'))(x)"
