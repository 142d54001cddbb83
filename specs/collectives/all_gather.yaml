op: all_gather
extends: _collective.yaml
attrs:
  axis: {int: [0, len(s)]}
  tiled: {choice: [false, true]}
impl:
  numpy: np.stack([(np.concatenate if tiled and axis < len(s) else np.stack)(list(x), axis)] * 4)
  jax: "sharded.each(lambda x: lax.all_gather(x, 'i', axis=axis, tiled=tiled and axis < len(s)), x)"
