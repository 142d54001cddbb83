op: pmax
extends: _collective.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: np.stack([x.max(0)] * 4)
  jax: "sharded.each(lambda x: lax.pmax(x, 'i'), x)"
