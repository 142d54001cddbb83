# Two values share a byte, so an odd size or offset shifts every one.
op: move_4_bits
extends: _nibble.yaml
dims:
  s: {rank: [1, 3]}
impl:
  numpy: np.concatenate([x.T[::-1], x.T[1:]])
  jax: jnp.concatenate([x.T[::-1], x.T[1:]])
output:
  dtype: dtype
