op: pmin
extends: pmax.yaml
impl:
  numpy: np.stack([x.min(0)] * 4)
  jax: "sharded.each(lambda x: lax.pmin(x, 'i'), x)"
