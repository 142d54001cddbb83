op: all_gather
extends: _collective.yaml
attrs:
  axis: {int: [0, len(s)]}
  tiled: {choice: [false, true]}
impl:
  numpy: np.stack([(np.concatenate if tiled and axis < len(s) else np.stack)(list(x), axis)] * 4)
  jax: "shard_map(lambda x: lax.all_gather(x[0], 'i', axis=axis, tiled=tiled and axis < len(s))[None], P('i'), P('i'))(x)"
