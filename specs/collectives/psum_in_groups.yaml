# Over one axis of a square mesh.
op: psum_in_groups
extends: _arithmetic.yaml
attrs:
  name: {choice: [i, j]}
impl:
  numpy: x + x[[2, 3, 0, 1] if name == "i" else [1, 0, 3, 2]]
  jax: "sharded.each(lambda x: lax.psum(x, name), x, 'ij')"
