op: pmin
extends: pmax.yaml
impl:
  numpy: np.stack([x.min(0)] * 4)
  jax: "shard_map(lambda x: lax.pmin(x, 'i'), P('i'), P('i'))(x)"
