op: broadcast_in_dim
aliases: [BroadcastTo]
extends: _move.yaml
inputs:
  x: {shape: "*pre #n *post"}
dims:
  before: {max: 9}
  between: {max: 33}
  after: {max: 9}
impl:
  numpy: np.broadcast_to(np.expand_dims(x, (len(pre), -1)), (before, *pre, between, n, *post, after))
  jax: >-
    lax.broadcast_in_dim(x, (before, *pre, between, n, *post, after),
    [axis + 1 + (axis >= len(pre)) for axis in range(x.ndim)])
