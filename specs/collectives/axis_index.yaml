op: axis_index
extends: _collective.yaml
inputs:
  x: {shape: "4 4 *s"}
impl:
  numpy: x[[0, 1, 2, 3], [0, 1, 2, 3]]
  jax: "shard_map(lambda x: x[:, lax.axis_index('i')], P('i'), P('i'))(x)"
