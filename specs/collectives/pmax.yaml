op: pmax
extends: _collective.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: np.stack([x.max(0)] * 4)
  jax: "shard_map(lambda x: lax.pmax(x, 'i'), P('i'), P('i'))(x)"
