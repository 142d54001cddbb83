# The last value fills up the length.
op: repeat
extends: _move.yaml
inputs:
  x: {shape: "*pre n *post"}
  counts: {shape: n, dtype: int32, min: 0, max: 3, prepare: "counts + (np.arange(n) == n - 1)"}
dims:
  n: {min: 1, max: 33}
attrs:
  length: {int: [0, 2 * n]}
impl:
  numpy: np.take(x, np.append(np.repeat(np.arange(n), counts), np.full(length, n - 1))[:length], len(pre))
  jax: jnp.repeat(x, counts, len(pre), total_repeat_length=length)
