op: condition_number
extends: _invertible.yaml
dims:
  batch: {rank: [0, 1], max: 3}
  n: {min: 1, max: 33}
attrs:
  p: {choice: [2, 1]}
impl:
  numpy: >-
    (s := np.linalg.svdvals(a))[..., 0] / s[..., -1] if p == 2 else np.abs(a).sum(-2).max(-1) *
    np.abs(np.linalg.inv(a)).sum(-2).max(-1)
  jax: jnp.linalg.cond(a, p)
output:
  error: elementwise
