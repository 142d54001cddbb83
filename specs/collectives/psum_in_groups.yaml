# Over one axis of a square mesh.
op: psum_in_groups
extends: _arithmetic.yaml
mesh: {i: 2, j: 2}
attrs:
  name: {choice: [i, j]}
impl:
  numpy: x + x[[2, 3, 0, 1] if name == "i" else [1, 0, 3, 2]]
  jax: "shard_map(lambda x: lax.psum(x, name), P(('i', 'j')), P(('i', 'j')))(x)"
